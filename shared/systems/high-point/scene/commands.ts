import { z } from 'zod';
import { refuse } from '../../../engine/result.ts';
import { EVERYONE } from '../../../engine/viewer.ts';
import { reorderCommand } from '../../../table/combat/fight/feature.ts';
import { rank } from '../../../table/combat/fight/manual-order.ts';
import { command, GM, idField, nameField } from '../../../table/core/table/command.ts';
import { Counter, MOST_COUNT, MOST_COUNTERS } from './counter.ts';

const NO_SUCH_COUNTER = refuse('That counter is gone.', 'counter');
const counter = idField<'counter'>();
const amount = z.int().min(-MOST_COUNT).max(MOST_COUNT);

export const sceneCommands = [
  command({
    type: 'counter.add',
    input: z.object({ name: nameField, value: amount.default(0) }),
    roles: GM,
    undo: 'adding a counter',
    run(play, { name, value }) {
      if (play.tx.all(Counter).length >= MOST_COUNTERS)
        return refuse(`A table holds ${MOST_COUNTERS} counters. Remove one first.`);
      play.tx.put(Counter, { id: play.newId<'counter'>(), name, value });
      const text = `${name} starts at ${value}.`;
      return void play.post(EVERYONE, { type: 'counter.added', text });
    },
  }),

  command({
    type: 'counter.step',
    input: z.object({ counter, by: amount }),
    roles: GM,
    undo: 'changing a counter',
    run(play, { counter: id, by }) {
      const before = play.tx.get(Counter, id);
      if (!before) return NO_SUCH_COUNTER;
      const value = before.value + by;
      if (Math.abs(value) > MOST_COUNT) return refuse(`A counter stops at ${MOST_COUNT}.`, 'by');
      play.tx.update(Counter, id, { value });
      const text = `${before.name} goes from ${before.value} to ${value}.`;
      return void play.post(EVERYONE, { type: 'counter.changed', text });
    },
  }),

  command({
    type: 'counter.remove',
    input: z.object({ counter }),
    roles: GM,
    undo: 'removing a counter',
    run: ({ tx }, { counter: id }) =>
      tx.get(Counter, id) ? void tx.remove(Counter, id) : NO_SUCH_COUNTER,
  }),

  reorderCommand(rank),
] as const;
