import type { EntryId } from '../../../engine/entry.ts';
import type { Kind } from '../../../engine/kind.ts';
import { SILHOUETTE } from '../../combat/bestiary/member.ts';
import type { Play } from '../../core/table/system.ts';
import { tableOf } from '../../core/table/table.ts';
import { isStage, type SceneId } from '../../map/scenes/scene.ts';
import { isStoryScene } from '../../map/scenes/story-scene.ts';
import { type Likeness, PLAIN_COLOUR, peopleIn } from './people.ts';

/**
 * Who said the latest public line in the story scene on the stage. The words stay in the log, so
 * they reach only those who may read the entry.
 */
export interface Speaker extends Omit<Likeness, 'name'> {
  readonly id: 'speaker';
  readonly scene: SceneId;
  readonly entry: EntryId;
  /** Null if no character said it: narration, or the GM's own words. */
  readonly name: string | null;
  /** The `Person` whom it lights. Null for someone who is not present, who is shown while they speak. */
  readonly person: string | null;
}

export const Speaker: Kind<'speaker', Speaker> = {
  name: 'speaker',
  view: ({ id, scene, entry, name, person, art, image, colour }, _viewer, world) =>
    isStage(world, scene) ? { id, scene, entry, name, person, art, image, colour } : undefined,
  outsideUndo: true,
};

const FACELESS = { art: SILHOUETTE, image: null, colour: PLAIN_COLOUR };

/** A character, or a name that the GM has typed. */
export type Voice = Partial<Likeness> & { readonly name: string; readonly who?: string };

/** Makes a public entry the story scene's line, if one is on the stage. */
export function showLine({ tx, rules, truth }: Play, entry: EntryId, voice?: Voice): void {
  const scene = tableOf(truth).stage;
  if (!isStoryScene(truth, scene)) return;
  const people = voice ? peopleIn(rules, truth, scene) : [];
  const present =
    people.find(({ who }) => who === voice?.who) ?? people.find(({ name }) => name === voice?.name);
  const { art, image, colour } = { ...FACELESS, ...voice };
  const [name, person] = [voice?.name ?? null, present?.id ?? null];
  tx.put(Speaker, { id: 'speaker', scene, entry, name, person, art, image, colour });
}
