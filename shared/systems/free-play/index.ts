import { z } from 'zod';
import { sure } from '../../engine/kind.ts';
import { deploy } from '../../table/combat/bestiary/deploy.ts';
import { reorderCommand } from '../../table/combat/fight/feature.ts';
import { Actor } from '../../table/core/actors/actor.ts';
import { removeOrphans } from '../../table/core/actors/removal.ts';
import { addCharacter } from '../../table/core/characters/joining.ts';
import { Dossier } from '../../table/core/dossiers/dossier.ts';
import { houseRulesCommand, schemaOf } from '../../table/core/house-rules/commands.ts';
import type { Play, System } from '../../table/core/table/system.ts';
import { MAPS } from '../../table/map/scenes/maps.ts';
import { stageOf } from '../../table/map/scenes/scene.ts';
import { blankSheet, sheetCommands, sheets, storedSheet } from './commands.ts';
import { DEFAULT_RULINGS, HouseRules, rulingsForm } from './house-rules.ts';
import { rollCommands } from './rolls.ts';
import { FIRST_BAR, freePlayRules } from './rulebook.ts';
import { Sheet } from './sheet.ts';
import { reorder } from './turns.ts';

const rulingFields = Object.entries(rulingsForm.rulings).map(
  ([key, one]) => [key, schemaOf(one)] as const,
);
const storedRules = z.object({ rulings: z.object(Object.fromEntries(rulingFields)) });

/** A table for any other game. It keeps the numbers, and leaves the rules to the group. */
export const freePlay = {
  ...freePlayRules,
  kinds: [HouseRules, Sheet],
  commands: [
    houseRulesCommand(HouseRules, rulingsForm),
    ...sheetCommands,
    ...rollCommands,
    reorderCommand(reorder),
  ],
  sheets,
  importLimits: { [Sheet.name]: storedSheet, [HouseRules.name]: storedRules },
  firstMap: MAPS.quarry,

  setUp(play, { demo }) {
    const rulings = demo ? { ...DEFAULT_RULINGS, initiative: '1d20 + @dex' } : DEFAULT_RULINGS;
    play.tx.put(HouseRules, { id: 'house-rules', rulings });
    if (demo) setUpDemo(play);
  },

  // A cast member on a map is spawned again when edited, and keeps their bars and values.
  spawn(play, { art, numbers }, actors) {
    const max = sure(numbers[0]).value;
    const bars = [{ name: FIRST_BAR, value: max, max }];
    const sheet = { ...blankSheet(play, sure(actors[0])), bars };
    for (const id of actors) play.tx.put(Sheet, { ...sheet, ...play.tx.get(Sheet, id), id, art });
  },

  // Any figure who joins the party can be played, and so needs a place for notes and items.
  trigger({ tx }) {
    for (const { id, after } of tx.changesTo(Actor)) {
      if (after?.side === 'party' && !tx.get(Dossier, id))
        tx.put(Dossier, { id, description: '', inventory: [], notes: '' });
    }
  },

  reconcile: (play) => removeOrphans(play, Sheet),
} satisfies System;

const DEMO_PARTY = [
  { name: 'Odile', description: 'A guide who has been here before.', hp: 12, str: 1, dex: 3 },
  { name: 'Bram', description: 'A quarryman looking for his brother.', hp: 16, str: 3, dex: 0 },
  { name: 'Suvi', description: 'A scholar with half of a map.', hp: 9, str: -1, dex: 2 },
];

/** A dig that someone is guarding, and something is hiding in. */
function setUpDemo(play: Play): void {
  for (const { name, description, hp, str, dex } of DEMO_PARTY) {
    sheets.restore(play, addCharacter(play, name, { description, inventory: [], notes: '' }), {
      bars: [
        { name: FIRST_BAR, max: hp },
        { name: 'Luck', max: 3 },
      ],
      values: [
        { name: 'Str', value: str },
        { name: 'Dex', value: dex },
      ],
    });
  }
  const { id: scene, entrance } = stageOf(play.truth);
  for (const [n, figure] of freePlayRules.foes(play.truth).entries()) {
    const near = { x: entrance.x + 5, y: entrance.y - 2 + 2 * n };
    deploy(play, figure, { scene, near, hidden: figure.id === 'creature' });
  }
}
