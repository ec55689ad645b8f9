import { entriesOf, type Perk, type PerksRuling, type Ruling, type Value } from './form.ts';

/** "Swift (speed in ft: 20)" */
export function perkInWords({ effects }: PerksRuling, { name, effect, amount }: Perk): string {
  const { label = effect, most } = effects[effect] ?? {};
  return `${name} (${label}${most ? `: ${amount}` : ''})`;
}

/** A list's entries, or the one value of any other ruling. */
export function inWords(ruling: Ruling, value: Value | undefined): string[] {
  if (typeof value === 'number') return [`${value}`];
  if (typeof value === 'string' && ruling.kind === 'choice')
    return [ruling.options[value] ?? value];
  return entriesOf(value).flatMap((entry) => {
    if (typeof entry === 'string') return entry;
    return ruling.kind === 'perks' ? perkInWords(ruling, entry) : [];
  });
}

export function changeInWords(ruling: Ruling, before: Value | undefined, after: Value): string {
  const [was, is] = [inWords(ruling, before), inWords(ruling, after)];
  if (typeof after !== 'object') return `${ruling.label}: ${was.join()} → ${is.join()}`;
  const changes = [
    ...was.filter((entry) => !is.includes(entry)).map((entry) => `removed “${entry}”`),
    ...is.filter((entry) => !was.includes(entry)).map((entry) => `added “${entry}”`),
  ];
  return `${ruling.label}: ${changes.join(', ') || 'in a new order'}`;
}
