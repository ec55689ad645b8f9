import type { Views } from '../../engine/kind.ts';
import { Actor, type ActorId } from '../actors/actor.ts';
import { Dossier } from '../dossiers/dossier.ts';
import { Health } from '../health/health.ts';
import type { Rulebook } from '../system.ts';

export const CHARACTER_FORMAT = 'rollcall-character';
export const CHARACTER_VERSION = 1;

/** In characters of text. */
export const LONGEST_CHARACTER_FILE = 80_000;
export const TOO_LONG =
  'That file is too large to be a character. Choose one that a sheet exported.';

/** The `sheet` of a game whose character is one record and its hit points. */
export function withHealth(views: Views, record: { readonly id: ActorId } | undefined) {
  if (!record) return undefined;
  const { id, ...sheet } = record;
  const health = views.get(Health, id)?.points;
  return health ? { health, ...sheet } : undefined;
}

/** A character as readable JSON, unless these views lack a part of them, such as the notes. */
export function characterFile(rules: Rulebook, views: Views, actor: ActorId): string | undefined {
  const name = views.get(Actor, actor)?.name;
  const dossier = views.get(Dossier, actor);
  const sheet = rules.sheet(views, actor);
  if (!sheet || !dossier || dossier.notes === null) return undefined;
  const { description, inventory, notes } = dossier;
  const header = { format: CHARACTER_FORMAT, version: CHARACTER_VERSION, game: rules.id };
  const json = JSON.stringify({ ...header, name, description, sheet, inventory, notes }, null, 2);
  // Unescaped, this mark is taken for the damage that a wrong encoding does.
  return `${json.replaceAll('\uFFFD', '\\ufffd')}\n`;
}
