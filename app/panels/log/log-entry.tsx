import { clsx } from 'clsx';
import { Lock } from 'lucide-react';
import { memo, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { StarButton } from '#app/panels/recap/star-button.tsx';
import { Linked } from '#app/panels/reference/terms.tsx';
import { Die } from '#app/ui/die.tsx';
import type { Die as Fallen } from '#shared/dice/die.ts';
import { type Entry, type EntryLine, resultIdOf } from '#shared/engine/entry.ts';
import { withLinks } from '#shared/table/story/chat/links.ts';
import { AmendButton } from './amend.tsx';
import styles from './log.module.css';

const MOST_DRAWN = 40;

function DiceRow({ dice, colour }: { dice: readonly Fallen[]; colour: string | undefined }) {
  return (
    <span className={styles.dice}>
      {[...dice.slice(0, MOST_DRAWN).entries()].map(([place, die]) => (
        <Die key={place} {...die} colour={die.colour ?? colour} size={22} />
      ))}
      {dice.length > MOST_DRAWN && `and ${dice.length - MOST_DRAWN} more`}
    </span>
  );
}

/** Entries that only mark the passing of time. They are drawn smaller. */
const LOOKS: Readonly<Record<string, string | undefined>> = {
  'episode.began': styles.divider,
  'episode.finished': styles.divider,
  'history.rewound': styles.aside,
  'round.began': styles.divider,
  'fight.ended': styles.divider,
  'turn.began': styles.aside,
  'seat.claimed': styles.aside,
  'seat.released': styles.aside,
  'action.undone': styles.aside,
  'condition.ended': styles.aside,
  'chat.said': styles.chat,
  'chat.emoted': styles.emote,
  'chat.described': styles.narration,
};

/** Lines past this many are collapsed. Initiative has one for each combatant. */
const MOST_LINES = 20;

interface LogEntryProps {
  entry: Entry;
  retracted: boolean;
  /** The results within it that have been amended, as one string so that `memo` can compare them. */
  amended?: string;
}

export const LogEntry = memo(function LogEntry({ entry, retracted, amended = '' }: LogEntryProps) {
  const { type, text, speaker, colour, roll, privacy, lines = [] } = entry;
  const joint = type === 'chat.emoted' ? ' ' : roll ? ' rolls ' : ': ';
  const Words = retracted ? 'del' : 'div';
  const results = keyed(lines).map(([key, line]) => (
    <Result
      key={key}
      line={line}
      colour={colour}
      amended={line.entry !== undefined && amended.includes(line.entry)}
    />
  ));
  return (
    <li
      className={clsx(styles.entry, LOOKS[type] ?? styles.event, privacy && styles.private)}
      style={{ '--colour': colour }}
    >
      {!retracted && <AmendButton entry={resultIdOf(entry)} text={text} />}
      {!retracted && <StarButton entry={entry} className={styles.star} />}
      {privacy && (
        <p className={styles.privacy}>
          <Lock size={12} /> {privacy}
        </p>
      )}
      <Words>
        <p className={clsx(styles.headline, speaker && roll && styles.totalled)}>
          <span>
            {speaker && type !== 'chat.described' && <b>{speaker + joint}</b>}
            {speaker ? <MessageText words={text} /> : <Linked wording={text} />}
          </span>
          {speaker && roll && <strong> {roll.total}</strong>}
        </p>
        {results.slice(0, MOST_LINES)}
        {results.length > MOST_LINES && (
          <Collapsible summary={`${results.length - MOST_LINES} more`}>
            {results.slice(MOST_LINES)}
          </Collapsible>
        )}
      </Words>
    </li>
  );
});

/** A person's own words. Only web addresses become anything but text. */
function MessageText({ words }: { words: string }) {
  return (
    <span className={styles.spoken}>
      {keyed(withLinks(words)).map(([key, { text, href }]) =>
        href ? (
          <a key={key} href={href} target="_blank" rel="noopener noreferrer">
            {text}
          </a>
        ) : (
          text
        ),
      )}
    </span>
  );
}

interface LineProps {
  line: EntryLine;
  colour: string | undefined;
}

/** A line that is a result of its own can be amended alone. */
function Result({ line, colour, amended }: LineProps & { amended: boolean }) {
  if (!line.entry) return <Working line={line} colour={colour} />;
  const Words = amended ? 'del' : 'div';
  return (
    <div className={styles.result}>
      <Words>
        <Working line={line} colour={colour} />
      </Words>
      <AmendButton entry={line.entry} text={line.text} />
    </div>
  );
}

function Working({ line, colour }: LineProps) {
  const { dice = [] } = line;
  if (line.details) {
    return (
      <Collapsible summary={line.text}>
        {keyed(line.details).map(([key, detail]) => (
          <Working key={key} line={detail} colour={colour} />
        ))}
      </Collapsible>
    );
  }
  return (
    <p className={styles.working}>
      {dice.length > 0 && <DiceRow dice={dice} colour={colour} />}
      <span>
        <Linked wording={line.text} />
        {line.reading && <i className={styles.reading}>{line.reading}</i>}
      </span>
    </p>
  );
}

/** Its content is on the page only while it is open. */
function Collapsible({ summary, children }: { summary: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  const heading = useRef<HTMLElement>(null);
  // The log grows upwards, so opening a long list would push its start out of view.
  useLayoutEffect(() => {
    if (open) heading.current?.scrollIntoView({ block: 'nearest' });
  }, [open]);
  return (
    <details className={styles.summed} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary ref={heading}>{summary}</summary>
      {open && children}
    </details>
  );
}

/** An entry never changes, so a part's index can be its key. */
const keyed = <Part,>(parts: readonly Part[]) => [...parts.entries()];
