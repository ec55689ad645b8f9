import type { Index, Kind, Views } from '../../../engine/kind.ts';
import type { ActorId, Side } from '../../core/actors/actor.ts';
import type { Dossier } from '../../core/dossiers/dossier.ts';
import { UploadedPortrait } from '../../core/portraits/portrait.ts';
import type { Gimmicks } from '../actions/gimmick.ts';
import type { Setting } from '../editing/editable-stat.ts';
import type { NamedAttack } from './attacks.ts';

export const MOST_IN_THE_CAST = 200;

/** The face of a member who has no art and no base. */
export const SILHOUETTE = '/art/silhouette.svg';

/** A character that the GM has made or edited. It replaces one of the game's foes if it has that id. */
export interface CastMember extends Gimmicks {
  readonly id: string;
  /** No two on the GM's list share one. */
  readonly name: string;
  /** Their own name, if the list had to number it. The number would tell players of a namesake. */
  readonly knownAs: string | null;
  /** The game's foe that it takes its numbers, size and art from. Null for an ordinary person. */
  readonly base: string | null;
  /** Only the numbers that the GM has set. The others go on scaling with the party. */
  readonly settings: readonly Setting[];
  readonly side: Side;
  /** The URL of a built-in picture, or null for the base's. */
  readonly art: string | null;
  /** The name of an upload, which covers `art`. */
  readonly image: string | null;
  /** In cells across, or null for the base's. */
  readonly size: number | null;
  readonly notes: string;
  /** If there are any, they replace the base's attacks. */
  readonly attacks: readonly NamedAttack[];
  /** A player character's sheet, as in a character file. It replaces the base, numbers and attacks. */
  readonly sheet: object | null;
  /** What is written beside `sheet`. Players read it once the member joins the party. */
  readonly dossier: Pick<Dossier, 'description' | 'inventory'>;
  /** One person, who is never on the table twice. */
  readonly unique: boolean;
  /** A unique member's actor, while they are on a map. */
  readonly actor: ActorId | null;
  /** The HP that a unique member lacked when they last left the map. */
  readonly wounds: number;
}

/** Format 1 stored only these fields. */
type StoredMember = Pick<CastMember, 'id' | 'name' | 'base' | 'settings' | 'gimmick'> &
  Partial<CastMember>;

/** A member made from a name alone. */
export const newMember = (id: string, name: string): CastMember => ({
  id,
  name,
  knownAs: null,
  base: null,
  settings: [],
  gimmick: null,
  moreGimmicks: [],
  side: 'foes',
  art: null,
  image: null,
  size: null,
  notes: '',
  attacks: [],
  sheet: null,
  dossier: { description: '', inventory: [] },
  unique: false,
  actor: null,
  wounds: 0,
});

/** The name that a member has on the map and in a story scene. */
export const publicName = ({ name, knownAs }: CastMember): string => knownAs ?? name;

/** Players never see a member, only the actors and portraits made from one. */
export const CastMember: Kind<'design', StoredMember, CastMember> = {
  name: 'design',
  view(stored, { role }, world) {
    if (role !== 'gm') return undefined;
    const member = { ...newMember(stored.id, stored.name), ...stored };
    if (!member.actor) return member;
    // While they are on a map, their picture is their token's, however that was set.
    return { ...member, image: world.get(UploadedPortrait, member.actor)?.image ?? null };
  },
};

const membersByActor: Index<StoredMember, CastMember> = {
  kind: CastMember,
  keys: ({ actor }) => (actor ? [actor] : []),
};

/** The unique member that an actor is. */
export const memberOf = (views: Views, actor: ActorId): CastMember | undefined =>
  views.find(membersByActor, actor)[0];

export const isUnique = (views: Views, actor: ActorId): boolean =>
  memberOf(views, actor) !== undefined;
