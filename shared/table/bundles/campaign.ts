import { z } from 'zod';
import { sure } from '../../engine/kind.ts';
import { memoize } from '../../engine/memoize.ts';
import { refuse } from '../../engine/result.ts';
import { foeOf } from '../combat/bestiary/bestiary.ts';
import { CastMember } from '../combat/bestiary/member.ts';
import { memberFields } from '../combat/bestiary/member-fields.ts';
import { pointField } from '../core/table/command.ts';
import type { Play } from '../core/table/system.ts';
import { Scene } from '../map/scenes/scene.ts';
import { StoryScene } from '../map/scenes/story-scene.ts';
import {
  Handout,
  type HandoutId,
  LONGEST_FOLDER,
  LONGEST_HANDOUT,
  LONGEST_TITLE,
  MOST_HANDOUTS,
} from '../story/handouts/handout.ts';
import { picturesIn } from '../story/handouts/markup.ts';
import { HandoutPin, pinsIn } from '../story/handouts/pin.ts';
import {
  CODE_OR_REFERENCE,
  LINK_KINDS,
  linkTargets,
  linkTo,
  referenceReader,
} from '../story/handouts/references.ts';
import { textOf } from '../story/handouts/text.ts';
import { addPage } from '../story/handouts/writing.ts';
import { storedOrder } from '../story/running-order/feature.ts';
import {
  MOST_ORDERS,
  RunningOrder,
  type StepPlan,
  unplayed,
  usedBy,
} from '../story/running-order/running-order.ts';
import {
  CastPresence,
  castPresentIn,
  likenessOf,
  MOST_PRESENT,
} from '../story/story-scenes/people.ts';
import { CAST_KINDS, PLACED_KINDS } from './cast.ts';
import { MAP_KINDS } from './maps.ts';
import { MUSIC_KINDS } from './music.ts';
import { labelField, type Portable, portable, portableAs, type References } from './portable.ts';

const STORY_SCENE_KINDS: readonly Portable[] = [
  portable({
    kind: StoryScene,
    schema: (to) =>
      z
        .object({
          id: to.id(Scene),
          art: memberFields.shape.art.unwrap(),
          image: to.image.nullable(),
        })
        .transform((story) => ({ ...story, absent: [] })),
  }),

  portableAs({
    kind: CastPresence,
    index: castPresentIn,
    limit: { most: MOST_PRESENT, of: 'of the cast in a story scene' },
    schema: (to) =>
      z.object({ id: to.id(CastPresence), scene: to.id(Scene), member: to.id(CastMember) }),
    add({ tx, truth, rules }, presence) {
      const likeness = likenessOf(rules, truth, sure(truth.get(CastMember, presence.member)));
      return void tx.put(CastPresence, { ...presence, ...likeness });
    },
  }),
];

/** A page that players can type in is theirs, and stays behind. */
const isGmsPage = ({ tx }: Play, id: HandoutId): boolean => tx.get(Handout, id)?.editors === null;

const LINK_TARGET = /(?<=\[\[(?:page|scene|cast):)[^|\]\s]{1,64}/g;

/** A link that is written with a name, and what that name meant at the table that exported it. */
const namedLink = z.object({
  written: z.string(),
  kind: z.enum(LINK_KINDS),
  id: z.string().max(64),
  label: labelField,
});
type NamedLink = z.infer<typeof namedLink>;

/** A link by name becomes a link by id if its target gets a new one, since the table may have a namesake. */
function withReferences(text: string, links: readonly NamedLink[], to: References): string {
  const pictures = new Set(picturesIn(text));
  const byId = new Map<string, string>();
  for (const { written, kind, id, label } of links)
    if (to.link(id) !== id) byId.set(written, linkTo({ kind, id }, label));
  const linked = text.replace(CODE_OR_REFERENCE, (found) => byId.get(found) ?? found);
  return (linked.length > LONGEST_HANDOUT ? text : linked)
    .replace(LINK_TARGET, (id) => to.link(id))
    .replace(/\b[0-9a-z]{1,64}\.webp/g, (name) =>
      pictures.has(name) ? to.image.parse(name) : name,
    );
}

/** Making a reader goes through every page, so an export makes one. */
const readerFor = memoize((play: Play) => referenceReader(linkTargets(play.truth, true)));

/** The links that `LINK_TARGET` misses, which only the text's own table can resolve. */
function namedLinksIn(play: Play, text: string): NamedLink[] {
  const read = readerFor(play);
  return [...text.matchAll(CODE_OR_REFERENCE)].flatMap(([written, inside]) => {
    const reference = inside === undefined ? undefined : read(inside);
    if (reference?.type !== 'link') return [];
    const { kind, id, name } = reference.target;
    // A bare id shows its target's name only to those who can see the target.
    const label = written.includes(id) && reference.label === name ? '' : reference.label;
    return written.startsWith(`[[${kind}:${id}`) ? [] : { written, kind, id, label };
  });
}

/** Pages arrive private, with their secret passages. */
const PAGE_KINDS: readonly Portable[] = [
  portableAs({
    kind: Handout,
    limit: { most: MOST_HANDOUTS, of: 'pages' },
    exported(play, page) {
      if (!isGmsPage(play, page.id)) return undefined;
      const text = textOf(play.tx, page);
      return { ...page, text, links: namedLinksIn(play, text) };
    },
    schema: (to) =>
      z
        .object({
          id: to.id(Handout),
          title: z.string().max(LONGEST_TITLE),
          folder: z.string().max(LONGEST_FOLDER),
          text: z.string().max(LONGEST_HANDOUT),
          image: to.image.nullable(),
          links: z.array(namedLink).default([]),
        })
        .transform((page) => ({ ...page, text: withReferences(page.text, page.links, to) })),
    add: ({ tx }, { links: _followed, ...page }) => void addPage(tx, page),
  }),

  portable({
    kind: HandoutPin,
    index: pinsIn,
    exported: (play, pin) => (isGmsPage(play, pin.id) ? pin : undefined),
    schema: (to) => z.object({ id: to.id(Handout), scene: to.id(Scene), at: pointField }),
  }),
];

/** The fields of a step that name other records. */
const namesIn = (to: References) => ({
  scene: to.id(Scene).exactOptional(),
  page: to.id(Handout).exactOptional(),
  foe: to.idOrBuiltIn.exactOptional(),
});

/** A step may have outlived its page or its foe. */
function isExported(play: Play, step: StepPlan): boolean {
  if (step.type === 'page') return isGmsPage(play, step.page);
  return step.type === 'scene' || foeOf(play.rules, play.truth, step.foe) !== undefined;
}

const runningOrder = portable({
  kind: RunningOrder,
  limit: { most: MOST_ORDERS, of: 'episodes' },
  exported: (play, order) => ({
    ...order,
    steps: order.steps.filter((step) => isExported(play, step)),
  }),
  schema: (to) =>
    z
      .looseObject({
        id: to.id(RunningOrder),
        battleground: to.id(Scene).nullable(),
        steps: z.array(z.looseObject(namesIn(to))),
      })
      .transform((order): unknown => order)
      .pipe(storedOrder)
      .transform(unplayed),
  add({ tx, truth, rules }, order) {
    const unknown = [...usedBy(order).foes].find((foe) => !foeOf(rules, truth, foe));
    return unknown === undefined
      ? void tx.put(RunningOrder, order)
      : refuse(`The episode needs “${unknown}”, who is in neither the file nor ${rules.name}.`);
  },
});

/** What each kind of file may hold. A kind comes after those that its records name. */
export const PORTABLE = {
  cast: CAST_KINDS,
  episode: [
    ...CAST_KINDS,
    ...MAP_KINDS,
    ...PLACED_KINDS,
    ...STORY_SCENE_KINDS,
    ...MUSIC_KINDS,
    ...PAGE_KINDS,
    runningOrder,
  ],
};
