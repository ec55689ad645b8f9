import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import type { Step } from '../../engine/commit.ts';
import type { BaseState } from '../../engine/context.ts';
import { entriesTo, resultIdOf } from '../../engine/entry.ts';
import type { Kind } from '../../engine/kind.ts';
import { noticedBy } from '../../engine/projection.ts';
import { isRefusal, type Refusal, refuse } from '../../engine/result.ts';
import { Transaction } from '../../engine/transaction.ts';
import { lastAction, redoSteps, undoSteps } from '../../engine/undo.ts';
import { ALL_BUT_GM, ANY, GM_ONLY, isIn, type SeatId, type Viewer } from '../../engine/viewer.ts';
import { Fight } from '../combat/fight/fight.ts';
import { newlyKnownOrUnknown } from '../core/actors/actor.ts';
import { namesNobodyHidden } from '../core/actors/narrate.ts';
import { Seat, senderName } from '../core/seats/seat.ts';
import { command, GM, idField, SEATED } from '../core/table/command.ts';
import type { Play } from '../core/table/system.ts';
import { Table } from '../core/table/table.ts';
import { capitalised } from '../core/table/wording.ts';
import { Drawing } from '../map/drawings/drawing.ts';
import { Explored } from '../map/fog/explored.ts';
import { Prop } from '../map/props/prop.ts';
import { gridOf, Scene } from '../map/scenes/scene.ts';
import { Token, tokensUnder } from '../map/tokens/token.ts';
import { Walls } from '../map/walls/wall.ts';
import { Zone } from '../map/zones/zone.ts';

/** Steps that may be undone together. */
interface Undoable {
  readonly steps: readonly Step[];
  /** Everyone's replay keeps the steps and all that followed them. Otherwise only the GM's does. */
  readonly staysInReplay?: boolean;
}

const PLAY_MOVED_ON = refuse('Play has moved on since your last move. Ask the GM to undo it.');
/** What decides where and when a token may move. */
const MOVES_DEPEND_ON: readonly Kind[] = [Table, Scene, Walls, Fight, Prop, Zone];

/** The sender's own last step, or why they cannot undo it. */
function ownLastStep(play: Play): Undoable | Refusal {
  const end = play.steps.findLastIndex(({ step }) => step.by === play.viewer.seat) + 1;
  const [own, later] = [lastAction(play.steps.slice(0, end)), play.steps.slice(end)];
  const last = own.at(-1);
  if (play.viewer.role === 'gm')
    return last ? checkForGm(play, own, later, last) : refuse('You have nothing to undo.');
  return last ? checkForPlayer(play, last, later) : refuse('You have no move to undo.');
}

/** Weighs only what the player has been sent, so that no refusal tells a secret. */
function checkForPlayer(play: Play, own: Step, later: readonly Step[]): Undoable | Refusal {
  if (own.posts.some(({ entry }) => entry.lines?.some(({ dice }) => dice?.length))) {
    return refuse('The dice have been rolled. Only the GM can undo that.');
  }
  const undoable = { steps: [own], staysInReplay: true };
  const made = new Transaction(play.tx.before, own.changes);
  const type = typeOf(play, own);
  if (type === 'annotation') return drawingsAreAsLeft(play, made) ? undoable : PLAY_MOVED_ON;
  const revealed =
    newlyKnownOrUnknown(made).length > 0 ||
    made.changesTo(Explored).length > 0 ||
    made.changesTo(Zone).length > 0;
  if (!type || own.step.action || revealed) return refuse('Only the GM can undo that.');
  const isBuiltOn = noticedBy(play.game, play.tx.before, play.viewer, later).some(
    (step) => !isMinor(play, step) || sharesRecords(step, [own]),
  );
  return isBuiltOn || !hasRoom(play, made) ? PLAY_MOVED_ON : undoable;
}

/** A GM's step can be undone from under later ones, unless one of those may depend on it. */
function checkForGm(
  play: Play,
  own: readonly Step[],
  later: readonly Step[],
  { step: { label, action } }: Step,
): Undoable | Refusal {
  const nameOf = ({ step }: Step) =>
    senderName({ seen: play.seen, viewer: { role: 'gm', seat: step.by } });
  const partner = [...own, ...later].find(
    ({ step }) => action && step.action === action && step.by !== play.viewer.seat,
  );
  if (partner) return refuse(`${nameOf(partner)} took part in your last step (${label}).`);
  if (later.length === 0) return { steps: own };

  const made = new Transaction(play.tx.before);
  for (const { changes } of own) made.absorb(new Transaction(made, changes));
  const isAnnotation = own.every((step) => typeOf(play, step) === 'annotation');
  const isSecret = isSecretFromPlayers(play, own, later);
  const affectsMoves = MOVES_DEPEND_ON.some((kind) => made.changesTo(kind).length > 0);
  const dependent = later.findLast((step) => {
    if (sharesRecords(step, own)) return true;
    if (isAnnotation || (isSecret && !isGm(play, step.step.by))) return false;
    return typeOf(play, step) === 'move' ? affectsMoves : !isMinor(play, step);
  });
  if (dependent)
    return refuse(`${nameOf(dependent)} has played on since your last step (${label}).`);
  if (!drawingsAreAsLeft(play, made))
    return refuse(`The scene of your last step (${label}) has been deleted.`);
  if (!hasRoom(play, made))
    return refuse(`Undoing your last step (${label}) would put one token on another.`);
  return { steps: own, staysInReplay: isSecret || later.some((step) => !isMinor(play, step)) };
}

const typeOf = ({ game }: Play, { step }: Step) => game.commands.get(step.command)?.stepType;

const isGm = ({ tx }: Play, seat: SeatId | null): boolean =>
  !seat || tx.get(Seat, seat)?.role !== 'player';

function isMinor(play: Play, step: Step): boolean {
  const type = typeOf(play, step);
  return type === 'move' || type === 'annotation';
}

/** Whether a later step changed a record that `own` changed, or names one that `own` created. */
function sharesRecords(later: Step, own: readonly Step[]): boolean {
  const written = new Set(later.changes.map(({ kind, id }) => `${kind} ${id}`));
  const scenes = new Set(
    later.changes.map(({ after }) => after && 'scene' in after && after.scene),
  );
  return own
    .flatMap(({ changes }) => changes)
    .some(
      ({ kind, id, before }) =>
        written.has(`${kind} ${id}`) || (kind === Scene.name && !before && scenes.has(id)),
    );
}

/** Whether the steps showed the players nothing when they were made, and undoing them would not. */
function isSecretFromPlayers(play: Play, own: readonly Step[], later: readonly Step[]): boolean {
  const seats = new Set(later.map(({ step }) => step.by).filter((seat) => !isGm(play, seat)));
  const viewers = [ANY.player, ...[...seats].map((seat): Viewer => ({ role: 'player', seat }))];
  return viewers.every((viewer) =>
    [own, [...own, ...later]].every((newest) =>
      noticedBy(play.game, play.tx.before, viewer, newest).every((step) => !own.includes(step)),
    ),
  );
}

/**
 * Whether each added drawing is still in sight, each changed one has not been changed again, and
 * each erased one has a scene to return to.
 */
const drawingsAreAsLeft = ({ seen, tx }: Play, made: Transaction): boolean =>
  made.changesTo(Drawing).every(({ id, before, after }) => {
    if (!after) return before && hasScene(seen, made, before.scene);
    return seen.get(Drawing, id) && (!before || deepEqual(tx.get(Drawing, id), after));
  });

const hasScene = (seen: Play['seen'], made: Transaction, scene: Scene['id']): boolean =>
  seen.get(Scene, scene) !== undefined || made.changesTo(Scene).some(({ id }) => id === scene);

/** Whether the cells that the step's tokens would return to are free of other tokens. */
function hasRoom({ seen }: Play, made: Transaction): boolean {
  const changes = made.changesTo(Token);
  const returning = new Set(changes.map(({ id }) => id));
  return changes.every(({ before }) => {
    if (!before || !seen.get(Scene, before.scene)) return true;
    const there = tokensUnder(seen, gridOf(seen, before.scene), before.scene, before);
    return there.every(({ id }) => returning.has(id));
  });
}

export const undoCommands = [
  command({
    type: 'history.undo-own',
    input: z.object({}),
    roles: SEATED,
    undo: false,
    run: (play) => undo(play, ownLastStep(play)),
  }),

  command({
    type: 'history.undo',
    input: z.object({ step: idField<'step'>().optional() }),
    roles: SEATED,
    undo: false,
    run(play, { step }) {
      // A player's `step` is ignored, because checking it would tell them of the GM's secret steps.
      if (play.viewer.role === 'player') return undo(play, ownLastStep(play));
      const last = play.steps.at(-1);
      if (!last) return refuse('There is nothing left to undo.');
      if (step !== undefined && step !== last.id)
        return refuse('That is no longer the last step, so nothing was undone.', 'step');
      return undo(play, { steps: lastAction(play.steps) });
    },
  }),

  command({
    type: 'history.redo',
    input: z.object({}),
    roles: GM,
    undo: 'a redo',
    run(play) {
      const steps = play.lastUndone;
      if (!steps) return refuse('There is nothing to redo.');
      redoSteps(play, steps);
      for (const { audience, entry } of steps.flatMap(({ posts }) => posts)) {
        if (entry.type === 'step.redone') continue;
        const { id: _id, at: _at, mark, ...told } = entry;
        // An undo leaves an episode on the timeline, so a redo must not begin a second one.
        const marked = mark && mark !== 'episode' && { mark };
        play.post(audience, { ...told, ...marked, repeats: resultIdOf(entry) });
      }
      return void tellAuthors(play, steps, 'step.redone', 'redid');
    },
  }),
] as const;

function undo(play: Play, undoable: Undoable | Refusal): Refusal | undefined {
  if (isRefusal(undoable)) return undoable;
  undoSteps(play, undoable.steps);
  tellAuthors(play, undoable.steps, 'step.undone', 'undid');
  return void announce(play, undoable);
}

/** Tells each seat whose step someone else has undone or redone. */
function tellAuthors(play: Play, steps: readonly Step[], type: string, verb: string): void {
  for (const [seat, label] of new Map(steps.map(({ step }) => [step.by, step.label]))) {
    if (!seat || seat === play.viewer.seat) continue;
    const text = `${senderName(play)} ${verb} your last step (${label}).`;
    play.post([seat], { type, text, privacy: 'Only you' });
  }
}

/** Logs an undo for each audience by quoting an entry that it was sent. With none, only the GM hears. */
function announce(play: Play, { steps, staysInReplay }: Undoable): void {
  const who = senderName(play);
  for (const [reader, audience] of [
    [ANY.gm, GM_ONLY],
    [ANY.spectator, ALL_BUT_GM],
  ] as const) {
    const told = steps.map(({ posts }) => posts.filter((post) => isIn(post.audience, reader)));
    const headline = told.findLast((posts) => posts.length > 0)?.[0]?.entry;
    if (!headline && reader.role !== 'gm') continue;
    // Undoing a reveal hides someone again, and must not name them once more.
    const quotable = headline && (reader.role === 'gm' || namesNobodyHidden(play, headline));
    const label = reader.role === 'gm' ? steps.at(-1)?.step.label : 'that';
    play.post(audience, {
      type: 'action.undone',
      text: quotable ? `${who} undid: ${headline.text}` : `${who} undid ${label}.`,
      retracts: told.flat().map(({ entry }) => entry.id),
      ...(staysInReplay && { ownMove: true }),
    });
  }
}

export interface LastStep {
  readonly id: string;
  /** Completes “Undo … step”: “your”, “Ana’s” or “the GM’s”. */
  readonly whose: string;
  /** Its first log entry, or else what type of step it was. */
  readonly text: string;
}

/** For a GM: the step that `history.undo` would take back. A shared action goes by another's name. */
export function describeLastStep({ records, steps }: BaseState, gm: Viewer): LastStep | null {
  const action = lastAction(steps);
  const last = action.at(-1);
  if (!last) return null;
  const by = action.findLast(({ step }) => step.by !== gm.seat)?.step.by;
  const seat = by ? records.get(Seat, by) : undefined;
  const other = seat?.owner ? 'the GM’s' : `${seat?.name ?? 'someone else'}’s`;
  return {
    id: last.id,
    whose: by === undefined ? 'your' : other,
    text: entriesTo(gm, last.posts)[0]?.text ?? `${capitalised(last.step.label)}.`,
  };
}
