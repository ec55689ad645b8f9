import {
  entriesOf,
  isPerk,
  nameIn,
  type Perk,
  type PerksRuling,
  type Renames,
  type Ruling,
  renamedIn,
  type Value,
} from './form.ts';

/** "Swift (speed in ft: 20)" */
function perkInWords({ effects }: PerksRuling, { name, effect, amount }: Perk): string {
  const { label = effect, most } = effects[effect] ?? {};
  return `${name} (${label}${most ? `: ${amount}` : ''})`;
}

/** A list's entries, or the one value of any other ruling. */
export function inWords(ruling: Ruling, value: Value | undefined): string[] {
  if (typeof value === 'number') return [`${value}`];
  if (typeof value === 'string')
    return [ruling.kind === 'choice' ? (ruling.options[value] ?? value) : value];
  return entriesOf(value).map((entry) =>
    ruling.kind === 'perks' && isPerk(entry) ? perkInWords(ruling, entry) : nameIn(entry),
  );
}

export function changeInWords(
  ruling: Ruling,
  before: Value | undefined,
  after: Value,
  renamed: Renames[string] = {},
): string {
  const is = inWords(ruling, after);
  if (typeof after !== 'object')
    return `${ruling.label}: ${inWords(ruling, before).join()} → ${is.join()}`;
  const was = inWords(
    ruling,
    entriesOf(before).map((entry) => {
      const name = renamedIn(renamed, nameIn(entry));
      return isPerk(entry) ? { ...entry, name } : name;
    }),
  );
  const changes = [
    ...Object.entries(renamed).map(([old, name]) => `renamed “${old}” to “${name}”`),
    ...was.filter((entry) => !is.includes(entry)).map((entry) => `removed “${entry}”`),
    ...is.filter((entry) => !was.includes(entry)).map((entry) => `added “${entry}”`),
  ];
  return `${ruling.label}: ${changes.join(', ') || 'in a new order'}`;
}
