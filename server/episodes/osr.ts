import type { Script } from './script.ts';

type Cast = ReturnType<typeof addCast>;

/** The first episode for OSR Rangers. Its fights are tuned for two to six rangers of level 1. */
export function lightsOut(script: Script): void {
  const cast = addCast(script);
  opening(script, cast);
  park(script, cast);
  quarry(script, cast);
  ending(script, cast);
}

function addCast(script: Script) {
  return {
    nana: script.cast({
      name: 'Nana Oduya',
      art: '/art/cast/grandmother.svg',
      notes:
        'Has run Lantern Night for forty years. Knows who the rangers are, and pretends not to.\n' +
        'Voice: slow and dry. Asks everyone whether they have eaten.',
    }),
    wick: script.cast({
      name: 'Wick',
      art: '/art/cast/boy.svg',
      notes:
        'Her grandson, aged eight. Afraid of the dark, and would rather die than say so.\n' +
        'Voice: one long breath. Starts with “Actually”.',
    }),
    tatter: script.cast({
      name: 'Dame Tatter',
      side: 'foes',
      base: 'mothball',
      notes:
        'A moth, and once a star: she lived in the theatre’s curtains until it closed. Wants every light in town pointed at her.\n' +
        'Voice: plays to the back row. Calls everyone “darling”, and takes screams for applause.',
      gimmicks: [
        {
          name: 'Curtain call',
          words: 'She flings her wings wide, and out comes a century of stage dust.',
          reach: 'one',
          feet: 30,
          condition: { name: 'Confused', lasts: 'next-turn', rounds: 1 },
        },
      ],
    }),
    snuffer: script.cast({
      name: 'Snuffer',
      side: 'foes',
      base: 'murk',
      unique: false,
      notes: 'Dame Tatter’s stagehands, made of soot and old wax.\nVoice: only ever “Shhh”.',
      settings: [
        { dial: 'max-hp', value: 3 },
        { dial: 'defense', value: 11 },
      ],
    }),
  };
}

function opening(script: Script, { nana, wick }: Cast): void {
  script.read(
    'Running Lights Out',
    `
About an hour, for two to six rangers of level 1. [[Dame Tatter]], a moth who misses the stage, is stealing every light in town. The rangers beat her stagehands in the park, follow the trail to the quarry and finish her with the Ranger Cannon.

- The main button in the **Episode** tab plays the next step, and says what it will do. It also stays above your map.
- Only you see these pages. Read the quoted passages aloud.
- To read a page again, press its step in the **Episode** tab.
- Ctrl+Z takes back a mistake, even a whole step.

Before you go on, send the link under **Invite** and let each player pick a ranger. The enemies are counted as they come on, to suit the team.`,
  );
  script.go(script.story('The Juice Stop', 'hangout', [nana, wick]));
  script.read(
    'Lantern Night',
    `
_10 minutes._

> It is an hour before Lantern Night, and you have been folding paper since lunch. Nana Oduya inspects the four hundredth lantern and lets it pass. Her grandson has made his own, in the shape of a shark. It is mostly tape.

Ask each player what their lantern looks like, and whom it is for. Note one answer for later.

**Speak as someone.** Press a portrait, and type. Press it again to stop.

- [[Nana Oduya]], slow and dry: “Forty years, and it has never once rained. Have you eaten?”
- [[Wick]], in one breath: “Actually I don’t need a lantern, it’s for other people who might be scared.”

When they have all spoken, and Nana and Wick have gone ahead to the park:

> The sign over the counter goes out. Then the street lamps go, one by one, towards the park. From the dark comes a sound like a hundred librarians: _shhh_.

**Ask for a check.** In the **Sheet** tab, press **Ask for a check**. Choose WIS, set **Target to meet** to 12 and press **Ask**. Each player gets a button to roll. Whoever passes sees that the lights are not going out: they are being carried off.

A ranger has two sets of attributes. This roll used the weaker, civilian one.`,
  );
}

function park(script: Script, { nana, wick, snuffer }: Cast): void {
  const scene = script.map('Lantern Park', 'park');
  script.send({ type: 'foe.place', foe: nana, scene, at: { x: 8, y: 15 } });
  script.send({ type: 'foe.place', foe: wick, scene, at: { x: 9, y: 15 } });
  script.go(scene);
  script.read(
    'The Snuffers',
    `
_15 minutes._

> Lumps of soot and candle wax are working their way across the plaza, stuffing lanterns into sacks. One has a paper shark under its arm. “Actually,” says a small voice by the juice stand, “that’s mine.”

The next step brings on the Snuffers and rolls initiative. The order holds for the whole fight.

**On a ranger’s turn**
1. **Morph** costs no action, and switches to the stronger attributes. A ranger who was hurt as a civilian heals a little.
2. Drag the token up to 30 ft.
3. Pick **Strike**, **Blast** or the Ranger Weapon, and then a target. The weapon hits hardest, and lasts three rounds a fight.
4. Press **End turn**.

**On the Snuffers’ turn**, drag one onto a ranger to send them all, and choose **Attack with all**. Or let the robot button beside the turn choices play them.

Nana and Wick are bystanders. A Snuffer beside one can **Seize** them, and a ranger can **Free** or **Shield** them.

Warn the players: a ranger has about 7 HP, and a hit takes 1d6. Most abilities work twice a day, and there is a monster to come.

When the last Snuffer falls, press **End fight**. Put off **Is that the episode?**, because it is not. If the rangers lose, the Snuffers leave with their sacks, and the story goes on.`,
  );
  script.enemies({
    foe: snuffer,
    scene,
    at: { x: 19, y: 10 },
    count: 1,
    perCharacter: 1,
    fight: true,
  });
  script.show(
    'A singed playbill',
    `
# ONE NIGHT ONLY
## The return of DAME TATTER

_“Unforgettable.”_ (The Evening Post, 1961)
_“Something has been at the costumes.”_ (The same review)

With **every light in town**, in a supporting role.

Curtain at moonrise, in the great stone bowl where nobody digs any more.

**The management insists: NO FLOODLIGHTS.**`,
  );
  script.read(
    'Soup and clues',
    `
_10 minutes._ Everyone now has [[A singed playbill]], which fell out of a sack. The stone bowl is the old quarry. Let the players work that out.

Each ranger can follow one lead. Use **Ask for a check**, with a target of 12. A ranger must **Demorph** to talk to Wick, who is too awed by a helmet to speak.

- **INT, the playbill.** A moth cannot look away from a bright light, and the quarry has four floodlights.
- **WIS, the trail of soot.** The thing that leads them has wings, and sheds a dust that makes your head swim.
- **CHA, Wick.** “Actually I saw her. She bows every time anyone claps. She can’t help it.”

On a failure they still learn it, but the Snuffers hear them asking. Tell them so, and let Dame Tatter greet them by their colours.

> Nana Oduya unscrews a flask as long as her arm. “I have no idea who you are,” she says, and hands each of you your usual mug.

**Heal everyone before you leave.** In this game wounds last until the episode ends, so the soup is a gift. Right-click each hurt ranger, choose **Damage or heal** and type \`+10\`. Spent abilities stay spent.`,
  );
}

function quarry(script: Script, { tatter, snuffer }: Cast): void {
  const scene = script.map('The Old Quarry', 'quarry');
  script.go(scene);
  script.read(
    'One night only',
    `
_20 minutes._

> Every lamp in town is heaped around the quarry floor, and all of them point the same way. A fur coat the size of a van unfolds, and goes on unfolding. “Latecomers!” it cries. “Never mind, darlings. You are just in time for the tragedy.”

The next two steps bring on her stagehands, then [[Dame Tatter]] and the fight. To speak as her on a map, type \`/as Dame Tatter\` and her line.

- When she is hit: “Everyone’s a critic.”
- When she is missed: “From the top, darling, and with feeling.”

**Her gimmick.** **Curtain call** is in her action bar. It takes her action, never misses, and costs one ranger their next action. Use it in rounds 2 and 5.

**The clues pay off.** Her Defense is 16, so many attacks will miss. Each trick takes a ranger’s action and works once. Select her and press **Conditions**.

- Switch on a floodlight, from beside one of the four yellow stands: she is **Confused** through her next turn, and loses her action.
- Applaud: she bows so low that she is **Prone** for 2 rounds. She cannot move, and melee attacks on her have +2.

**The Ranger Cannon** lights when she is down to a third of her HP. Every standing ranger must be morphed and within 30 ft of the one who presses **Fire the Cannon**. It cannot miss, and fires once. Have them all shout something.

> She staggers, clutches her heart, staggers the other way, checks that you are watching, and explodes.

If the rangers fall, she takes eleven bows and flies off, too pleased to remember the lanterns.`,
  );
  script.enemies({ foe: snuffer, scene, at: { x: 19, y: 12 }, count: 0, perCharacter: 0.5 });
  script.enemies({ foe: tatter, scene, at: { x: 19, y: 8 }, fight: true });
}

function ending(script: Script, { nana, wick }: Cast): void {
  script.go(script.story('The school steps', 'school', [nana, wick]));
  script.read(
    'The morning after',
    `
_5 minutes._

> It takes until morning to carry everything back, so this year Lantern Night is held in broad daylight. Nana Oduya says that it still counts. Wick has his shark again. A very small moth is sitting on it, facing the audience.

Give back the lantern that you noted at the start, and ask its maker what they do with it. Then [[Wick]]: “Actually, I walked here through the dark. It was fine. Can I keep the moth?”

**End the episode.** Press **Finish**, which opens **End episode**. If they won, leave **The monster was beaten** on, so that wounds heal. Turn on **The team gains a level**, and press **Roll the credits**.

**Next time.** Somebody made a moth that big, and left a card in the theatre: _Auditions continue._ Dame Tatter stays in your **Cast** tab, in case of an encore.`,
  );
}
