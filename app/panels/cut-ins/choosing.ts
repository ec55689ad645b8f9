import { Logged } from '#app/connection/new-entries.ts';
import type { CutIn, SystemUi } from '#app/state/system-ui.ts';
import type { Entry } from '#shared/engine/entry.ts';
import type { Frame } from '#shared/engine/frame.ts';
import type { Views } from '#shared/engine/kind.ts';
import { Actor, nameOf, partyMembers } from '#shared/table/core/actors/actor.ts';
import type { Rulebook } from '#shared/table/core/table/system.ts';
import { tableOf } from '#shared/table/core/table/table.ts';
import { standing } from '#shared/table/history/standing.ts';

/** Moments of one kind count as one while each follows the last within this time. */
export const TOGETHER_MS = 5000;

export interface Showing {
  /** The newest entry that it shows. */
  readonly entry: Entry['id'];
  /** The oldest entry that it shows, which stays the same as later ones are added. */
  readonly since: Entry['id'];
  readonly cutIn: CutIn;
  /** Whether the same moment has already happened in this episode. */
  readonly repeat: boolean;
}

/**
 * The cut-in for a frame's last big moment, if it has one. It depends only on the views, so all
 * viewers and a replay agree on who acted together and on what is a repeat.
 */
export function cutInFor(
  views: Views,
  frame: Frame,
  { cutInOf, rules }: Pick<SystemUi, 'cutInOf' | 'rules'>,
): Showing | undefined {
  const arrived = new Set(frame.flatMap(([kind, id]) => (kind === 'entry' ? id : [])));
  if (arrived.size === 0) return undefined;
  const log = episodeLog(views);
  const now = log.at(-1)?.at;
  for (const entry of log.filter(({ id, at }) => arrived.has(id) && at === now).toReversed()) {
    if (entry.actor && !views.get(Actor, entry.actor)?.known) continue;
    const run = runUpTo(log, entry);
    const together = [...new Set(run.flatMap(({ actor }) => actor ?? []))];
    const cutIn = cutInOf?.(views, entry, rules, together) ?? commonCutIn(views, entry, rules);
    if (!cutIn) continue;
    const shown = cutIn.layout === 'line-up' ? run : [entry];
    const repeat = shown.every((one) => isRepeat(log, one));
    return { entry: entry.id, since: (run[0] ?? entry).id, cutIn, repeat };
  }
  return undefined;
}

/** Whether an entry is still in the log, and has not been undone or rewound. */
export const stands = (views: Views, id: Entry['id']): boolean =>
  episodeLog(views).some((entry) => entry.id === id);

/** This episode's entries, without those that were undone or rewound. */
function episodeLog(views: Views): Entry[] {
  const log = standing(views.all(Logged));
  const opening = log.findLastIndex(({ moment }) => moment === 'opening');
  return log.slice(Math.max(0, opening));
}

/** An entry, after the morphs or summons that led up to it. */
function runUpTo(log: readonly Entry[], last: Entry): Entry[] {
  if (last.moment !== 'morph' && last.moment !== 'summon') return [last];
  const alike = log.slice(0, log.indexOf(last) + 1).filter(({ moment }) => moment === last.moment);
  const start = alike.findLastIndex(({ at }, n) => at - (alike[n - 1]?.at ?? at) > TOGETHER_MS);
  return alike.slice(Math.max(0, start));
}

/** A villain who returns is a new actor, so the same words make a repeat too. */
const isRepeat = (log: readonly Entry[], entry: Entry): boolean =>
  entry.repeats !== undefined ||
  log
    .slice(0, log.indexOf(entry))
    .filter(({ type, moment }) => type === entry.type && moment === entry.moment)
    .some(({ actor, text }) => actor === entry.actor || text === entry.text);

/** The cut-ins that every game has. */
function commonCutIn(views: Views, entry: Entry, rules: Rulebook): CutIn | undefined {
  const { moment, actor, text } = entry;
  if (moment === 'opening') {
    const cast = partyMembers(views).map(({ id }) => {
      const figure = rules.figure(views, id);
      return { id, name: nameOf(views, id), art: figure, colour: figure.colour };
    });
    return { layout: 'title', lead: tableOf(views).name, title: text, cast };
  }
  if (moment !== 'entrance' || !actor) return undefined;
  const art = rules.figure(views, actor);
  return { layout: 'entrance', lead: 'Enter', title: nameOf(views, actor), art, cast: [] };
}
