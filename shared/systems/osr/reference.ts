import type { Reference } from '../../table/core/reference/reference.ts';
import { type Article, ruling, written } from '../../table/core/reference/reference.ts';
import type { Rulings } from './house-rules.ts';
import { DEFAULT_RULINGS, rulingsOf } from './house-rules.ts';

/** "twice" */
const times = (count: number): string => ['never', 'once', 'twice'][count] ?? `${count} times`;

const rangerArticles = (rulings: Rulings): Article[] => [
  {
    id: 'attributes',
    title: 'Attributes',
    rules: [
      written('A ranger has two blocks of six attributes: one as a civilian, and one in the suit.'),
      ruling(
        'The six are STR, DEX, CON, INT, WIS and CHA. A check is d20 + the modifier of the form that you are in, and must meet a target that the GM names or keeps secret.',
      ),
      written(
        'The civilian block starts at 8, with 10 in one attribute of your choice. Each then gains 1d6.',
      ),
      written(
        'The ranger block starts from the civilian one. Each attribute gains another 1d6, and one gains 1d4 as well.',
      ),
      written(
        'A score of 8 gives −1; 9 or 10 gives 0; 11 to 14 gives +1; 15 to 17 gives +2; 18 to 20 gives +3; 21 or more gives +4.',
      ),
      ruling('A score below 8 also gives −1.'),
    ],
  },
  {
    id: 'colours',
    title: 'Colours and the Special Ranger',
    rules: [
      written(
        'Choose a colour, or leave it to a d8, thrown by you or the GM: 1 Red, 2 Blue, 3 Black, 4 Special, 5 Pink, 6 Yellow, 7 White, 8 Green.',
      ),
      ruling('A result that someone already has is rolled again.'),
      written(
        'Every ranger has one ability, which works in either form. A Special Ranger has a look of their own, a second ability and a flaw.',
      ),
      written('You are encouraged to invent abilities and flaws with the GM.'),
    ],
  },
  {
    id: 'levels',
    title: 'Levels and the ability score',
    rules: [
      written(
        'The ability score gains 1d4 at levels 1, 10 and 20, and 1 at levels 4, 8, 14 and 18.',
      ),
      ruling(
        'The gains add up, and each die is rolled once. With a 3 on the first d4, a level-8 ranger has a score of 5 and rolls d20 + 9.',
      ),
      written('An ability roll is d20 + the ability score + half your level.'),
      ruling(`Half a level rounds down, and the roll must meet ${rulings.abilityTarget}.`),
      ruling(
        'The GM says when a ranger gains a level. A newcomer joins at the lowest level on the team. Editing a level rolls for each one gained, and takes back what each one lost had added.',
      ),
    ],
  },
  {
    id: 'health',
    title: 'Health and morphing',
    rules: [
      written('At level 1 you have 6 HP + your civilian CON modifier. Each later level adds 1d6.'),
      ruling(
        `That die takes the civilian CON modifier too, and a level brings at least ${rulings.leastHpGain} HP.`,
      ),
      written('If you were hurt as a civilian, morphing heals you by your ranger CON modifier.'),
      ruling(
        `Morphing takes no action, and heals ${times(rulings.morphHeals)} in a fight. It never heals a wound taken in the suit, and never doubles HP. This game has no energy and no zords.`,
      ),
      written('All damage heals between episodes, provided that the monster was beaten.'),
      ruling(
        'Each episode is a new day for abilities, won or lost, and the team starts it as civilians, free of timed conditions. At 0 HP you are knocked out.',
      ),
    ],
  },
  {
    id: 'abilities',
    title: 'Abilities',
    rules: [
      written('Fire and Earth: twice a day, an attack deals your ability score as extra damage.'),
      ruling('You declare Fire or Earth after the attack hits.'),
      written('Water and Air: twice a day, knock down as many enemies as your ability score.'),
      ruling(
        `You choose whom Water or Air knocks down, within ${rulings.knockDownFeet} ft. The fallen lose their next move, and melee attacks on them have +${rulings.proneBonus} to hit.`,
      ),
      written(
        'Super ability: great strength, speed or the like, used when the GM allows. Its rolls add the modifier that fits.',
      ),
      ruling('A super or custom ability has no daily limit, unless you or the GM give it one.'),
      written('Sonic Scream: every enemy is confused, and may be knocked down.'),
      ruling(
        `You can scream ${times(rulings.screamsPerDay)} a day. The confused lose their next action, and fall if the roll wins by ${rulings.screamMargin}.`,
      ),
      written('Hardened Skin: twice a day, take no damage from one attack.'),
      ruling(
        'Hardened Skin is offered after the damage is logged, so nobody waits for your answer. Gimmicks and stunts are attacks too, and you choose which of a squad’s hits to stop.',
      ),
      written(
        'Invisibility: twice a day, vanish for up to 10 rounds. Each round, roll against the GM’s number to stay unseen.',
      ),
      ruling(
        `The number to stay unseen is ${rulings.invisibilityTarget}. Attacks on the invisible have −${rulings.invisiblePenalty} to hit.`,
      ),
      written(
        'Force Field: twice a day, a line of 10 squares before you reflects projectiles for up to 4 rounds.',
      ),
      ruling(
        'The Force Field is drawn on the map and stops ranged attacks that cross it. The GM rules on the rebound.',
      ),
      written('Teleportation: twice a day, jump up to 60 ft to an empty place that you can see.'),
    ],
  },
  {
    id: 'flaws',
    title: 'Flaws',
    rules: [
      written(
        'Evil Taint: roll d20 + WIS at every morph. The tenth failure turns you against the team.',
      ),
      ruling(
        `The taint roll uses ranger WIS and must meet ${rulings.taintTarget}. At the tenth failure the GM decides whether you turn. A turned ranger is an enemy, and no part of the team.`,
      ),
      written(
        'Power Drain: after 50 morphs, either your power is gone or each further morph costs 1 CON.',
      ),
      ruling(
        'You choose the kind of Power Drain at creation. Morph 51 is the first that it affects, and lost CON comes off both blocks.',
      ),
      written(
        'Berserker: roll d20 + INT in a fight. If you fail, you attack friend and foe alike for 5 rounds, or until you are defeated.',
      ),
      ruling(
        `The Berserker roll comes once a fight and must meet ${rulings.berserkTarget}. Berserk is a condition for you to play: nobody takes your ranger over. A knock-out ends it.`,
      ),
    ],
  },
];

const fightArticles = (rulings: Rulings): Article[] => [
  {
    id: 'turns',
    title: 'Turns',
    rules: [
      written('Initiative is d20 + DEX. All the minions share one roll.'),
      ruling(
        'It is rolled once, and the order holds for the fight, highest first. A tie goes to the higher DEX, and then to the rangers.',
      ),
      ruling(
        'A latecomer rolls on arrival, and late minions join the other minions. If the round has passed their place, they first act in the next.',
      ),
      ruling(`Your speed is ${rulings.speedFeet} ft a turn.`),
    ],
  },
  {
    id: 'attacks',
    title: 'Attacks',
    rules: [
      ruling(
        `To hit, d20 + STR in melee, or d20 + DEX with a blaster, must meet the target’s Defense. Blasters reach ${rulings.blasterFeet} ft.`,
      ),
      ruling(
        `A ranger’s Defense is ${rulings.baseDefense} + DEX, and ${rulings.morphedDefense} more when morphed.`,
      ),
      written('Fists and blasters both deal 1d6 + STR.'),
      written('A Ranger Weapon deals 1d10, and serves for three rounds of a fight at most.'),
      ruling('A Ranger Weapon adds STR, and needs you to be morphed.'),
    ],
  },
  {
    id: 'cannon',
    title: 'The Ranger Cannon',
    rules: [
      written(
        'The team’s weapons combine to deal 2d12 + all their STR modifiers, once the monster is down to a third of its health.',
      ),
      ruling(
        'Three times its HP must be no more than its maximum: a monster of 57 HP is open at 19, but not at 20.',
      ),
      ruling(
        `The Cannon always hits, and fires ${times(rulings.cannonShots)} in a fight. Every standing ranger must be morphed and within ${rulings.cannonFeet} ft.`,
      ),
    ],
  },
  {
    id: 'enemies',
    title: 'Enemies',
    rules: [
      written(
        'A monster has one more d6 hit die than the team’s average level, and a gimmick. The GM chooses its health.',
      ),
      written(
        'Its Defense is twice the number of rangers + 2, and never below 16: five rangers face 16, and eight face 18.',
      ),
      ruling(
        `We suggest its hit dice + ${rulings.monsterHpPerRanger} HP for each ranger, since on hit dice alone it seldom outlasts the first round. It attacks at d20 + its hit dice, for 1d6.`,
      ),
      written(
        'Minions come in squads of 4 to 8, with a d6 each for HP, attack and defense, and no gimmick.',
      ),
      ruling(
        `Each minion rolls its own HP, and attacks at d20 for 1d6. A squad shares a Defense of ${rulings.minionDefense} + 1d6.`,
      ),
    ],
  },
];

const articlesFor = (rulings: Rulings) => [...rangerArticles(rulings), ...fightArticles(rulings)];

export const reference: Reference = {
  title: 'OSR Rangers',
  credit: {
    text: 'OSR Rangers is the old-school ranger game by Genius Loci Games, retold in our words, with our rulings on what it leaves open.',
    url: 'https://geniuslocigames.org/?p=450',
  },
  ours: articlesFor(DEFAULT_RULINGS),
  current: (views) => articlesFor(rulingsOf(views)),
};
