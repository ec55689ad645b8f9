import type { Impact, NewEntry } from '../../../engine/entry.ts';
import { viewsOf } from '../../../engine/projection.ts';
import { ALL_BUT_GM, ANY, EVERYONE, GM_ONLY } from '../../../engine/viewer.ts';
import { type ActorId, bodyOf, knows } from '../../core/actors/actor.ts';
import type { Play } from '../../core/table/system.ts';
import { capitalised } from '../../core/table/wording.ts';
import { gridOf } from '../../map/scenes/scene.ts';
import { Token, type TokenView } from '../../map/tokens/token.ts';
import { visibilityIn } from '../../map/vision/visibility.ts';
import { groundOf } from '../../map/zones/ground.ts';
import { type Harm, strikesOn, Zone, zoneName } from '../../map/zones/zone.ts';
import { addCondition, type Condition, durationOf } from '../conditions/condition.ts';
import { isDown } from '../health/health.ts';
import { hitText, impactOf, recordHit, wound } from '../hits/hit.ts';
import { rollAmount } from '../stunts/stunt.ts';

declare module '../../map/zones/zone.ts' {
  interface Harm {
    readonly condition: Condition | null;
  }
}

const isInSight = ({ truth }: Play, token: TokenView): boolean =>
  token.side === 'party' || visibilityIn(truth, ANY.player, token.scene)?.token(token) === true;

/** A token that players cannot see never springs a hidden zone, which would give both away. */
export const canSpring = (play: Play, zone: Zone, token: TokenView): boolean =>
  !zone.hidden || isInSight(play, token);

/** Reveals a zone that a token has met, and lets it strike if it does so at this moment. */
export function spring(play: Play, zone: Zone, token: TokenView, moment: 'enter' | 'turn'): void {
  if (zone.hidden) play.tx.update(Zone, zone.id, { hidden: false });
  if (zone.harm && strikesOn(moment, zone)) strike(play, zone, zone.harm, token);
  else if (zone.hidden) {
    const told = (name: string) => `${token.name} runs into ${name}.`;
    const impacts: Impact[] = [{ on: token.id, type: 'note', text: 'Stopped' }];
    report(play, zone, token, told, { type: 'zone.sprung', impacts });
  }
}

/** Strikes those who start their turn in a hazard. A vehicle is struck instead of its crew. */
export function strikeAtTurnStart(play: Play, actors: readonly ActorId[]): void {
  const { truth } = play;
  for (const id of new Set(actors.map((actor) => bodyOf(truth, actor)))) {
    const token = truth.get(Token, id);
    if (!token) continue;
    for (const zone of groundOf(truth, gridOf(truth, token.scene), token.scene, true).under(token))
      if (strikesOn('turn', zone) && canSpring(play, zone, token))
        spring(play, zone, token, 'turn');
  }
}

/** Like a stunt, a hazard never misses and no armour lessens it. */
function strike(play: Play, zone: Zone, { dice, condition }: Harm, token: TokenView): void {
  const { tx, truth } = play;
  const { id: target } = token;
  if (isDown(truth, target)) return;
  const { roll, amount: damage, lines } = rollAmount(play, dice);
  const dealt = roll && wound(tx, target, damage);
  if (condition) addCondition(tx, target, condition);

  const outcome = dealt ? hitText(truth, target, damage) : `catches ${token.name}.`;
  const effect = condition ? ` ${token.name} is ${condition.name} ${durationOf(condition)}.` : '';
  const impacts: Impact[] = dealt ? [impactOf(target, damage)] : [];
  if (condition) impacts.push({ on: target, type: 'note', text: condition.name });
  const told = (name: string) => `${capitalised(name)} ${outcome}${effect}`;
  const working = lines.length > 0 ? { lines } : {};
  const entry = report(play, zone, token, told, { type: 'hazard.struck', impacts }, working);
  if (dealt)
    recordHit(play, target, { ...entry, ...dealt, attacker: null, helpers: [], usual: damage });
}

/** Logs what a zone did. Players read of it if they see the token, and its name and dice if they see the zone. */
function report(
  play: Play,
  zone: Zone,
  token: TokenView,
  told: (name: string) => string,
  fields: Pick<NewEntry, 'type' | 'impacts'>,
  working: Pick<NewEntry, 'lines'> = {},
) {
  const isWatched = knows(play.tx, ANY.player, token.id) && isInSight(play, token);
  const open = isWatched && viewsOf(play.tx, ANY.player).get(Zone, zone.id) !== undefined;
  const common = { ...fields, target: token.id };
  if (isWatched && !open) play.post(ALL_BUT_GM, { ...common, text: told('something unseen') });
  const text = told(zone.name || (zone.harm ? 'a hazard' : zoneName(zone).toLowerCase()));
  return { id: play.post(open ? EVERYONE : GM_ONLY, { ...common, ...working, text }), open };
}
