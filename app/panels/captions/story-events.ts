import { entriesIn } from '#app/connection/new-entries.ts';
import { stopAll } from '#app/ui/react-effects.ts';
import type { Seat } from '#shared/client/index.ts';
import type { Entry } from '#shared/engine/entry.ts';
import type { Frame } from '#shared/engine/frame.ts';
import { actingCombatant } from '#shared/table/combat/fight/fight.ts';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import { standing } from '#shared/table/history/standing.ts';

/** Something to show to spectators. Their frames are batched, so it may span several commands. */
export interface StoryEvent {
  /** The log entries to caption, oldest first. Empty for a plain move. */
  readonly entries: readonly Entry[];
  /** The actors for the camera to frame. */
  readonly subjects: readonly ActorId[];
  /** A major event interrupts the current one. A minor event waits. */
  readonly major: boolean;
}

const MOST_SHOWN = 2;
/** How long a major event is shown before a minor one can replace it. */
export const HOLD_MS = 2500;

const SKIPPED_TYPES = new Set([
  'seat.claimed',
  'seat.released',
  'chat.helped',
  'condition.ended',
  'history.marked',
]);
const MINOR_TYPES = new Set([
  'audience.asked',
  'audience.cancelled',
  'chat.described',
  'turn.began',
  'bonus.began',
  'round.began',
  'chat.said',
  'chat.emoted',
]);

const isShown = ({ type, privacy }: Entry) => !privacy && !SKIPPED_TYPES.has(type);
const isMinor = ({ type }: Entry) => MINOR_TYPES.has(type);

/** Everyone who takes part in an entry. When a squad attacks, that is all of its members. */
function actorsIn({ actor, target, helpers = [], impacts = [], speaker }: Entry): ActorId[] {
  if (speaker) return [];
  const struck = impacts.flatMap(({ on, attack }) => [on, attack?.by]);
  return [actor, target, ...helpers, ...struck].flatMap((id) => id ?? []);
}

/** What a newcomer is shown: the last major event that still stands, and whoever is acting. */
export function openingEvent(seat: Pick<Seat, 'all' | 'views'>): StoryEvent {
  const shown = standing(seat.all('entry')).filter(
    (entry) => isShown(entry) && !entry.retracts && entry.backTo === undefined,
  );
  const majors = shown.filter((entry) => !isMinor(entry));
  const entries = majors.slice(-MOST_SHOWN).filter(({ at }) => at === majors.at(-1)?.at);
  const acting = actingCombatant(seat.views)?.members ?? [];
  const subjects = [...new Set([...entries.flatMap(actorsIn), ...acting])];
  return { entries: entries.length > 0 ? entries : shown.slice(-1), subjects, major: false };
}

/** A frame's major events, then its last entry if that is minor. */
export function storyEventsIn(seat: Pick<Seat, 'get'>, frame: Frame): StoryEvent[] {
  const shown = entriesIn(seat, frame).filter(isShown);
  const majors = shown.filter((entry) => !isMinor(entry)).slice(-MOST_SHOWN);
  const minors = shown.slice(-1).filter(isMinor);
  const changedTokens = frame.flatMap(
    ([kind, id]) => (kind === 'token' && seat.get(kind, id)?.id) || [],
  );

  // A reveal names only the first of those who appear.
  const subjectsOf = (entry: Entry) => [
    ...actorsIn(entry),
    ...(entry.type === 'foe.appeared' ? changedTokens : []),
  ];
  const eventOf = (entries: Entry[], major: boolean): StoryEvent[] =>
    entries.length > 0
      ? [{ entries, subjects: [...new Set(entries.flatMap(subjectsOf))], major }]
      : [];

  if (shown.length > 0) return [...eventOf(majors, true), ...eventOf(minors, false)];
  return changedTokens.length > 0 ? [{ entries: [], subjects: changedTokens, major: false }] : [];
}

/**
 * Calls `show` for each wanted event, and returns a function that stops it. Only the latest minor
 * event is queued, so the broadcast never falls behind the table.
 */
export function followStory(
  seat: Pick<Seat, 'get' | 'on'>,
  wanted: (event: StoryEvent) => boolean,
  show: (event: StoryEvent) => void,
): () => void {
  let hold: ReturnType<typeof setTimeout> | undefined;
  let waiting: StoryEvent | undefined;

  function forget() {
    clearTimeout(hold);
    hold = undefined;
    waiting = undefined;
  }
  function take(event: StoryEvent) {
    if (hold !== undefined && !event.major) {
      waiting = event;
      return;
    }
    forget();
    show(event);
    if (!event.major) return;
    hold = setTimeout(() => {
      hold = undefined;
      if (waiting) take(waiting);
    }, HOLD_MS);
  }

  const takeAll = (frame: Frame) => storyEventsIn(seat, frame).filter(wanted).forEach(take);

  return stopAll([
    seat.on('frame', takeAll),
    seat.on('missed', takeAll),
    seat.on('reset', forget),
    forget,
  ]);
}
