import { clsx } from 'clsx';
import { SendHorizontal } from 'lucide-react';
import { type KeyboardEvent, useId, useRef, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useGmChoices, useSpeakingAs } from '#app/panels/story/speaking-as.ts';
import { useRules } from '#app/state/system-ui.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { IconButton } from '#app/ui/button.tsx';
import { Deferred, lazyPart, loadWithRetry } from '#app/ui/deferred.tsx';
import fieldStyles from '#app/ui/field.module.css';
import { Field, Form } from '#app/ui/field.tsx';
import { clamp } from '#shared/geometry/box.ts';
import type { Completion } from '#shared/table/story/chat/completion.ts';
import styles from './chat.module.css';
import { DiceTray } from './dice-tray.tsx';
import type { MessageChecker } from './message-checker.ts';

const SpeakerPicker = lazyPart(
  async () => (await import('#app/panels/story/controls.tsx')).SpeakerPicker,
);

const REMEMBERED_LINES = 50;
const NONE: readonly string[] = [];

/** The message being typed, and those already sent. Both survive a reload. */
function useChatDraft() {
  const [unsent, setUnsent] = useDraft('chat', '');
  // Newest first.
  const [sent, setSent] = useDraft('chat-history', NONE);
  // The index of the sent line that is shown, or −1 for the unsent one.
  const [back, setBack] = useState(-1);
  return {
    text: sent[back] ?? unsent,
    write: (text: string) => {
      setUnsent(text);
      setBack(-1);
    },
    /** Puts a refused message back, unless the user has started another. */
    restore: (line: string) => setUnsent((typed) => typed || line),
    remember: (line: string) =>
      setSent((lines) => [...new Set([line, ...lines])].slice(0, REMEMBERED_LINES)),
    recall: (step: number) => setBack(clamp(back + step, -1, sent.length - 1)),
  };
}

interface CompletionsProps {
  id: string;
  offers: readonly Completion[];
  active: number;
  onPick: (text: string) => void;
}

const reveal = (option: HTMLElement | null) => void option?.scrollIntoView({ block: 'nearest' });

function Completions({ id, offers, active, onPick }: CompletionsProps) {
  return (
    <div
      id={id}
      role="listbox"
      aria-label="Suggestions"
      hidden={offers.length === 0}
      className={styles.completions}
      // Keeps the focus in the input, so that a phone's keyboard stays open.
      onMouseDown={(event) => event.preventDefault()}
    >
      {offers.map(({ label, hint, text }, index) => (
        <button
          key={label}
          id={`${id}${index}`}
          ref={index === active ? reveal : undefined}
          type="button"
          role="option"
          tabIndex={-1}
          aria-selected={index === active}
          onClick={() => onPick(text)}
        >
          <b>{label}</b> <small>{hint}</small>
        </button>
      ))}
    </div>
  );
}

export function ChatForm() {
  const seat = useSeat();
  const rules = useRules();
  const { text, write, restore, remember, recall } = useChatDraft();
  const [, , speakerName] = useSpeakingAs();
  const choices = useGmChoices();
  const input = useRef<HTMLTextAreaElement>(null);
  const list = useId();
  const [refusal, setRefusal] = useState<string>();
  const [offers, setOffers] = useState<readonly Completion[]>([]);
  const [active, setActive] = useState(-1);
  const checker = useRef<MessageChecker>(undefined);

  async function loadChecker() {
    const { messageChecker } = await loadWithRetry(() => import('./message-checker.ts'));
    const late = !checker.current && document.activeElement === input.current;
    checker.current = messageChecker(rules, seat);
    if (late) offer(checker.current.completionsOf(input.current?.value ?? '', choices));
  }

  function offer(next: readonly Completion[]) {
    setOffers(next);
    setActive(-1);
  }

  function type(typed: string, atEnd = true) {
    write(typed);
    setRefusal(undefined);
    offer((atEnd && checker.current?.completionsOf(typed, choices)) || []);
  }

  async function say() {
    if (!text.trim()) return;
    offer([]);
    const line = checker.current?.mistakeIn(text, choices);
    if (line) {
      setRefusal(line.mistake);
      input.current?.focus();
      input.current?.setSelectionRange(line.from, line.to);
      return;
    }
    type('');
    remember(text);
    const result = await seat.send({ type: 'chat.say', text, ...choices });
    if (result.ok) return;
    setRefusal(result.reason);
    restore(text);
  }

  function press(event: KeyboardEvent<HTMLTextAreaElement>) {
    const { key, shiftKey, nativeEvent, currentTarget: box } = event;
    if (nativeEvent.isComposing || shiftKey) return;
    const step = { ArrowUp: -1, ArrowDown: 1 }[key];
    // The arrows recall another message only from this one's first or last line.
    const beyond = step === 1 ? text.slice(box.selectionEnd) : text.slice(0, box.selectionStart);
    // Enter sends what is typed, unless the arrows have picked something.
    const chosen = offers[key === 'Tab' ? Math.max(0, active) : key === 'Enter' ? active : -1];
    if (chosen) type(chosen.text);
    // A held Enter must not send the completion that it has just picked.
    else if (key === 'Enter' && event.repeat) offer([]);
    else if (key === 'Enter') box.form?.requestSubmit();
    else if (key === 'Escape' && offers.length > 0) offer([]);
    else if (key === 'Escape') box.blur();
    else if (!step || beyond.includes('\n')) return;
    else if (offers.length > 0)
      setActive(((active < 0 && step < 0 ? 0 : active) + step + offers.length) % offers.length);
    else {
      recall(-step);
      setRefusal(undefined);
    }
    event.preventDefault();
  }

  return (
    <div className={styles.chat}>
      <div className={styles.buttons}>
        <DiceTray />
        <Deferred>{seat.viewer.role === 'gm' && <SpeakerPicker />}</Deferred>
      </div>
      <Form data-shortcut="chat" className={styles.form} onSubmit={() => void say()}>
        <Field label="Message" hideLabel error={refusal}>
          {(wiring) => (
            <textarea
              ref={input}
              className={clsx(fieldStyles.input, styles.message)}
              rows={text.split('\n').length}
              placeholder={speakerName ? `Speak as ${speakerName}` : 'Chat, /r 2d6+1 or /help'}
              enterKeyHint="send"
              autoComplete="off"
              aria-autocomplete="list"
              aria-controls={list}
              aria-activedescendant={active < 0 ? undefined : `${list}${active}`}
              value={text}
              onChange={({ target }) =>
                type(target.value, target.selectionEnd === target.value.length)
              }
              onKeyDown={press}
              onFocus={() => void loadChecker()}
              onBlur={() => offer([])}
              {...wiring}
            />
          )}
        </Field>
        <IconButton type="submit" label="Send" tooltip={null} icon={<SendHorizontal />} />
      </Form>
      <Completions id={list} offers={offers} active={active} onPick={type} />
    </div>
  );
}
