import type { NewEntry } from '../../../engine/entry.ts';
import { ANY, EVERYONE, GM_ONLY } from '../../../engine/viewer.ts';
import { clamp } from '../../../geometry/box.ts';
import { narrate } from '../../core/actors/narrate.ts';
import type { Play } from '../../core/table/system.ts';
import { listed } from '../../core/table/wording.ts';
import { Prop } from './prop.ts';

/** Adds to a prop's HP, within its limits. Says whether that smashed it. */
export function addPropHp({ tx }: Play, { id, points }: Prop, by: number): boolean {
  if (!points) return false;
  const hp = clamp(points.hp + by, 0, points.max);
  tx.update(Prop, id, { points: { ...points, hp } });
  return hp === 0 && points.hp > 0;
}

/** Who may read a log entry that names a prop. */
export const audienceFor = ({ tx }: Play, prop: Prop) =>
  Prop.view(prop, ANY.player, tx) ? EVERYONE : GM_ONLY;

/** "Car ×2 and Crate" */
function namesOf(props: readonly Prop[]): string {
  const counts = new Map<string, number>();
  for (const { name } of props) counts.set(name, (counts.get(name) ?? 0) + 1);
  return listed([...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)));
}

/** Logs what an actor did to some props. Those that the players cannot see get an entry for the GM alone. */
export function narrateProps(
  play: Play,
  props: readonly Prop[],
  entryFor: (names: string) => NewEntry,
): void {
  const open = props.filter((prop) => audienceFor(play, prop) === EVERYONE);
  const secret = props.filter((prop) => !open.includes(prop));
  if (open.length > 0) narrate(play, entryFor(namesOf(open)));
  if (secret.length > 0) play.post(GM_ONLY, entryFor(namesOf(secret)));
}
