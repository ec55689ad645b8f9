import { Command } from 'cmdk';
import { ChevronRight } from 'lucide-react';
import type { ComponentProps } from 'react';
import type { SearchResult } from '#app/state/search.ts';
import { matching } from './matching.ts';
import styles from './search.module.css';

export interface ResultPickerProps {
  results: readonly SearchResult[];
  field: ComponentProps<typeof Command.Input>;
  query: string;
  onQuery: (query: string) => void;
  onChoose: (run: () => void) => void;
}

/** A field, over the results that match what is typed in it. */
export function ResultPicker({ results, field, query, onQuery, onChoose }: ResultPickerProps) {
  const groups = matching(results, query);
  return (
    // Vim's bindings would take Ctrl+K.
    <Command label="Search" shouldFilter={false} vimBindings={false} loop>
      <Command.Input {...field} value={query} onValueChange={onQuery} />
      {groups.length === 0 && <p role="status">Nothing has those words. Try fewer of them.</p>}
      <Command.List label="Results" hidden={groups.length === 0} className={styles.results}>
        {groups.map(({ heading, shown, count }) => (
          <Command.Group
            key={heading}
            value={heading}
            heading={count > shown.length ? `${heading} (${shown.length} of ${count})` : heading}
          >
            {shown.map(({ label, id = label, note, icon = <ChevronRight />, run }) => (
              <Command.Item key={id} value={`${heading} ${id}`} onSelect={() => onChoose(run)}>
                {icon}
                <span>{label}</span> {note && <small>{note}</small>}
              </Command.Item>
            ))}
          </Command.Group>
        ))}
      </Command.List>
    </Command>
  );
}
