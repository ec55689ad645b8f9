import { useSeat } from '#app/connection/seat-context.ts';
import { useAll } from '#app/connection/use-views.ts';
import { Terms } from '#app/panels/reference/terms.tsx';
import { ChatForm } from './chat-form.tsx';
import styles from './log.module.css';
import { LogEntry } from './log-entry.tsx';

export function Log() {
  const { viewer } = useSeat();
  const entries = useAll('entry');
  const retracted = new Set(entries.flatMap(({ retracts = [] }) => retracts));
  const amended = new Set(
    entries.flatMap(({ id, amends }) => (amends && !retracted.has(id) ? amends : [])),
  );
  return (
    <Terms>
      <div role="log" aria-label="Log" className={styles.log}>
        {entries.length === 0 && (
          <p className={styles.empty}>Every roll and message at the table shows up here.</p>
        )}
        <ol>
          {entries.map((entry) => (
            <LogEntry
              key={entry.id}
              entry={entry}
              retracted={retracted.has(entry.id) || amended.has(entry.id)}
              amended={(entry.lines ?? [])
                .flatMap((line) => (line.entry && amended.has(line.entry) ? line.entry : []))
                .join()}
            />
          ))}
        </ol>
      </div>
      {viewer.role !== 'spectator' && <ChatForm />}
    </Terms>
  );
}
