import type { Logger } from 'pino';
import type { Commit, Receipt, StepMark } from '#shared/engine/commit.ts';
import type { RandomAndClock } from '#shared/engine/context.ts';
import {
  changesNothing,
  type Decision,
  decide,
  type Game,
  reconcileAll,
  type Sent,
  timeRecalled,
  transact,
} from '#shared/engine/game.ts';
import { sure } from '#shared/engine/kind.ts';
import { type LiveChanges, liveChangesOf } from '#shared/engine/projection.ts';
import { isRefusal, OK, type Refusal, refuse } from '#shared/engine/result.ts';
import type { TableState } from '#shared/engine/table-state.ts';
import { ANY } from '#shared/engine/viewer.ts';
import type { Answer } from '#shared/protocol/events.ts';
import { GAMES } from '#shared/systems/registry.ts';
import type { Play, System } from '#shared/table/core/table/system.ts';
import { tableOf } from '#shared/table/core/table/table.ts';
import { type Admission, revocationOf } from '../access/admission.ts';
import { type Guard, guardFor } from '../errors.ts';
import { serialQueue } from '../scheduling.ts';
import { HistoryMissing } from '../storage/history-files.ts';
import { TableDamaged, WriteRefused } from '../storage/store.ts';
import { type CommitLog, HistoryLost } from './commit-log.ts';
import type { IdleTimer } from './idle-timer.ts';
import type { TableHistory } from './table-history.ts';

const RETRY_MS = 1000;

const STORE_IS_DOWN = refuse(
  'The server cannot reach its storage, so nothing was changed. Try again soon.',
);
const STORE_REFUSES = refuse(
  'The server’s storage is full or is not taking changes, so nothing was changed. Tell whoever hosts it.',
);

interface AffectedRoom {
  catchUp(): Promise<void>;
  onOutage(down: boolean): void;
}

/** Announces when a table's store fails and when it recovers, and retries in between. */
class Outage {
  isOn = false;
  readonly #log: Logger;
  readonly #room: AffectedRoom;
  #timer: NodeJS.Timeout | undefined;

  constructor(room: AffectedRoom, log: Logger) {
    this.#log = log;
    this.#room = room;
  }

  /** Call it on every failure, a failed retry included. */
  begin(error: unknown): void {
    this.stopRetrying();
    this.#timer = setTimeout(() => void this.#room.catchUp().catch(() => {}), RETRY_MS).unref();
    if (this.isOn) return;
    this.isOn = true;
    this.#log.error({ err: error }, 'the store failed');
    this.#room.onOutage(true);
  }

  end(): void {
    this.#log.info('the store has recovered');
    this.isOn = false;
    this.#room.onOutage(false);
  }

  stopRetrying(): void {
    clearTimeout(this.#timer);
  }
}

const BUG = refuse('Something went wrong on the server, so nothing was changed.');

/** A live table. It runs commands one at a time, and stores each before anyone hears of it. */
export class Room {
  readonly id: string;
  readonly game: Game<System>;
  /** Called for every commit, whichever process made it. */
  onChangedViews: (changed: LiveChanges) => void = () => {};
  /** Called for every commit too, just before `state` applies it. */
  onCommit: (commit: Commit) => void = () => {};
  onPeerMessage: (message: string) => void = () => {};
  /** Called when the store stops answering, and when it answers again. */
  onOutage: (down: boolean) => void = () => {};
  /** Called when the room must close, because the table was deleted or its history was lost. */
  onEnd: (deleted: boolean) => void = () => {};
  readonly idleTimer: IdleTimer;
  readonly #commitLog: CommitLog;
  readonly #random: RandomAndClock;
  readonly #log: Logger;
  /** A bug in the rules costs one command, and not the table. */
  readonly #guard: Guard;
  readonly #enqueue = serialQueue();
  readonly #outage: Outage;

  constructor(commitLog: CommitLog, log: Logger, idleTimer: IdleTimer, random: RandomAndClock) {
    this.#random = random;
    this.id = commitLog.table;
    this.idleTimer = idleTimer;
    this.#commitLog = commitLog;
    this.#log = log.child({ table: this.id });
    this.#guard = guardFor(log, this.id, 'the rules threw');
    this.#outage = new Outage(this, this.#log);
    this.game = sure(GAMES.get(tableOf(commitLog.state.records).system));
    commitLog.onCommit = (commit) => this.#announceChanges(commit);
  }

  get state(): TableState {
    return this.#commitLog.state;
  }

  get history(): TableHistory {
    return this.#commitLog.history;
  }

  /**
   * Runs a seat's command. `again` says that an earlier copy may have been applied.
   * `charge` sees the commit before it is stored, and may refuse it.
   */
  run(
    admission: Admission,
    command: Sent,
    receipt: Receipt,
    again = false,
    charge?: (commit: Commit) => Refusal | undefined,
  ): Promise<Answer> {
    const viewer = admission.admitted;
    return this.#enqueue(async () => {
      const time = timeRecalled(this.game, viewer, command);
      const past =
        time === undefined
          ? undefined
          : await this.history
              .stateAt(time)
              .catch((error: unknown) => (error instanceof HistoryMissing ? error : null));
      if (past instanceof HistoryMissing) return refuse(past.message);
      if (past === null) return again ? 'unknown' : STORE_IS_DOWN;
      const attempt = () => {
        // The command may have been waiting behind the one that took its sender's seat away.
        const revocation = revocationOf(this.state.records, admission);
        if (revocation) return refuse(revocation.message);
        const decision = decide(
          this.game,
          this.state,
          viewer,
          command,
          this.#random,
          past?.records,
        );
        if (isRefusal(decision) || changesNothing(decision)) return decision;
        return charge?.(decision) ?? decision;
      };
      return this.#commit(attempt, receipt, again);
    });
  }

  /** Runs the server's own work, which must be harmless to repeat. With `step`, it can be undone. */
  transact(work: (play: Play) => Refusal | undefined, step?: StepMark): Promise<Answer> {
    const attempt = (): Decision => {
      const decision = transact(this.game, this.state, ANY.gm, this.#random, work);
      return step && !isRefusal(decision) ? { ...decision, step } : decision;
    };
    return this.#enqueue(() => this.#commit(attempt, undefined, true));
  }

  /** Repairs derived records that an older version left inconsistent. A sound table stores nothing. */
  reconcile(): Promise<Answer> {
    const attempt = () => reconcileAll(this.game, this.state, this.#random);
    return this.#enqueue(() => this.#commit(attempt, undefined, true));
  }

  get isInOutage(): boolean {
    return this.#outage.isOn;
  }

  /** Applies what other processes have stored. If it cannot, it rejects and keeps trying. */
  catchUp(): Promise<void> {
    return this.#enqueue(async () => {
      await this.#commitLog.catchUp().catch(async (error: unknown) => {
        await this.#onStoreError(error);
        throw error;
      });
      // A store that can only be read is still an outage, but people may come in and look.
      if (this.#outage.isOn) await this.#recover().catch((error) => this.#onStoreError(error));
    });
  }

  /** Deletes the table's records for good, and sends everyone away. */
  remove(): Promise<void> {
    return this.#enqueue(async () => {
      await this.#commitLog.remove();
      this.#end(true);
    });
  }

  publish(message: string): void {
    this.#commitLog.publish(message);
  }

  /** Resolves when the commands received so far have been answered. */
  async close(): Promise<void> {
    await this.#enqueue(async () => {});
    await this.#commitLog.saving;
    this.#outage.stopRetrying();
  }

  #announceChanges(commit: Commit): void {
    const changed = this.#guard(() => liveChangesOf(this.game, this.state, commit));
    if (changed) this.#guard(() => this.onChangedViews(changed));
    this.#guard(() => this.onCommit(commit));
  }

  #end(deleted: boolean): void {
    this.idleTimer.evict();
    this.onEnd(deleted);
  }

  async #onStoreError(error: unknown): Promise<void> {
    if (error instanceof TableDamaged) return this.#end(false);
    if (!(error instanceof HistoryLost)) return this.#outage.begin(error);
    const deleted = await this.#commitLog.wasDeleted().catch(() => false);
    if (!deleted) this.#log.error('the store has lost commits that it had accepted');
    this.#end(deleted);
  }

  #recover(): Promise<void> {
    return this.#commitLog.checkWritable().then(() => this.#outage.end());
  }

  async #commit(
    attempt: () => Decision,
    receipt: Receipt | undefined,
    again: boolean,
  ): Promise<Answer> {
    const commitLog = this.#commitLog;
    let mayBeStored = again;
    try {
      // The store failed, so it may hold a commit that memory lacks.
      if (this.#outage.isOn) await commitLog.catchUp().then(() => this.#recover());
      while (!(receipt && this.state.hasApplied(receipt))) {
        const decision = this.#guard(attempt) ?? BUG;
        if (isRefusal(decision) || changesNothing(decision)) {
          // Another process may have changed the state that this answer is based on.
          if (await commitLog.catchUp()) continue;
          return isRefusal(decision) ? decision : OK;
        }
        mayBeStored = true;
        if (await commitLog.append({ ...decision, receipt })) break;
        mayBeStored = again;
        if (!(await commitLog.catchUp())) throw new HistoryLost();
      }
    } catch (error) {
      await this.#onStoreError(error);
      if (error instanceof WriteRefused)
        return again ? this.#answerToRefusedRepeat(receipt) : STORE_REFUSES;
      return mayBeStored ? 'unknown' : STORE_IS_DOWN;
    }
    if (commitLog.snapshotIsDue) commitLog.startSnapshot(this.#log);
    return OK;
  }

  /** The store refused a resent command, but may have stored an earlier copy of it. */
  #answerToRefusedRepeat(receipt: Receipt | undefined): Promise<Answer> {
    return this.#commitLog.catchUp().then(
      () => (receipt && this.state.hasApplied(receipt) ? OK : STORE_REFUSES),
      () => 'unknown',
    );
  }
}
