import { createNanoEvents } from 'nanoevents';
import { nanoid } from 'nanoid';
import { asId } from '../engine/id.ts';
import type { HandoutId } from '../table/story/handouts/handout.ts';
import { compose, movePosition, rebase } from '../table/story/handouts/merging.ts';
import type { PageChanges, PageText } from '../table/story/handouts/reading.ts';
import { applySplices, difference, type Splices } from '../table/story/handouts/splices.ts';
import type { Seat } from './seat.ts';

export interface PageState {
  /** With all that was typed here. Undefined until it has arrived, and once it is withdrawn. */
  readonly text: string | undefined;
  readonly saved: boolean;
  /** Why the page cannot be read or saved just now. What was typed is kept. */
  readonly problem: string | null;
}

/** Somewhere to keep what is not yet saved, so that it survives a reload. */
export interface DraftStorage {
  get(): string | undefined;
  /** Without a text, removes it. */
  set(text?: string): void;
}

type SentEdit = PageChanges['edits'][number];

interface Draft {
  readonly stored: PageText | undefined;
  readonly sent: SentEdit | undefined;
  readonly unsent: Splices;
}

/** Keystrokes within this time are sent as one edit. */
const SEND_MS = 300;
const RETRY_MS = 3000;

/** A page of the journal that is being read or typed in. It follows others' edits, and merges them with its own. */
export class OpenPage {
  state: PageState = { text: undefined, saved: true, problem: null };
  /** Called before others' edits reach `state`, with a function that moves a caret past them. */
  onRemoteEdit: (move: (position: number) => number) => void = () => {};
  readonly #seat: Seat;
  readonly #id: HandoutId;
  readonly #storage: DraftStorage | undefined;
  readonly #events = createNanoEvents<{ change: () => void }>();
  readonly #stopListening: (() => void)[];
  /** What is shown is the server's text, then `#sent`, then `#unsent`. */
  #stored: PageText | undefined;
  /** An edit that the server has accepted or is deciding on, and that is not yet in `#stored`. */
  #sent: SentEdit | undefined;
  #isAccepted = false;
  #unsent: Splices = [];
  /** The page went away, and one that takes its id will count its revisions anew. */
  #wasGone = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #work: Promise<void> = Promise.resolve();
  #isQueued = false;

  constructor(seat: Seat, id: string, storage?: DraftStorage) {
    this.#seat = seat;
    this.#id = asId(id);
    this.#storage = storage;
    const kept = storage?.get();
    if (kept) {
      const draft: Draft = JSON.parse(kept);
      ({ stored: this.#stored, sent: this.#sent, unsent: this.#unsent } = draft);
      this.#publish(null);
    }
    this.#stopListening = [
      seat.on('frame', (frame) => {
        const patch = frame.find(([kind, changed]) => kind === 'handout' && changed === id);
        if (patch) this.#follow();
      }),
      seat.on('reset', () => this.#follow()),
    ];
    void this.sync();
  }

  /** Returns a function that stops listening. */
  readonly subscribe = (listener: () => void): (() => void) => this.#events.on('change', listener);

  /** Takes the whole text of a text box, and the place of its caret. */
  type(text: string, caret?: number): void {
    if (this.state.text === undefined) return;
    this.#unsent = compose([this.#unsent, difference(this.state.text, text, caret)]);
    this.#publish(this.state.problem);
    this.#syncIn(SEND_MS);
  }

  /** Sends what was typed and fetches what others typed, without the usual wait. */
  sync(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#isQueued) this.#work = this.#work.then(() => this.#exchange());
    this.#isQueued = true;
    return this.#work;
  }

  /** Stops following the page. What was typed is still saved. */
  close(): void {
    for (const stop of this.#stopListening.splice(0)) stop();
    if (this.#unsent.length > 0) void this.sync();
  }

  #follow(): void {
    const view = this.#seat.get('handout', this.#id);
    this.#wasGone ||= !view;
    if (this.#wasGone || view?.revision !== this.#stored?.revision) void this.sync();
  }

  #syncIn(milliseconds: number): void {
    this.#timer ??= setTimeout(() => void this.sync(), milliseconds);
  }

  async #exchange(): Promise<void> {
    this.#isQueued = false;
    const refusal = await this.#send();
    const failure = await this.#fetch();
    const isStale = refusal?.field === 'revision';
    this.#publish(failure ?? (refusal && !isStale ? refusal.reason : null));

    const isWanted = this.#stopListening.length > 0 || !this.state.saved;
    const canGoOn = this.#seat.status !== 'closed' && this.#seat.get('handout', this.#id);
    if (!isWanted || !canGoOn) return;
    if (failure || (refusal && !isStale && this.#stopListening.length > 0)) this.#syncIn(RETRY_MS);
    else if (this.#unsent.length > 0 && (!refusal || isStale)) this.#syncIn(SEND_MS);
  }

  /** Gives the refusal, if there is one. */
  async #send() {
    if (!this.#stored || this.#isAccepted || this.#wasGone) return undefined;
    if (!this.#sent) {
      if (this.#unsent.length === 0) return undefined;
      this.#sent = { key: nanoid(8), splices: this.#unsent };
      this.#unsent = [];
      this.#publish(this.state.problem);
    }
    const { key, splices } = this.#sent;
    const result = await this.#seat.send({
      type: 'handout.edit',
      handout: this.#id,
      revision: this.#stored.revision,
      splices: splices.map((splice) => [...splice]),
      key,
    });
    this.#isAccepted = result.ok;
    if (result.ok) return undefined;
    this.#unsent = compose([splices, this.#unsent]);
    this.#sent = undefined;
    return result;
  }

  /** Gives the reason, if it fails. */
  async #fetch(): Promise<string | undefined> {
    const [handout, stored] = [this.#id, this.#stored];
    const view = this.#seat.get('handout', handout);
    const isKnown = stored && !this.#wasGone;
    if (isKnown && !this.#sent && view?.revision === stored.revision) return undefined;
    const reply = await (isKnown
      ? this.#seat.ask('page-changes', { handout, since: stored.revision })
      : this.#seat.ask('page', { handout }));
    if (!reply.ok) {
      if (reply.field === 'handout' && this.state.saved) this.#stored = undefined;
      return reply.reason;
    }
    this.#wasGone = false;
    if (stored) this.#merge(stored.text, reply.answer);
    else if ('text' in reply.answer) this.#stored = reply.answer;
    return undefined;
  }

  #merge(old: string, answer: PageChanges | PageText): void {
    const sent = this.#sent;
    const { revision } = answer;
    const text = 'text' in answer ? answer.text : applySplices(old, answer.splices);
    const others =
      'text' in answer
        ? [difference(applySplices(old, sent?.splices ?? []), text)]
        : othersAfter(sent, answer.edits);
    const shown = others.map((other) => {
      const past = rebase(other, this.#unsent, 'after');
      this.#unsent = rebase(this.#unsent, other, 'before');
      return past;
    });
    this.#stored = { revision, text };
    this.#sent = undefined;
    this.#isAccepted = false;
    if (shown.some((splices) => splices.length > 0))
      this.onRemoteEdit((position) => shown.reduce(movePosition, position));
    this.#publish(this.state.problem);
  }

  #publish(problem: string | null): void {
    const own = [this.#sent?.splices ?? [], this.#unsent];
    const text = this.#stored && own.reduce(applySplices, this.#stored.text);
    this.state = { text, saved: own.every((splices) => splices.length === 0), problem };
    const draft: Draft = { stored: this.#stored, sent: this.#sent, unsent: this.#unsent };
    this.#storage?.set(this.state.saved ? undefined : JSON.stringify(draft));
    this.#events.emit('change');
  }
}

/** Others' edits, as if they had all come after the one that was sent. It mirrors the server's merge. */
function othersAfter(sent: SentEdit | undefined, edits: readonly SentEdit[]): Splices[] {
  let own = sent?.splices ?? [];
  return edits.map(({ key, splices }) => {
    if (key === sent?.key) {
      own = [];
      return [];
    }
    const other = rebase(splices, own, 'after');
    own = rebase(own, splices, 'before');
    return other;
  });
}
