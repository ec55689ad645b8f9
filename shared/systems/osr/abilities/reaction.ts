import type { EntryId } from '../../../engine/entry.ts';
import type { Kind } from '../../../engine/kind.ts';
import type { ActorId } from '../../../table/actors/actor.ts';
import { namesNobodyHidden } from '../../../table/actors/narrate.ts';
import { blowOf } from '../../../table/blows/blow.ts';
import { fightOf, isActing } from '../../../table/fight/fight.ts';
import { isDown } from '../../../table/health/health.ts';
import type { Play } from '../../../table/system.ts';
import { Ranger } from '../rangers/ranger.ts';
import { usesOf } from './uses.ts';

export const REACTIONS = ['fire', 'earth', 'hardened-skin'] as const;
type Reactive = (typeof REACTIONS)[number];

export interface ReactionView {
  readonly id: string;
  readonly actor: ActorId;
  readonly ability: Reactive;
  /** What the hit did. */
  readonly damage: number;
}

/** An ability that may still be declared on a hit. The hit has landed, so nobody waits for it. */
export interface Reaction extends ReactionView {
  readonly blow: EntryId;
  readonly round: number;
}

export const Reaction: Kind<'osr-reaction', Reaction, ReactionView> = {
  name: 'osr-reaction',
  view: ({ id, actor, ability, damage }) => ({ id, actor, ability, damage }),
};

export const reactionId = (actor: ActorId, ability: Reactive): string => `${actor}/${ability}`;

interface Hit extends Pick<Reaction, 'blow' | 'actor' | 'damage'> {
  readonly target: ActorId;
}

export function offerReactions(play: Play, { blow, actor, target, damage }: Hit): void {
  const { tx, truth } = play;
  const offer = (holder: ActorId, type: Reactive) => {
    const ranger = truth.get(Ranger, holder);
    const ability = ranger?.abilities.find((one) => one.type === type);
    if (!ranger || !ability || !usesOf(truth, { ranger, ability })?.left) return;
    const [id, round] = [reactionId(holder, type), fightOf(truth)?.round ?? 0];
    tx.put(Reaction, { id, actor: holder, ability: type, blow, damage, round });
  };
  if (!isDown(truth, target) && namesNobodyHidden(play, { target })) {
    offer(actor, 'fire');
    offer(actor, 'earth');
  }
  // Of several hits, the worst stays on offer.
  const worst = tx.get(Reaction, reactionId(target, 'hardened-skin'))?.damage ?? 1;
  if (damage >= worst) offer(target, 'hardened-skin');
}

/** Fire and Earth last for the turn, and Hardened Skin to the end of the next round. */
export function settleReactions({ tx, truth }: Play): void {
  const now = fightOf(truth)?.round ?? Infinity;
  for (const { id, actor, ability, blow, round } of tx.all(Reaction)) {
    const timely = ability === 'hardened-skin' ? now <= round + 1 : isActing(truth, actor);
    if (!timely || !blowOf(truth, blow)) tx.remove(Reaction, id);
  }
}
