import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import { Broadcast } from '../../../engine/broadcast.ts';
import { asId } from '../../../engine/id.ts';
import { sure } from '../../../engine/kind.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { CastMember } from '../../combat/bestiary/member.ts';
import { Actor, type ActorId } from '../../core/actors/actor.ts';
import { BACKDROPS } from '../../core/portraits/built-in-art.ts';
import { command, GM, imageField, nameField, sceneField } from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import type { Play } from '../../core/table/system.ts';
import { sceneCommand } from '../../map/scenes/command.ts';
import { sceneContents } from '../../map/scenes/contents.ts';
import { OPEN_GROUND } from '../../map/scenes/maps.ts';
import {
  isStage,
  MOST_SCENES,
  Scene,
  type SceneId,
  TOO_MANY_SCENES,
} from '../../map/scenes/scene.ts';
import { StoryScene } from '../../map/scenes/story-scene.ts';
import {
  actorsAt,
  CastPresence,
  castPresentIn,
  likenessOf,
  MOST_PRESENT,
  peopleIn,
} from './people.ts';
import { Speaker } from './speaker.ts';

const NOT_STORY = refuse('That is not a story scene.', 'scene');

/** A built-in backdrop's name, in any case. */
const backdropField = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(z.enum(BACKDROPS.map(({ name }) => name.toLowerCase())))
  .transform((key) => sure(BACKDROPS.find(({ name }) => name.toLowerCase() === key)));

const backdropFields = { backdrop: backdropField.optional(), image: imageField.optional() };

const storyCommands = [
  command({
    type: 'story.add',
    input: z.object({ name: nameField.optional(), ...backdropFields }),
    roles: GM,
    undo: 'adding a story scene',
    run(play, { backdrop, image = null, name = backdrop?.name ?? 'Story scene' }) {
      if (play.tx.all(Scene).length >= MOST_SCENES) return TOO_MANY_SCENES;
      const id: SceneId = play.newId();
      const { art } = backdrop ?? sure(BACKDROPS[0]);
      // The party's tokens need somewhere to wait, so the scene has a grid that is never shown.
      play.tx.put(Scene, { ...OPEN_GROUND, id, name, picture: null });
      return void play.tx.put(StoryScene, { id, art, image, absent: [] });
    },
  }),

  sceneCommand({
    type: 'story.backdrop',
    input: z.object({ scene: sceneField, ...backdropFields }),
    roles: GM,
    undo: 'changing the backdrop',
    run({ tx }, { scene, backdrop, image = null }) {
      const story = tx.get(StoryScene, scene);
      if (!story) return NOT_STORY;
      if (!backdrop && !image) return refuse('Choose a backdrop, or upload one.', 'backdrop');
      return void tx.update(StoryScene, scene, { art: backdrop?.art ?? story.art, image });
    },
  }),

  sceneCommand({
    type: 'story.present',
    input: z.object({
      scene: sceneField,
      /** The id of an actor or a cast member. */
      who: z.string().max(64),
      present: z.boolean().default(true),
    }),
    roles: GM,
    undo: 'changing who is present',
    run(play, { scene, who, present }) {
      const story = play.tx.get(StoryScene, scene);
      if (!story) return NOT_STORY;
      const member = play.truth.get(CastMember, who);
      if (member) return setCast(play, scene, member, present);
      const actor: ActorId = asId(who);
      if (!actorsAt(play.truth, scene).includes(actor))
        return refuse('Choose someone from the party or the cast.', 'who');
      const others = story.absent.filter((id) => id !== actor);
      return void play.tx.update(StoryScene, scene, {
        absent: present ? others : [...others, actor],
      });
    },
  }),
] as const;

function setCast(
  play: Play,
  scene: SceneId,
  member: CastMember,
  present: boolean,
): Refusal | undefined {
  const cast = play.tx.find(castPresentIn, scene);
  const existing = cast.find((one) => one.member === member.id);
  if (!present) return existing && void play.tx.remove(CastPresence, existing.id);
  if (existing) return undefined;
  if (cast.length >= MOST_PRESENT)
    return refuse(`A story scene holds at most ${MOST_PRESENT} of the cast.`, 'who');
  const likeness = likenessOf(play.rules, play.truth, member);
  return void play.tx.put(CastPresence, {
    id: play.newId<'cast-presence'>(),
    scene,
    member: member.id,
    ...likeness,
  });
}

/** A line ends when its scene leaves the stage, or the person whom it lights leaves the scene. */
function isLineOver({ tx, rules, truth }: Play, { scene, person }: Speaker): boolean {
  if (!isStage(tx, scene) || !tx.get(StoryScene, scene)) return true;
  return person !== null && !peopleIn(rules, truth, scene).some(({ id }) => id === person);
}

const contents = sceneContents(castPresentIn);

export const storyScenesFeature = {
  kinds: [StoryScene, CastPresence, Speaker],
  commands: storyCommands,
  copyScene(play, scene, ids) {
    const story = play.tx.get(StoryScene, scene);
    if (story) play.tx.put(StoryScene, { ...story, id: asId<'scene'>(sure(ids.get(scene))) });
    contents.copyScene(play, scene, ids);
  },
  removeScene: contents.removeScene,
  trigger({ tx }) {
    // Spectators must not be shown who spoke while the broadcast was paused.
    if (tx.changesTo(Broadcast).some(({ before }) => before?.card)) tx.remove(Speaker, 'speaker');
  },
  reconcile(play) {
    const { tx } = play;
    contents.reconcile(play);
    for (const id of [...play.touched(Scene), ...play.touched(StoryScene)])
      if (!tx.get(Scene, id)) tx.remove(StoryScene, id);
    for (const { id, absent } of tx.all(StoryScene)) {
      const remaining = absent.filter((actor) => tx.get(Actor, actor));
      if (remaining.length < absent.length) tx.update(StoryScene, id, { absent: remaining });
    }
    if (play.touched(CastMember).length + play.touched(CastPresence).length > 0)
      reconcilePresences(play);
    const speaker = tx.get(Speaker, 'speaker');
    if (speaker && isLineOver(play, speaker)) tx.remove(Speaker, 'speaker');
  },
} as const satisfies Feature;

/**
 * Keeps each likeness current. Removes the presence of a deleted member, and a second presence in
 * one scene, which undo can bring back.
 */
function reconcilePresences({ tx, rules, truth }: Play): void {
  const taken = new Set<string>();
  for (const presence of tx.all(CastPresence)) {
    const place = `${presence.scene}/${presence.member}`;
    const member = taken.has(place) ? undefined : truth.get(CastMember, presence.member);
    const current = member && { ...presence, ...likenessOf(rules, truth, member) };
    if (!current) tx.remove(CastPresence, presence.id);
    else if (!deepEqual(current, presence)) tx.put(CastPresence, current);
    taken.add(place);
  }
}
