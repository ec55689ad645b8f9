const MODIFIER = /(?:^|\s*([-+]))\s*(\d+)$/;

function split(formula: string): [dice: string, modifier: number] {
  const match = MODIFIER.exec(formula.trim());
  if (!match) return [formula.trim(), 0];
  return [formula.trim().slice(0, match.index), Number(`${match[1] ?? ''}${match[2]}`)];
}

function join(dice: string, modifier: number): string {
  if (modifier === 0) return dice;
  return dice ? `${dice} ${modifier < 0 ? '-' : '+'} ${Math.abs(modifier)}` : String(modifier);
}

export function withModifier(formula: string, change: number): string {
  const [dice, modifier] = split(formula);
  return join(dice, modifier + change);
}

export function withDie(formula: string, sides: number): string {
  const [dice, modifier] = split(formula);
  const same = new RegExp(`(^|\\+ *)(\\d*)d${sides}(?= *(?:[-+]|$))`, 'i');
  const more = same.test(dice)
    ? dice.replace(same, (_all, sign, count) => `${sign}${Number(count || 1) + 1}d${sides}`)
    : `${dice && `${dice} + `}1d${sides}`;
  return join(more, modifier);
}
