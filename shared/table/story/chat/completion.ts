import { nameKey, normalise } from './normalise.ts';
import type { ChatScope } from './scope.ts';
import { commandsFor, findCommand } from './slash-commands.ts';

export interface Completion {
  readonly label: string;
  readonly hint: string;
  /** What all the text before the caret becomes. */
  readonly text: string;
}

/** Ways to finish the command, name or `@value` that ends `typed`. */
export function completionsOf(typed: string, scope: ChatScope): Completion[] {
  const text = normalise(typed);
  const offer = (stem: string, label: string, hint = '', written = label): Completion => ({
    label,
    hint,
    text: `${typed.slice(0, typed.length - stem.length)}${written} `,
  });

  const slash = /^ *(\/[a-z]*)$/.exec(text)?.[1];
  if (slash) {
    return commandsFor(scope.isGm)
      .filter(({ spellings }) => spellings.some((one) => `/${one}`.startsWith(slash)))
      .map(({ spellings, does }) => offer(slash, `/${spellings[0]}`, does));
  }

  const [, spelling = '', rest = ''] = /^ *\/([a-z]+) +(.*)$/.exec(text) ?? [];
  const verb = findCommand(spelling)?.verb;
  const value = /@[\p{L}\d]*$/u.exec(text)?.[0];
  if (value && (verb?.endsWith('roll') || text.lastIndexOf('[[') > text.lastIndexOf(']]'))) {
    return Object.entries(scope.values)
      .filter(([name]) => `@${name}`.startsWith(value))
      .map(([name, number]) => offer(value, `@${name}`, String(number)));
  }

  const people = verb === 'whisper' ? scope.recipients : verb === 'as' ? scope.speakers : [];
  const names = [...new Set(people.map(({ name }) => name))];
  if (rest.endsWith(' ') && names.some((name) => nameKey(name) === nameKey(rest))) return [];
  // Without quotes, Sam could be the start of Sam Lee.
  const needsQuotes = (name: string) =>
    name.includes(' ') || names.some((other) => nameKey(other).startsWith(`${nameKey(name)} `));
  return names
    .filter((name) => nameKey(name).startsWith(nameKey(rest)))
    .map((name) =>
      offer(rest, name, '', needsQuotes(name) ? `"${name.replace(/["“”]/g, '')}"` : name),
    );
}
