import { bonusOf, type Pool } from '../../../dice/pool.ts';
import type { EntryId, NewEntry } from '../../../engine/entry.ts';
import type { Views } from '../../../engine/kind.ts';
import { ALL_BUT_GM, ANY, EVERYONE, GM_ONLY } from '../../../engine/viewer.ts';
import type { Play } from '../table/system.ts';
import { type ActorId, isInParty, knows } from './actor.ts';

/**
 * Logs an event in the actor's colour. If it involves an actor whom the players do not know of,
 * only the GM gets it, and the others get `redacted` if it is given. Details from a secret sheet go only
 * to the GM too.
 */
export function narrate(play: Play, told: NewEntry, redacted?: NewEntry): EntryId {
  const { actor } = told;
  const entry = actor ? { colour: play.rules.figure(play.truth, actor).colour, ...told } : told;
  const open = namesNobodyHidden(play, entry);
  if (open && !quotesSecretSheet(play, entry)) return play.post(EVERYONE, entry);
  const shown = open
    ? { ...entry, lines: [], impacts: entry.impacts?.filter(({ type }) => type !== 'heal') }
    : redacted;
  if (shown) play.post(ALL_BUT_GM, shown);
  return play.post(GM_ONLY, entry);
}

/** Logs news of an actor's sheet, such as a new level. Outside the party, only the GM gets it. */
export function narrateSheet(play: Play, told: NewEntry & { readonly actor: ActorId }): undefined {
  const { colour } = play.rules.figure(play.truth, told.actor);
  play.post(isInParty(play.truth, told.actor) ? EVERYONE : GM_ONLY, { colour, ...told });
}

/** The details of what a character does alone, such as resting, come from their sheet. */
function quotesSecretSheet({ rules, truth }: Play, entry: NewEntry): boolean {
  const { actor, target = actor, impacts = [], lines = [] } = entry;
  if (!actor || lines.length === 0 || isInParty(truth, actor)) return false;
  const alone = target === actor && impacts.every(({ on }) => on === actor);
  return alone && rules.sheet(truth, actor) !== undefined;
}

/** A roll as the log may show it. The modifiers from a secret sheet become one bonus, like any enemy's. */
export const publicPool = (views: Views, actor: ActorId, pool: Pool): Pool =>
  isInParty(views, actor) ? pool : { ...pool, parts: [{ label: 'bonus', value: bonusOf(pool) }] };

export function namesNobodyHidden(
  { tx }: Play,
  { actor, target, helpers = [], impacts = [] }: Partial<NewEntry>,
): boolean {
  const involved = [actor, target, ...helpers, ...impacts.map(({ on }) => on)];
  return involved.every((id) => id === undefined || knows(tx, ANY.player, id));
}
