import { asId, type Id } from '../../../engine/id.ts';
import type { Index, Kind, Views } from '../../../engine/kind.ts';
import { foeFrom } from '../../combat/bestiary/bestiary.ts';
import { CastMember, publicName } from '../../combat/bestiary/member.ts';
import { Actor, fullName, partyMembers } from '../../core/actors/actor.ts';
import { UploadedPortrait } from '../../core/portraits/portrait.ts';
import type { Rulebook } from '../../core/table/system.ts';
import { type SceneId, sceneVisibility } from '../../map/scenes/scene.ts';
import { StoryScene } from '../../map/scenes/story-scene.ts';
import { tokensIn } from '../../map/tokens/token.ts';

/** The most cast members in one story scene. */
export const MOST_PRESENT = 20;

/** The whole cast has one colour, because a colour for each side would tell players who is an enemy. */
export const PLAIN_COLOUR = '#8d9bbd';

/** All that a story scene tells players of someone. */
export interface Likeness {
  readonly name: string;
  readonly art: string;
  /** The name of an upload, which replaces `art`. */
  readonly image: string | null;
  readonly colour: string;
}

/** An actor or a cast member. */
export interface Character extends Likeness {
  readonly who: string;
}

/** Someone who stands in a story scene. */
export interface Person extends Likeness {
  readonly id: string;
  /** The id of their actor or cast member, if the viewer knows it. */
  readonly who: string | null;
}

/** A cast member's place in a story scene. Players never see a member, so it holds a copy of their likeness. */
export interface CastPresence extends Likeness {
  readonly id: Id<'cast-presence'>;
  readonly scene: SceneId;
  readonly member: CastMember['id'];
}

export interface CastPresenceView extends Person {
  readonly id: CastPresence['id'];
  readonly scene: SceneId;
}

export const CastPresence: Kind<'cast-presence', CastPresence, CastPresenceView> = {
  name: 'cast-presence',
  view({ id, scene, member, name, art, image, colour }, viewer, world) {
    if (!sceneVisibility(world, viewer, scene)) return undefined;
    const who = viewer.role === 'gm' ? member : null;
    return { id, scene, who, name, art, image, colour };
  },
};

export const castPresentIn: Index<CastPresence, CastPresenceView> = {
  kind: CastPresence,
  keys: ({ scene }) => [scene],
};

export function nameOfCharacter(views: Views, who: string): string | undefined {
  const actor = views.get(Actor, asId(who));
  return actor ? fullName(actor) : views.get(CastMember, who)?.name;
}

export function characterOf(rules: Rulebook, views: Views, who: string): Character | undefined {
  const actor = views.get(Actor, asId(who));
  if (actor) {
    const { art, colour, masked } = rules.figure(views, actor.id);
    const upload = masked ? undefined : views.get(UploadedPortrait, actor.id);
    return { who, name: fullName(actor), art, image: upload?.image ?? null, colour };
  }
  const member = views.get(CastMember, who);
  return member && { who, ...likenessOf(rules, views, member) };
}

export function likenessOf(rules: Rulebook, views: Views, member: CastMember): Likeness {
  const art = member.art ?? foeFrom(rules, rules.foes(views), member).art;
  return { name: publicName(member), art, image: member.image, colour: PLAIN_COLOUR };
}

const castByName = (views: Views): CastMember[] =>
  views.all(CastMember).toSorted((a, b) => a.name.localeCompare(b.name));

/** Everyone whom the GM may speak as: the cast, then the actors. An actor with a member's name is left out. */
export function charactersOf(views: Views): { who: string; name: string }[] {
  const cast = castByName(views).map(({ id, name }) => ({ who: id, name }));
  const names = new Set(cast.map(({ name }) => name));
  const actors = views.all(Actor).map((actor) => ({ who: actor.id, name: fullName(actor) }));
  return [...cast, ...actors.filter(({ name }) => !names.has(name))];
}

/** The party, and anyone whose token is in the scene in plain sight. */
export function actorsAt(views: Views, scene: SceneId): Actor['id'][] {
  const others = views
    .find(tokensIn, scene)
    .filter(({ side, hidden }) => side !== 'party' && !hidden);
  return [...partyMembers(views), ...others].map(({ id }) => id);
}

/** Those whom the GM can add to a story scene, or remove from it. */
export function candidatesFor(rules: Rulebook, views: Views, scene: SceneId): Character[] {
  const actors = actorsAt(views, scene);
  const present = views.find(castPresentIn, scene).map(({ who }) => who);
  // A member whose actor is here is listed once, as that actor.
  const cast = castByName(views)
    .filter(({ id, actor }) => present.includes(id) || !actor || !actors.includes(actor))
    .map(({ id }) => id);
  return [...actors, ...cast].flatMap((who) => characterOf(rules, views, who) ?? []);
}

/** Those who stand in a story scene: its actors, then its cast. An actor with a member's name is left out. */
export function peopleIn(rules: Rulebook, views: Views, scene: SceneId): Person[] {
  const absent = views.get(StoryScene, scene)?.absent ?? [];
  const cast = views.find(castPresentIn, scene);
  const actors = actorsAt(views, scene)
    .filter((actor) => !absent.includes(actor))
    .flatMap((actor) => characterOf(rules, views, actor) ?? [])
    .filter(({ name }) => !cast.some((member) => member.name === name))
    .map((character) => ({ ...character, id: character.who }));
  return [...actors, ...cast];
}
