import { asId } from '../../../engine/id.ts';
import type { Views } from '../../../engine/kind.ts';
import type { SeatId, Viewer } from '../../../engine/viewer.ts';
import { CastMember } from '../../combat/bestiary/member.ts';
import { Actor, type ActorId, fullName } from '../../core/actors/actor.ts';
import { ownActor, Seat } from '../../core/seats/seat.ts';
import type { Rulebook } from '../../core/table/system.ts';
import { tableOf } from '../../core/table/table.ts';
import { castPresentIn } from '../story-scenes/people.ts';
import type { Named } from './names.ts';

/** The names and values that a message may refer to, from its sender's own views. */
export interface ChatScope {
  readonly isGm: boolean;
  /** The seat that answers to “gm”. */
  readonly gm: readonly SeatId[];
  /** Each seat, once for every name that it answers to. */
  readonly recipients: readonly Named<SeatId>[];
  /** The actors and cast members whom the GM may speak as. */
  readonly speakers: readonly Named<string>[];
  /** The speakers' names that players already know. */
  readonly publicNames: ReadonlySet<string>;
  /** The actor whose values these are. */
  readonly roller: ActorId | undefined;
  readonly values: Readonly<Record<string, number>>;
  /** The scope of the words after /as. */
  readonly speakingAs: (who: string | undefined) => ChatScope;
}

/** What the GM's screen adds to a message. */
export interface GmChoices {
  /** Whom they speak as. */
  readonly as?: { readonly who?: string | undefined } | undefined;
  /** The one token that they have selected. */
  readonly selected?: ActorId | undefined;
}

/** Whose values `@name` means: for the GM, whoever is spoken as or else selected. */
function rollerOf(views: Views, viewer: Viewer, { as, selected }: GmChoices) {
  if (viewer.role !== 'gm') return ownActor(views, viewer);
  const id = as?.who ? (views.get(CastMember, as.who)?.actor ?? as.who) : selected;
  return id ? views.get(Actor, asId(id))?.id : ownActor(views, viewer);
}

export function chatScopeOf(
  rules: Rulebook,
  views: Views,
  viewer: Viewer,
  choices: GmChoices = {},
): ChatScope {
  const isGm = viewer.role === 'gm';
  const roller = rollerOf(views, viewer, choices);
  const recipients = views.all(Seat).flatMap(({ id, name, owner, actor }) => {
    const character = actor && views.get(Actor, actor);
    const names = new Set([name, owner ? 'GM' : name, character ? fullName(character) : name]);
    // Only the GM answers to “gm”: no co-GM, and no player who takes that name.
    return [...names]
      .filter((one) => owner || one.normalize('NFKC').toLowerCase() !== 'gm')
      .map((one) => ({ who: id, name: one }));
  });
  return {
    isGm,
    gm: views.all(Seat).flatMap(({ id, owner }) => (owner ? id : [])),
    recipients,
    speakers: isGm ? speakersOf(views) : [],
    publicNames: new Set(isGm ? publicNamesOf(views) : []),
    roller,
    values: (roller && rules.values?.(views, roller)) ?? {},
    speakingAs: (who) => chatScopeOf(rules, views, viewer, { ...choices, as: { who } }),
  };
}

/** A name works without its number too. Among namesakes the cast wins, and then a visible actor. */
function speakersOf(views: Views): Named<string>[] {
  const actors = views.all(Actor).toSorted((a, b) => Number(b.known) - Number(a.known));
  const names = [
    ...views.all(CastMember).map(({ id, name }) => ({ who: id, name })),
    ...actors.flatMap((actor) =>
      [actor.name, fullName(actor)].map((name) => ({ who: actor.id, name })),
    ),
  ];
  const speakers = new Map<string, Named<string>>();
  for (const one of names) if (!speakers.has(one.name)) speakers.set(one.name, one);
  return [...speakers.values()];
}

/** The names of the actors that players know, and of the cast in the story scene on the stage. */
const publicNamesOf = (views: Views): string[] => [
  ...views.all(Actor).flatMap((actor) => (actor.known ? [actor.name, fullName(actor)] : [])),
  ...views.find(castPresentIn, tableOf(views).stage).map(({ name }) => name),
];
