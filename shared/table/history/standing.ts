import type { Entry, EntryId } from '../../engine/entry.ts';
import { isTableTalk } from '../../engine/withheld.ts';

/** The entries that were neither undone nor rewound. */
export function standing(log: readonly Entry[]): Entry[] {
  const retracted = new Set<EntryId>();
  let rewoundTo = Infinity;
  return log
    .toReversed()
    .filter(({ id, at, retracts = [], backTo }) => {
      if (at > rewoundTo || retracted.has(id)) return false;
      for (const one of retracts) retracted.add(one);
      rewoundTo = backTo ?? rewoundTo;
      return true;
    })
    .reverse();
}

/** The entries that the log shows struck out. */
export function struckOut(log: readonly Entry[]): Set<EntryId> {
  const stands = standing(log);
  const gone = new Set(log.filter((entry) => !isTableTalk(entry)).map(({ id }) => id));
  for (const { id } of stands) gone.delete(id);
  for (const id of stands.flatMap(({ retracts = [] }) => retracts)) gone.add(id);
  return gone;
}
