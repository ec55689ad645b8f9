import { z } from 'zod';
import { sure } from '../../../engine/kind.ts';
import { refuse } from '../../../engine/result.ts';
import { announceChange, changesOfLooks, checkColour } from '../../../rangers/changing.ts';
import { audienceOfDice, checkRangers, withRanger } from '../../../rangers/permission.ts';
import { identityFields } from '../../../rangers/recruiting.ts';
import { type ActorId, nameOf, partySheets } from '../../../table/core/actors/actor.ts';
import { narrate, narrateSheet } from '../../../table/core/actors/narrate.ts';
import { addCharacter, checkCanJoin } from '../../../table/core/characters/joining.ts';
import { descriptionField } from '../../../table/core/dossiers/feature.ts';
import { Seat, senderName } from '../../../table/core/seats/seat.ts';
import { takeActor } from '../../../table/core/seats/seating.ts';
import {
  actorField,
  command,
  lineField,
  nameField,
  SEATED,
} from '../../../table/core/table/command.ts';
import type { Play, SheetFormat } from '../../../table/core/table/system.ts';
import { METHODS, MOST_TALENTS, rulingsOf } from '../house-rules.ts';
import { RESULTS } from '../result.ts';
import { CreationRoll, checkRatings, creationDice, DICE_ROLLED, rollIdOf } from './creation.ts';
import { PREMADES } from './premades.ts';
import {
  ATTRIBUTES,
  type Design,
  LONGEST_TALENT_NOTE,
  LOOK_COLOURS,
  LOOKS,
  MOST_BONUS,
  MOST_RATING,
  portraitOf,
  Ranger,
} from './ranger.ts';

const talentsField = z
  .array(
    z.strictObject({
      name: z.string().trim().min(1, 'Name each talent that has notes.').pipe(nameField),
      bonus: z.int().min(0).max(MOST_BONUS).default(1),
      notes: z
        .partialRecord(z.enum(RESULTS), z.string().trim().max(LONGEST_TALENT_NOTE))
        .default({}),
    }),
  )
  .max(MOST_TALENTS)
  .refine(
    (talents) => new Set(talents.map(({ name }) => name)).size === talents.length,
    'Give each talent its own name.',
  )
  .readonly();

const portraitField = identityFields.portrait.nullish();

const looksOf = (ranger: Ranger) => ({
  id: ranger.id,
  colour: LOOK_COLOURS[ranger.look],
  portrait: portraitOf(ranger),
});

export const crewCommands = [
  command({
    type: 'crew.recruit',
    input: z.object({ name: lineField(40) }),
    roles: SEATED,
    undo: 'adding a ranger',
    run(play, { name }) {
      const design = PREMADES.find((premade) => premade.name === name);
      if (!design) return refuse('No ready-made ranger has that name.', 'name');
      const taken = partySheets(play.seen, Ranger).some(({ id }) => nameOf(play.seen, id) === name);
      if (taken) return refuse(`${name} is on the crew already.`, 'name');
      return checkCanJoin(play) ?? join(play, design);
    },
  }),

  command({
    type: 'crew.roll',
    input: z.object({}),
    roles: SEATED,
    undo: false,
    run(play) {
      const { seen, viewer } = play;
      const { method } = rulingsOf(seen);
      if (method === 'points') return refuse('This table spends points, and rolls no ratings.');
      if (creationDice(seen, viewer)) return refuse('You have rolled already. Those dice stand.');
      const dice = Array.from({ length: DICE_ROLLED[method] }, () => play.roll(6));
      play.tx.put(CreationRoll, { id: rollIdOf(seen, viewer), dice });
      const { name } = sure(seen.all(Seat).find(({ id }) => id === viewer.seat));
      return void play.post(audienceOfDice(viewer.role), {
        type: 'crew.rolled',
        text: `${name} rolls for a new ranger.`,
        lines: [{ dice: dice.map((value) => ({ sides: 6, value })), text: METHODS[method] }],
      });
    },
  }),

  command({
    type: 'crew.build',
    input: z.object({
      name: nameField,
      look: z.enum(LOOKS),
      portrait: portraitField,
      description: descriptionField,
      ratings: z.array(z.int().min(1).max(MOST_RATING)).length(ATTRIBUTES.length).readonly(),
      talents: talentsField,
    }),
    roles: SEATED,
    undo: 'adding a ranger',
    run(play, design) {
      const { seen, viewer } = play;
      const rulings = rulingsOf(seen);
      const dice = creationDice(seen, viewer);
      if (!dice) return refuse('Roll your dice first.', 'ratings');
      if (design.talents.length > rulings.talents) {
        return refuse(`Keep to ${rulings.talents} talents or fewer.`, 'talents');
      }
      if (viewer.role !== 'gm' && design.talents.some(({ bonus }) => bonus > 1)) {
        return refuse('A new talent adds 1. Only the GM can raise it.', 'talents');
      }
      const refusal = checkCanJoin(play) ?? checkRatings(rulings, dice, design.ratings);
      if (refusal) return refusal;
      // The GM builds many rangers, and rolls afresh for each.
      if (viewer.role === 'gm') play.tx.remove(CreationRoll, rollIdOf(seen, viewer));
      return join(play, design);
    },
  }),

  command({
    type: 'crew.change',
    input: z.object({ actor: actorField, look: z.enum(LOOKS), portrait: portraitField }),
    roles: SEATED,
    undo: 'a change to a ranger',
    run: (play, { actor, look, portrait = null }) =>
      withRanger(play, Ranger, actor, (ranger) => {
        const [before, after] = [looksOf(ranger), looksOf({ ...ranger, look, portrait })];
        const crew = partySheets(play.seen, Ranger).map(looksOf);
        const refusal = checkColour(play.seen, crew, before, after.colour);
        if (refusal) return refusal;
        play.tx.update(Ranger, actor, { look, portrait });
        return announceChange(play, actor, changesOfLooks(before, after));
      }),
  }),

  command({
    type: 'crew.train',
    input: z.object({ actor: actorField, talents: talentsField }),
    roles: ['gm'],
    undo: 'a change of talents',
    run(play, { actor, talents }) {
      const refusal = checkRangers(play, Ranger, [actor]);
      if (refusal) return refusal;
      play.tx.update(Ranger, actor, { talents });
      const text = `${senderName(play)} changes ${nameOf(play.truth, actor)}’s talents.`;
      return narrateSheet(play, { type: 'crew.trained', text, actor });
    },
  }),
] as const;

export function addRanger(play: Play, { name, description, ...sheet }: Design): ActorId {
  const id = addCharacter(play, name, { description, inventory: [], notes: '' });
  play.tx.put(Ranger, { id, ...sheet });
  return id;
}

function join(play: Play, design: Design): undefined {
  const actor = addRanger(play, design);
  narrate(play, { type: 'ranger.joined', text: `${design.name} joins the crew.`, actor });
  takeActor(play, actor);
}

const schema = z.strictObject({
  look: z.enum(LOOKS),
  portrait: portraitField,
  ratings: z.record(z.enum(ATTRIBUTES), z.int().min(1).max(MOST_RATING)),
  talents: talentsField,
});

export const sheets: SheetFormat<z.output<typeof schema>> = {
  schema,
  restore: ({ tx }, id, { ratings, ...sheet }) =>
    void tx.put(Ranger, { ...sheet, id, ratings: ATTRIBUTES.map((name) => ratings[name]) }),
};
