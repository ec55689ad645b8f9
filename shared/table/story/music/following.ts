import { sure } from '../../../engine/kind.ts';
import { Fight, fightOf } from '../../combat/fight/fight.ts';
import type { Play } from '../../core/table/system.ts';
import { stageChanged, stageOf } from '../../map/scenes/scene.ts';
import { Cue, type CueType, cueTypesOf, FIGHT } from './cues.ts';
import { changePlayback, newLayer, withEffect } from './mixing.ts';
import type { Effect, Layer } from './playback.ts';
import { SceneMusic, Track } from './tracks.ts';

const isCue = ({ cue }: Layer) => cue !== null;
/** A cue loops only while it waits for a fight to end. */
const isFightMusic = (layer: Layer) => isCue(layer) && layer.loop;

/** Starts the staged scene's music beneath any cue, and stops what an earlier scene started. */
export function followScene(play: Play): undefined {
  const { tx } = play;
  const { source, ambience = [] } = tx.get(SceneMusic, stageOf(play.truth).id) ?? {};
  changePlayback(play, ({ layers, effects }) => {
    const old = layers.find((layer) => !isCue(layer));
    const staying = source ? old?.source.id === source.id : !old?.byScene;
    const base = staying ? old : source && newLayer(play, source, { byScene: true });
    return {
      layers: [...(base ? [base] : []), ...layers.filter(isCue)],
      effects: ambience.reduce<readonly Effect[]>(
        (all, id) =>
          withEffect(play, all, sure(tx.get(Track, id)), { channel: 'ambience', byScene: true }),
        effects.filter(({ byScene, track }) => !byScene || ambience.includes(track)),
      ),
    };
  });
}

/** A cue that is playing already carries on. Any other cue that plays once is cut short. */
function startCue(play: Play, { id, lasts }: CueType): void {
  const source = play.tx.get(Cue, id)?.source;
  if (!source) return;
  const loop = lasts === 'fight' && fightOf(play.truth) !== undefined;
  changePlayback(play, ({ layers }) => {
    if (layers.some(({ cue }) => cue === id)) return {};
    const layer = newLayer(play, source, { cue: id, loop });
    const beneath = layers.filter((one) => !isCue(one) || isFightMusic(one));
    return layer ? { layers: [...beneath, layer] } : {};
  });
}

/** The last cue that this commit's entries call for. An entry that players cannot read starts none. */
function cueOfEntries({ posts, rules, tx }: Play): CueType | undefined {
  const chosen = cueTypesOf(rules).filter(({ id, moment }) => moment && tx.get(Cue, id));
  return posts
    .filter(({ audience }) => audience.includes('player'))
    .flatMap(({ entry }) =>
      chosen.filter(
        ({ moment, lasts }) => moment === entry.moment && (lasts === 'fight' || !entry.repeats),
      ),
    )
    .at(-1);
}

/** Stops the cues of a fight that is over, and of play that has been undone or rewound. */
function dropStaleCues(play: Play): void {
  const backTo = play.posts.find(({ entry }) => entry.backTo)?.entry.backTo ?? Infinity;
  const undoneTimes = new Set(
    play.undone.flatMap(({ posts }) => posts.map(({ entry }) => entry.at)),
  );
  const isStale = (layer: Layer) =>
    (isFightMusic(layer) && !fightOf(play.truth)) ||
    (layer.startedAt > backTo && layer.startedAt < play.now) ||
    undoneTimes.has(layer.startedAt);
  changePlayback(play, ({ layers }) => ({
    layers: layers.filter((layer) => !isCue(layer) || !isStale(layer)),
  }));
}

/** Makes the music follow what a commit has done. */
export function followPlay(play: Play): void {
  const { tx } = play;
  const [fight] = tx.changesTo(Fight);
  if (play.fullPass || (fight && !fight.after)) dropStaleCues(play);
  if (stageChanged(tx)) followScene(play);
  if (fight?.after && !fight.before) startCue(play, FIGHT);
  const cue = play.posts.some(({ entry }) => entry.moment) && cueOfEntries(play);
  if (cue) startCue(play, cue);
}
