import { sure } from '#shared/engine/kind.ts';
import { Prop } from '#shared/table/map/props/prop.ts';
import type { Script } from './script.ts';

const face = (name: string) => `/art/cast/${name}.svg`;
const briefly = (name: string) => ({ name, lasts: 'next-turn' }) as const;

const prop = <const Id extends string>(
  builtIn: Id,
  name: string,
  [x, y, width, height]: readonly [number, number, number, number],
) => ({ builtIn, name, hidden: false, locked: true, box: { x, y, width, height } });

const addCast = (script: Script) => ({
  nana: script.cast({
    name: 'Nana Bell',
    art: face('grandmother'),
    notes: 'Has been on hold with the gas company for eleven years, and is immune. Fears nothing.',
  }),
  gus: script.cast({
    name: 'Gus',
    art: face('shopkeeper'),
    notes: 'Runs the juice bar and its cart. Measures every disaster in melons.',
  }),
  mayor: script.cast({
    name: 'Mayor Plimsoll',
    art: face('mayor'),
    notes: 'Signed the contract without reading it. Would like to stress that it had a ribbon.',
  }),
  mentor: script.cast({
    name: 'Orrin',
    art: face('mentor'),
    notes: 'The team’s mentor. Nine thousand years old, and has never used a telephone.',
  }),
  robot: script.cast({
    name: 'Widget',
    art: face('robot'),
    notes: 'The base’s robot. Delivers terrible news with delight.',
  }),
  callers: script.cast({
    name: 'Cold Caller',
    side: 'foes',
    base: 'static',
    unique: false,
    notes: 'Speaks only in sales patter. “Is now a good time?”',
    gimmicks: [
      {
        name: 'Quick Survey',
        words: 'It will only take a moment of your time. It has ninety questions.',
        reach: 'one',
        feet: 60,
        condition: briefly('Dazed'),
      },
    ],
  }),
  villain: script.cast({
    name: 'Lord Holdsworth',
    side: 'foes',
    base: 'jukebrute',
    notes: 'Warm, slow and never rude. Apologises for the inconvenience while causing it.',
    settings: [{ dial: 'damage-bonus', value: 2 }],
    attacks: [{ name: 'Call drop' }, { name: 'Long distance', feet: 60 }],
    gimmicks: [
      {
        name: 'Hold Music',
        words: 'Eight bars of pan pipes. Then the same eight bars.',
        reach: 'all',
        feet: 30,
        effect: 'damage',
        dice: '1d6',
        condition: briefly('Slowed'),
      },
    ],
  }),
  manager: script.cast({
    name: 'The Manager',
    side: 'foes',
    base: 'duskblade',
    notes: 'Next week’s problem. Whispers. Has never been available until now.',
  }),
});

type Cast = ReturnType<typeof addCast>;

function coldOpen(script: Script, { gus, nana }: Cast): void {
  script.read(
    'Before you begin',
    `
**The plot.** [[Lord Holdsworth]], half gorilla and half jukebox, has bought the city’s phone lines. Whoever answers is frozen on hold, and he feeds on the wasted time. By dawn he will have enough to put the sun on hold.

**You need** two to six players. Press **Invite** and send the player link. Each player picks a ready-made ranger. To rehearse alone, press **Add rangers**.

**How to run it.** **Next**, above the map, plays one step, and says which. A new scene takes two presses: one to go there, and one for its page. Only you see these pages. To read one again, press its step in the **Episode** tab.

> Read aloud whatever looks like this.

**Bold** words are buttons and tabs. Ctrl+Z takes back any mistake, even a whole step.

**The clock**
- The juice bar: 10 minutes
- An ambush in the park: 25
- The investigation: 20, then a break
- The lair: 40
- The giant, and the last scenes: 25

When everyone has a ranger, press **Next**.`,
  );
  script.go(script.story('Gus’s juice bar', 'hangout', [gus, nana]));
  script.read(
    'Cold open',
    `
> Saturday, at Gus’s juice bar. The sun is out, the blender is on, and nothing has attacked the city for nearly six days.

Ask each player: who are you, what are you drinking, and whose call are you avoiding?

**Give someone a voice.** Open the **Log** tab, pick Gus with the masks button beside the chat box, and type. His portrait lights up on every screen.

[[Gus]]: “Try the Mango Avalanche. Legally I have to call it a soup.”
[[Nana Bell]], with a phone on her shoulder: “Don’t mind me, dears. I’m on hold with the gas company. Eleven years in March.”

When everyone has had a moment:

> Every phone in the room rings at once. A dozen people answer, and a dozen people stop dead. A waiter hangs in mid-trip, under a hovering tray. From each phone comes a thin, terrible tootling of pan pipes, and a voice like warm custard: “Your city is important to us. Please hold.”
>
> Nana Bell turns a page of her magazine. “Amateurs,” she says.

Let them poke at it. The frozen are unhurt. A ranger who answers is told that they are caller number 412,006, and their morpher hangs up for them.

> Outside, somebody screams. Gus goes pale. “The park! My cart! My _melons_!” He runs. Nana follows, for the fresh air.

Press **Next** to go to the park.`,
  );
}

function ambush(script: Script, { gus, nana, mayor, callers }: Cast): void {
  const scene = script.map('Founders’ Park', 'park', { entrance: { x: 10, y: 10 } });
  const props = [
    prop('food-cart', 'Gus’s melon cart', [16, 13, 2, 2]),
    prop('barrier', 'The mayor’s podium', [18, 7, 2, 1]),
  ];
  script.send({ type: 'prop.add', scene, props });
  for (const [foe, x, y] of [
    [gus, 15, 13],
    [nana, 14, 10],
    [mayor, 17, 7],
  ] as const)
    script.send({ type: 'foe.place', foe, scene, at: { x, y } });

  script.go(scene);
  script.read(
    'Is now a good time?',
    `
> In the park, Mayor Plimsoll is cutting the ribbon on the city’s new phone service. The bushes begin to ring. Out climb grey figures with screens for heads, each holding out a receiver. “HELLO,” they say. “HAVE YOU BEEN IN AN ACCIDENT? WOULD YOU LIKE TO BE?”

Press **Next** now. The Cold Callers come on, as many as suit your team, and the fight starts.

**The players’ turns.** Tell them to press **Morph** first: it takes no action. Ask for a pose. Then each drags their token, picks an attack and picks a target. Whoever ends a turn chooses who goes next.

**Your turns.** A squad shares a turn. Drag one Caller onto a ranger to send them all, then press **Attack with all**. Or press the robot button beside the turn choices, and let the bots play them.

**The bystanders** have square outlines. Move a Caller next to the mayor and press **Seize**: “YOU HAVE BEEN SELECTED.” A ranger next to a bystander can **Free**, **Shield** or **Carry** them, with no roll. Nobody dies in this show. At worst they are put on hold.

**A wild idea**, such as bowling a melon, is a **Stunt**. The player describes it, and you accept it or change it. Say yes: 2d6 damage is fair.

When half of the Callers are down, press **Next** for the second wave:

> “WE NOTICED THAT YOU TRIED TO HANG UP.”

When the last one falls, press **End the fight**, award the XP, and press **Next**. If the rangers lose, the Callers leave a satisfaction survey and go. Press **Next** until you reach the base.`,
  );
  script.enemies({
    foe: callers,
    scene,
    at: { x: 20, y: 10 },
    count: 1,
    perCharacter: 1,
    fight: true,
  });
  script.enemies({
    foe: callers,
    scene,
    at: { x: 15, y: 17 },
    count: 0,
    perCharacter: 0.5,
    fight: true,
  });
}

function investigation(script: Script, { mentor, robot, mayor, nana }: Cast): void {
  script.go(script.story('The base', 'base', [mentor, robot, mayor, nana]));
  script.read(
    'Trace the call',
    `
> Back at the base, Orrin is holding a captured receiver at arm’s length, upside down. “Great news!” says Widget. “Half the city is frozen, and at dawn it spreads to the sun!” You have brought two witnesses. They have promised not to notice the secret base.

Ask how each ranger helps. Then open the **Sheet** tab, press **Ask for a check**, and pick who rolls and the skill. **Easy** suits a good idea, and **Hard** anything else. The player gets a button to roll.

A failure still finds the clue, at the price given.

**Take the receiver apart** (Investigation). It is full of gravel dust, and its cord is a snare. _Watch your feet in the lair._ Price: it signs the ranger up for a newsletter.

**Listen to the music** (Perception). Behind the pipes a generator is chugging. _Smash it, and the searchlight dies._ Price: the ranger hums the tune until the credits.

**Have tea with Nana** (Social Skills). “Never shout, dear. Say _I would like to cancel_. They have to stop and make you an offer.” Price: all 340 photos of her cat.

**Press the mayor** (Persuasion or Intimidation). “Nobody _reads_ contracts! It had a ribbon!” He hands over a letter. Price: a seat on his parking committee.

End with the mayor. **Next** shows his letter on every screen. Let them puzzle over it: the first letters of the six options spell QUARRY. If they stall, Widget asks why the capitals are so bold. When they have it, press **Next** again.`,
  );
  script.show(
    'Welcome to Holdsworth Telecom',
    `
Dear Valued Mayor,

Thank you for signing over **all of your city’s time**. To serve you better, our options have changed.

1. **Q**ueues, joining
2. **U**pgrading to a longer queue
3. **A**pologies (recorded)
4. **R**efunds (this key has been removed)
5. **R**epeating these options
6. **Y**elling

The law obliges us to give our address in this letter. We have done so.

Yours eventually,
_Lord Holdsworth_`,
  );
  script.read(
    'A free upgrade',
    `
> “The quarry,” sighs Orrin. “It is always the quarry. Rangers, you are not ready. The greater powers take years of patient waiting.” He looks at the telephone. “But I have gone off waiting.”

**Do this now, or there will be no Megazord.** In the **Sheet** tab, press **Starting level**, enter 3 and press **Set the level**. Then press **New day**, which restores HP and energy.

The rangers now have Power Weapons and zords. Ask each player what theirs look like.

Send everyone to the **Team** tab (on a phone, it is behind **Sheet**), to name the team and vote on the Megazord’s name, weapon and finishing move. Take a break while they argue. Then press **Next** three times: for the lair, its guards and its page.`,
  );
}

function lair(script: Script, { callers, villain }: Cast): void {
  const scene = script.map('The call centre', 'quarry', { entrance: { x: 25, y: 12 } });
  script.send({ type: 'scene.ambience', scene, time: 'night', weather: 'mist' });
  script.send({ type: 'fog.set', scene, fog: 'sight' });
  const props = [
    prop('reactor', 'The Switchboard', [5, 8, 3, 3]),
    prop('console', 'Sales', [12, 7, 2, 1]),
    prop('console', 'More sales', [12, 13, 2, 1]),
    prop('container', 'Unread complaints', [17, 7, 4, 2]),
    prop('crate-stack', 'Spare pan pipes', [19, 14, 2, 2]),
    prop('fuel-barrel', 'Staff coffee', [14, 12, 1, 1]),
    prop('generator', 'Generator', [15, 9, 2, 1]),
  ];
  script.send({ type: 'prop.add', scene, props });
  const carriers = [sure(script.state.records.all(Prop).at(-1)).id];
  script.send({ type: 'light.carry', carriers, preset: 'searchlight', direction: 15 });
  const lights = [
    { preset: 'alarm', at: { x: 8.5, y: 9.5 }, hidden: false },
    { preset: 'lamp', at: { x: 11, y: 10.5 }, colour: '#c58bff', hidden: false },
  ] as const;
  script.send({ type: 'light.add', scene, lights: [...lights] });
  script.send({
    type: 'zone.add',
    scene,
    name: 'A tangle of phone cords',
    terrain: 'hazard',
    points: [
      { x: 19, y: 9 },
      { x: 21, y: 9 },
      { x: 21, y: 14 },
      { x: 19, y: 14 },
    ],
    harm: { dice: '1d6', condition: briefly('Slowed') },
    hidden: true,
  });

  script.go(scene);
  script.enemies({ foe: callers, scene, at: { x: 13, y: 10 }, count: 1, perCharacter: 0.5 });
  script.read(
    'The night shift',
    `
> Midnight. Mist fills the old quarry, and ten thousand phone cords run down into it like spaghetti into a drain. A searchlight glares at the gate. A sign says: YOUR INTRUSION MAY BE RECORDED FOR TRAINING PURPOSES.

**It is dark.** Players see only what is lit or close by, and you see everything. **View as** shows you their screen. A morphed ranger can see 30 ft in the dark. Let them move their own tokens.

**The searchlight** runs off the generator. Ask anyone in its beam for a **Hard** Stealth check. If they wreck the generator, right-click it and choose **Smash**, and the beam goes out.

**The trap** is the hidden zone between the container and the crates. It springs by itself on whoever walks in, enemies too: 1d6 damage, and Slowed. A ranger who looks for it finds it with an **Easy** Perception check, and can go round.

> The cords whip round your ankles. However you turn them, they only get more tangled.

**The props** can be smashed too. The staff coffee explodes: make it a **Stunt** for 3d6 damage.

If the rangers reach the desks unseen, they can unplug one Caller: select it and press Delete. When they are spotted, or get there, press **Next** for the boss, and again for his speech.`,
  );
  script.enemies({ foe: villain, scene, at: { x: 9, y: 10 } });
  script.read(
    'You’re through to Lord Holdsworth',
    `
**His voice** is warm, slow and never rude. Smile while you do it. The masks button lets you type as him.

> Something huge unfolds from behind the Switchboard: a gorilla with a jukebox for a chest, and a very small headset. “Good evening. You’re through to Lord Holdsworth. I see that you’re calling about _saving the world_. I’m so sorry, that department has closed. Do you know how much time people waste on hold? I do. It’s _delicious_. Now, who am I crushing today, and can you spell that for me?”

Let them answer. Then press **Start fight**.

With three or more rangers he has several turns a round. Use **Hold Music** in round 2, when they are close. Remind the players of **Team up**, and of the **Team weapon**, which works once.

- Attacking: “Transferring you now. To the ground.”
- Hit: “I’m sorry that you feel that way.”
- Missing: “We are experiencing an unusually high volume of rangers.”

**“I would like to cancel.”** The first time a ranger says it, he has to stop and grovel: “What if I only froze the sun at weekends?” Select him, press **Conditions** and make him Exposed for two rounds.

**If the rangers lose**, Nana Bell rings him and asks him to explain her bill. While he suffers, press **End fight**, **New day** and **Start fight**. He keeps his wounds.

At 0 HP you are asked what becomes of him. Press **Next** before you answer.`,
  );
}

function finale(script: Script, { gus, nana, mayor, manager }: Cast): void {
  const battleground = script.map('The city at dawn', 'city');
  script.send({ type: 'scene.ambience', scene: battleground, time: 'dusk' });
  const props = [
    prop('office-tower', 'Gas company', [16, 3, 2, 2]),
    prop('house', 'Gus’s melon warehouse', [12, 12, 2, 2]),
  ];
  script.send({ type: 'prop.add', scene: battleground, props });
  script.send({ type: 'episode.edit', order: script.order, battleground });
  script.read(
    'Your call is being escalated',
    `
> Lord Holdsworth lies in the gravel, skipping. “I’m sorry that I couldn’t resolve your issue. Your issue. Your issue.” He reaches for a red button on his chest. “Let me _escalate_ it.”

Press **Grows**. Everyone moves to the city, and a new battle starts.

> He rises over the rooftops, plugs his headset into the dawn, and clears a throat the size of a tunnel. The sun stops, halfway up. It has started playing pan pipes.

**The zords.** Each ranger morphs if need be, and presses **Summon**, then **Combine**. None of it takes an action. Ask each player which part of the Megazord they are. Somebody has to be a leg.

Every pilot keeps a turn. The **Finisher** works once, so suggest saving it for the last blow, and have everyone shout its name.

When he misses, right-click Gus’s melon warehouse, the red roof south of the square, and choose **Smash**. Next time, make sure of the gas company: the tower to the north-east.

- “THIS CALL IS NOW LONG DISTANCE.”
- “HAVE YOU TRIED TURNING YOURSELVES OFF AND NOT ON AGAIN?”

If the Megazord falls, Nana gets through to him and cancels the city’s contract. Either way:

> “Before I go,” he booms, “how would you rate your battle today, on a scale of one to—” He explodes. The sun comes up.

Press **End fight**, award the XP, and press **Next**.`,
  );

  script.go(script.story('The juice bar, next morning', 'hangout', [gus, nana, mayor]));
  script.read(
    'Thank you for holding',
    `
> All over the city, people finish their sentences. The waiter finally lands. The mayor announces that he suspected it all along, and signs something that Gus hands him.

Ask each player for one shot of their ranger’s morning. Do they return the call that they were avoiding?

> Nana Bell’s phone clicks. The music stops. A small voice, in what sounds like rubble, says, “Gas company, how can I help?” The whole room holds its breath.
>
> “Do you know,” says Nana, “I’ve quite forgotten.”

Everybody laughs. Freeze frame. Wait until they think that it is over, then press **Next** twice.`,
  );
  script.go(script.story('Head office', 'lair', [manager]));
  script.read(
    'After the credits',
    `
> That night, every ranger has the same dream. Somewhere very far down, a gloved hand takes a small, scorched headset out of an in-tray.
>
> “So,” whispers a voice. “They would like to speak to the Manager.”

Press **Finish**. That is the episode.

**Next week** is yours. [[The Manager]] waits in the **Cast** tab, with everyone whom the team has met. In the **Episode** tab, press **New episode** and line up a scene, a page and some enemies. This one is made of nothing else. Before it starts, press **New day** in the **Sheet** tab, to heal the rangers and their zords.`,
  );
}

export function pleaseHold(script: Script): void {
  const cast = addCast(script);
  for (const act of [coldOpen, ambush, investigation, lair, finale]) act(script, cast);
}
