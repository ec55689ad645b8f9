import { Check, ChevronDown, ChevronUp, Crown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '#app/ui/button.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { sum } from '#shared/dice/die.ts';
import { durationText } from '#shared/table/core/table/wording.ts';
import {
  leads,
  outcomeOf,
  type Poll,
  percentOf,
  votesInWords,
} from '#shared/table/story/audience/poll.ts';
import styles from './audience.module.css';
import { useVotes } from './use-totals.ts';

const COLOURS = ['var(--blue)', 'var(--pink)', 'var(--green)', 'var(--yellow)'];

interface PollCardProps {
  poll: Poll;
  /** This spectator's vote. */
  chosen?: number | undefined;
  /** Makes each answer a button. */
  onVote?: (option: number) => void;
  /** The GM's buttons. A card that has them can be folded. */
  children?: ReactNode;
}

function clockOf({ result, pausedAt }: Poll, secondsLeft: number | undefined): string {
  if (result) return 'Result';
  if (pausedAt !== null) return 'Paused';
  if (secondsLeft === undefined) return '';
  if (secondsLeft === 0) return 'Counting…';
  return durationText(secondsLeft * 1000);
}

/** A poll's question, its clock, and a bar for each answer. */
export function PollCard({ poll, chosen, onVote, children }: PollCardProps) {
  const { question, options, result } = poll;
  const { votes, secondsLeft } = useVotes(poll);
  const [foldedAt, setFoldedAt] = useState<string>();
  // A result, or another poll, unfolds the card.
  const stage = `${poll.id} ${result ? 'over' : 'running'}`;
  const folded = foldedAt === stage;
  const isOpen = !result && secondsLeft !== 0;
  const prompt = chosen === undefined ? 'Pick an answer' : 'You can change your vote';
  return (
    <Panel aria-label="Poll" className={styles.poll} data-folded={folded}>
      <header>
        <h2>{question}</h2>
        <span role="timer">{clockOf(poll, secondsLeft)}</span>
        {children && (
          <IconButton
            size="small"
            label={folded ? 'Unfold the poll' : 'Fold the poll'}
            icon={folded ? <ChevronDown /> : <ChevronUp />}
            onClick={() => setFoldedAt(folded ? undefined : stage)}
          />
        )}
      </header>
      <ul>
        {options.map((option, n) => {
          const count = votes[n] ?? 0;
          const percent = percentOf(count, votes);
          const won = result !== null && leads(count, votes);
          const words = (
            <>
              {chosen === n && <Check />}
              {won && <Crown />}
              <span>{option}</span> <b>{percent}%</b>
            </>
          );
          return (
            <li
              key={option}
              data-won={won}
              style={{ '--colour': COLOURS[n], '--percent': `${percent}%` }}
            >
              {onVote ? (
                <button
                  type="button"
                  aria-pressed={chosen === n}
                  disabled={!isOpen}
                  onClick={() => onVote(n)}
                >
                  {words}
                </button>
              ) : (
                <div>{words}</div>
              )}
            </li>
          );
        })}
      </ul>
      <footer>
        <p>
          {votesInWords(sum(votes))}
          {onVote && isOpen && ` · ${prompt}`}
        </p>
        {children}
      </footer>
      <p role="status" className="visually-hidden">
        {result && outcomeOf(poll, result)}
      </p>
    </Panel>
  );
}
