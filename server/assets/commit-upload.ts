import type { StepMark } from '#shared/engine/commit.ts';
import { isRefusal, type Refusal, refuse } from '#shared/engine/result.ts';
import type { Play } from '#shared/table/core/table/system.ts';
import { type Admission, revocationOf } from '../access/admission.ts';
import type { Room } from '../rooms/room.ts';
import type { Assets, Incoming } from './assets.ts';
import { CANCELLED } from './receive.ts';

/** A file on its way into a table. */
export interface Upload {
  readonly room: Room;
  /** The sender's. The server's own imports have none. */
  readonly admission?: Admission;
  /** Aborted if the sender cancels. */
  readonly signal?: AbortSignal;
}

/** Stores files, then commits the change that uses them. If that is refused, the new files go again. */
export function commitUpload<Answer extends object>(
  assets: Assets,
  { room, admission, signal }: Upload,
  files: readonly Incoming[],
  step: StepMark | undefined,
  change: (play: Play) => Answer | Refusal,
): Promise<Answer | Refusal> {
  // A refused import deletes its files, so no other import may start using them meanwhile.
  return assets.exclusively(async () => {
    const fresh = files.map(([asset]) => asset).filter((asset) => !assets.has(asset));
    // Files that are already there are replaced, which repairs any damage to them.
    await assets.keepAll(files);
    let outcome: Answer | Refusal | undefined;
    const answer = await room.transact((play) => {
      // An upload can outlast its sender's seat, role or link.
      const revocation = admission && revocationOf(play.tx, admission);
      if (revocation) outcome = refuse(revocation.message);
      else if (signal?.aborted) outcome = refuse(CANCELLED);
      else outcome = change(play);
      return isRefusal(outcome) ? outcome : undefined;
    }, step);
    // The commit may have been stored, so its files stay.
    if (answer === 'unknown' || !outcome) throw new Error('The store did not confirm an import.');
    if (answer.ok) return outcome;
    for (const file of fresh) await assets.remove(file);
    return answer;
  });
}
