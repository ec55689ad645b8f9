import type { Script } from './script.ts';

type Cast = ReturnType<typeof addCast>;

/** The first episode for High Point Rangers. It has no fight: tests and two counters carry it. */
export function airInArrears(script: Script): void {
  const cast = addCast(script);
  briefing(script, cast);
  const station = script.map('Tern Station', 'station');
  search(script, cast, station);
  showdown(script, cast, station);
  ending(script, cast);
}

function addCast(script: Script) {
  const rated = (value: number) => [{ dial: 'rating', value }];
  return {
    warden: script.cast({
      name: 'Warden Sol',
      art: '/art/cast/officer.svg',
      settings: rated(3),
      notes:
        'Runs Tern Station, and has not slept. Wants someone to arrest.\n' +
        'Voice: clipped. Leaves out words, to save air.',
    }),
    merrow: script.cast({
      name: 'Captain Merrow',
      base: 'smuggler',
      settings: rated(4),
      notes:
        'A smuggler who carried Ilu here for nothing, and is ashamed of the good deed.\n' +
        'Voice: warm and wounded. Answers a question with a question.',
    }),
    ilu: script.cast({
      name: 'Ilu',
      base: 'alien',
      settings: rated(2),
      notes:
        'A junior clerk of Meridian Air, who found the station’s receipt in the shredding tray and ran.\n' +
        'Voice: a whisper. Apologises to furniture.',
    }),
    bailiff: script.cast({
      name: 'The Bailiff',
      side: 'foes',
      base: 'drone',
      size: 2,
      settings: rated(5),
      notes:
        'Meridian Air’s repossession drone. Means no harm, and cannot ignore a document in good order.\n' +
        'Voice: bright and level. Thanks people for their patience.',
    }),
  };
}

function briefing(script: Script, { warden }: Cast): void {
  script.read(
    'Running Air in Arrears',
    `
About an hour, for two to six rangers. Tern Station is losing its air, and blames a stowaway. In truth [[The Bailiff]], a drone, is repossessing the air for a debt that has been paid. The stowaway, [[Ilu]], has the receipt.

- The main button in the **Episode** tab plays the next step, and says what it will do. It also stays above your map.
- Only you see these pages. Read the quoted passages aloud.
- To read a page again, press its step in the **Episode** tab.
- Ctrl+Z takes back a mistake, even a whole step.

This game has no hit points. Every kind of trouble is a test, in which each 6 scores: one is a Success, two are Exceptional and three are Critical. With no score it is a Failure, or a Fumble if the purple null die shows 1. Failures are common, so here they cost air and never stop the story.

Before you go on, send the link under **Invite** and let each player pick a ranger.`,
  );
  script.go(script.story('Station control', 'base', [warden]));
  script.read(
    'Short of breath',
    `
_10 minutes._

> Tern Station is the last stop before nothing at all. Sixty people live here, and today they are all sitting very still. Your ears popped when you came aboard. They have just popped again.

Ask each player what their ranger came here to do, before the alarm.

**Speak as someone.** Press the portrait of [[Warden Sol]], and type. The Warden leaves out words, to save air.

- “Pressure’s dropping. No leak. Checked twice.”
- “Sixty aboard. Sensors count sixty-one. Find the extra. Arrest it.”
- “Smuggler docked last night. Merrow. Also something in my garden.”

**Start the clock.** In the **Trackers** tab, press **Add a counter**. Name it Air, and start it at 5. Everyone sees it.

**A first test.** Who reads the gauges? That player presses Reasoning in the **Sheet** tab, picks a **Talent** if one fits, sets **Difficulty** to 1 and presses **Roll**. The form shows the odds first. This one costs no air.

- **No score:** the air is going somewhere.
- **Success:** it is going far too fast for one more pair of lungs.
- **Exceptional or better:** it leaves in exact, numbered batches.`,
  );
}

function search(script: Script, { merrow, ilu }: Cast, scene: string): void {
  script.send({ type: 'foe.place', foe: merrow, scene, at: { x: 6, y: 13 } });
  script.send({ type: 'foe.place', foe: ilu, scene, at: { x: 24, y: 3 }, hidden: true });
  const pin = (title: string, at: { x: number; y: number }, text: string) =>
    script.send({ type: 'handout.pin', handout: script.page(title, text), scene, at });

  pin(
    'The hangar',
    { x: 4.5, y: 7.5 },
    `
> A man with one eye is leaning on a shuttle, in the manner of someone who has never seen it before.

[[Captain Merrow]] answers with questions: “A passenger? Do I look like a man who does favours?” Type \`/as Captain Merrow\` and his line.

**An opposed test.** Select the ranger who presses him, and press **Opposed test**. Choose Willpower to lean on him or Instincts to catch him out, pick him under **Against**, and press **Roll both**. Players never see his dice.

If the ranger wins or ties, he talks. If he wins, he talks after wasting 1 Air.

> “A clerk, all right? Came to me with a piece of paper and no money. Something followed us the whole way, and it kept _thanking_ me. Try the garden. And go gently: the kid likes to be asked nicely.”`,
  );
  pin(
    'The reactor room',
    { x: 5.5, y: 17.5 },
    `
> A hose as thick as your waist has been plumbed into the air main, very neatly. It has a label. The label says _Do not remove this label._

One ranger tests Reasoning to trace the hose, or Strength to haul up the deck plates, at difficulty 3. Select them and press **Ask for a test**. Whatever they roll, it runs east to the airlock, and belongs to Meridian Air.

- **Fumble:** it bursts. Lose 2 Air.
- **Failure:** it takes a long time. Lose 1 Air.
- **Success:** no air is lost.
- **Exceptional or better:** they put a kink in it. Gain 1 Air.`,
  );
  pin(
    'The garden',
    { x: 22.5, y: 2.5 },
    `
> The beans are wilting. One row has been watered recently, from a teacup.

**A secret test.** Select a ranger and press **Ask for a test**. Under **Who**, add the others who are here. Choose Instincts at difficulty 3, and turn on **Secret**. Only you see the results. If anyone scores, tell them that the tree has antennae. If nobody does, lose 1 Air before the tree sneezes and says sorry.

Right-click [[Ilu]] and choose **Reveal**. A kind word needs no test. Threats cost 1 Air, while Ilu apologises.

> “I only do the filing. I found this in the shredding tray, and it didn’t seem right. I have been trying not to breathe much.”

Once the rangers have been everywhere they want to go, the next step shows them the paper.`,
  );

  script.go(scene);
  script.read(
    'Sixty-one aboard',
    `
_25 minutes._

> The hub is empty, and every loose scrap of paper is drifting slowly the same way. The hangar is to the west, with the reactor below it. The garden is far to the north-east.

Players drag their own tokens, as far as they like, and can split up. Each place has a pin that only you see. Click it when someone arrives, or use these links:

- [[The hangar]]: an opposed test against a smuggler.
- [[The reactor room]]: a test with degrees of success.
- [[The garden]]: a secret test, and the stowaway.

Any order works, and only the garden is needed. Change Air with the buttons beside it, but keep it at 2 or more for now.

For anything else that they try, difficulty 1 is easy, 3 standard and 5 hard. If they go straight to the airlock, it is sealed from outside, and a voice thanks them for their patience.`,
  );
  script.show(
    'A crumpled receipt',
    `
# MERIDIAN AIR
_Breathe easy. Terms apply._

**Customer:** Tern Station
**Goods:** one atmosphere, lightly used
**Instalment:** 240 of 240

## PAID IN FULL

Clause 9. A collector must stop and read any document that is presented in good order.
Clause 10. Goods taken in error are returned at the company’s expense.

_Across the corner, in green ink:_ Lose this. The site is worth more empty. V.`,
  );
}

function showdown(script: Script, { bailiff }: Cast, scene: string): void {
  script.enemies({ foe: bailiff, scene, at: { x: 14, y: 13 } });
  script.read(
    'Final notice',
    `
_20 minutes._

> The airlock opens, and a polished sphere squeezes into the hub, trailing hoses. “Good afternoon! This atmosphere is in arrears and is being collected. Please exhale. Thank you for your patience.”

[[The Bailiff]] must read the receipt, but it would rather not be handed it. The rangers have to get past its hoses, hold it still and put the paper before its eye.

1. In **Trackers**, add a counter named Progress, at 0. The goal is **2 for each ranger**. Tell the players.
2. Press **Start turns**. The arrows under **Turn list** change the order: put the Bailiff last.
3. On their turn, each ranger says what they do and presses **Test**, at difficulty 3. **Every score adds 1 to Progress.** A Fumble costs 1 Air.
4. On the Bailiff’s turn, Air drops by 1.

Any rating can help, but a ranger cannot use the same one twice running. They might wrestle a hose (Combatives), dive through the gale (Motor Skill), hold a hatch (Strength), work without breathing (Conditioning) or refuse to be put on hold (Willpower). Whoever first quotes clause 9 tests at difficulty 1.

The Bailiff, round by round: “Your distress has been noted.” “Gasping counts as use.” “Would you rate this repossession?”

**When Progress reaches the goal:**

> The great eye reads the receipt, and reads it again. “Oh,” it says. “Oh, how embarrassing.” Every hose goes into reverse, and the wind smells of beans.

**If Air reaches 0 first**, everyone wakes an hour later. Ilu crawled the last yard with the receipt. The station lives, but its garden is dead, and the Bailiff has taken Ilu back to head office.

Either way, the next step ends the turns.`,
  );
}

function ending(script: Script, { warden, merrow }: Cast): void {
  script.go(script.story('The station canteen', 'hangout', [warden, merrow]));
  script.read(
    'Paid in full',
    `
_5 minutes._

> Sixty people are talking at once, just because they can. Warden Sol stands, takes a long breath, and delivers a complete sentence, with adjectives.

If the rangers won, add [[Ilu]] under **Who is here**. The Warden still has a stowaway and a smuggler on the books, and asks the rangers what the report should say. Let them decide.

**A new talent.** Ask each player what their ranger learned today. Add it with **Edit talents** on their sheet, in their own words, such as Small print. Then remove the counters in **Trackers**, and press **Finish**.

**Next time.** Who is V., and why is Tern Station worth more empty? Eleven other stations buy their air from Meridian, and one has stopped answering.`,
  );
}
