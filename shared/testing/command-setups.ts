import { sure, type Views } from '../engine/kind.ts';
import { gimmickOf } from '../table/combat/actions/gimmick.ts';
import { CastMember } from '../table/combat/bestiary/member.ts';
import { actingCombatant } from '../table/combat/fight/fight.ts';
import { Hits } from '../table/combat/hits/hp-history.ts';
import { Proposal } from '../table/combat/stunts/proposal.ts';
import { Actor, actorsOnSide, partyMembers } from '../table/core/actors/actor.ts';
import { characterFile } from '../table/core/characters/character-file.ts';
import { Claim } from '../table/core/seats/claim.ts';
import { MOST_AT_ONCE } from '../table/core/table/command.ts';
import { Drawing } from '../table/map/drawings/drawing.ts';
import { LibraryPicture } from '../table/map/library/library.ts';
import { Light } from '../table/map/lights/light.ts';
import { Prop } from '../table/map/props/prop.ts';
import { Picture } from '../table/map/scenes/picture.ts';
import { Scene, stageOf } from '../table/map/scenes/scene.ts';
import { StoryScene } from '../table/map/scenes/story-scene.ts';
import { tokensIn } from '../table/map/tokens/token.ts';
import { Zone } from '../table/map/zones/zone.ts';
import { Poll, pollOf } from '../table/story/audience/poll.ts';
import { Handout, SHARED_PAGE } from '../table/story/handouts/handout.ts';
import { HandoutPin } from '../table/story/handouts/pin.ts';
import { Playback } from '../table/story/music/playback.ts';
import { Playlist, Track } from '../table/story/music/tracks.ts';
import { RunningOrder } from '../table/story/running-order/running-order.ts';
import type { CoverageTable } from './command-coverage.ts';
import type { SeededRandom } from './random.ts';

export interface SetupContext {
  readonly table: CoverageTable;
  /** The GM's. */
  readonly views: Views;
  readonly random: SeededRandom;
  /** Makes up the rest of a command until it is accepted. Says whether it was. */
  readonly play: (type: string, fields?: object) => Promise<boolean>;
  /** Plays a command with its own lead-up. */
  readonly playWithSetup: (type: string) => Promise<boolean>;
}

/** Prepares the table for a command, and gives the fields that random input seldom gets right. */
export type Setup = (cue: SetupContext) => object | Promise<object>;

export const team = (views: Views) => views.find(actorsOnSide, 'party').map(({ id }) => id);

/** The foes on the stage, in plain sight. */
export const visibleFoes = (views: Views) =>
  views
    .find(tokensIn, stageOf(views).id)
    .filter(({ side, hidden }) => side === 'foes' && !hidden)
    .slice(0, MOST_AT_ONCE)
    .map(({ id }) => id);

/** Plays one command first. Both are given the same fields. */
export const after =
  (type: string, fieldsOf = (_cue: SetupContext): object => ({})): Setup =>
  async (cue) => {
    const fields = fieldsOf(cue);
    await cue.play(type, fields);
    return fields;
  };

export const aRanger = ({ views, random }: SetupContext) => ({ actor: random.pick(team(views)) });
const theStage = ({ views }: SetupContext) => ({ scene: stageOf(views).id });

async function aCheerMeter({ play }: SetupContext) {
  await play('broadcast.set', { card: null, reactions: true });
  await play('cheers.set', { on: true });
  return {};
}

async function aPoll({ playWithSetup, views }: SetupContext) {
  await playWithSetup('poll.start');
  return { poll: pollOf(views)?.id };
}

async function aGuest({ table, play }: SetupContext) {
  await play('table.lock', { locked: false });
  return { seat: (await table.admit()).viewer.seat };
}

async function aClaim(cue: SetupContext) {
  const { seat } = await aGuest(cue);
  await cue.table.claim(sure(seat ?? undefined));
  return { claim: cue.views.all(Claim).find((claim) => claim.seat === seat)?.id };
}

/** Leaves the player's seat free to take a ranger. */
async function aFreeSeat(cue: SetupContext) {
  const seat = cue.table.seats[1]?.viewer.seat;
  await cue.play('seat.release', { seat });
  return { seat };
}

async function aCrate({ play, views }: SetupContext) {
  const props = [{ builtIn: 'crate', box: { x: 1, y: 1, width: 1, height: 1 }, maxHp: 5 }];
  await play('prop.add', { scene: stageOf(views).id, props });
  return { objects: [{ kind: 'prop', id: views.all(Prop).findLast(({ points }) => points)?.id }] };
}

async function aLight({ play, views }: SetupContext) {
  await play('light.add', { scene: stageOf(views).id, lights: [{ at: { x: 2, y: 2 } }] });
  return { lights: [views.all(Light).at(-1)?.id] };
}

async function aLibraryPicture({ playWithSetup, views }: SetupContext) {
  await playWithSetup('library.add');
  return { picture: views.all(LibraryPicture).at(-1)?.id };
}

/** A new episode of two steps, and the first of them. */
async function anEpisode({ play, views }: SetupContext) {
  await play('episode.add');
  const order = views.all(RunningOrder).at(-1)?.id;
  const plan = { type: 'scene', scene: stageOf(views).id };
  for (const _ of [1, 2]) await play('episode.add-step', { order, plan });
  return { order, plan, step: views.all(RunningOrder).at(-1)?.steps[0]?.id };
}

async function aRunningEpisode(cue: SetupContext) {
  const fields = await anEpisode(cue);
  await cue.play('episode.play', fields);
  return fields;
}

async function aStoryScene({ play, views }: SetupContext) {
  await play('story.add');
  return { scene: views.all(StoryScene).at(-1)?.id };
}

async function aTrack({ table, views }: SetupContext) {
  await table.record();
  const track = views.all(Track).at(-1)?.id;
  return {
    track,
    tracks: [track],
    ambience: [track],
    from: track,
    source: { type: 'track', id: track },
  };
}

async function aPlaylist({ playWithSetup, views }: SetupContext) {
  await playWithSetup('playlist.add');
  return { playlist: views.all(Playlist).at(-1)?.id, tracks: [] };
}

/** Leaves a stunt waiting for an answer. */
async function aProposal(cue: SetupContext) {
  await cue.playWithSetup('stunt.propose');
  return { proposal: cue.views.all(Proposal)[0]?.id };
}

/** For the commands that every table has. One that takes a group gets the largest that there is. */
export const TABLE_SETUPS: Record<string, Setup> = {
  'seat.remove': aGuest,
  'seat.promote': async (cue) => ({ ...(await aGuest(cue)), role: 'gm' }),
  'seat.claim': aFreeSeat,
  'seat.assign': aFreeSeat,
  'actor.side': ({ views, random }) => ({ actor: random.pick(visibleFoes(views)) }),
  'actor.hand': async ({ play, views, random, table }) => {
    const actor = random.pick(visibleFoes(views));
    await play('actor.side', { actor, side: 'party' });
    return { actor, seat: table.seats[1]?.viewer.seat };
  },
  'claim.approve': aClaim,
  'claim.decline': aClaim,
  'link.replace': () => ({ role: 'spectator' }),
  'scene.edit'(cue) {
    const { columns, rows } = stageOf(cue.views);
    const shrunk = (cells: number) => cue.random.between(Math.ceil(cells / 2), cells);
    return { ...theStage(cue), columns: shrunk(columns), rows: shrunk(rows) };
  },
  'scene.align'({ views, random }) {
    const { id, pixelsPerCell } = random.pick(views.all(Picture)) ?? {};
    return { scene: id, pixelsPerCell: (pixelsPerCell ?? 0) + random.between(1, 5) };
  },
  'scene.stage': async ({ play, views }) => {
    await play('scene.add');
    return { scene: views.all(Scene).at(-1)?.id };
  },
  'scene.delete': after('scene.duplicate'),
  'story.backdrop': async (cue) => ({ ...(await aStoryScene(cue)), image: 'backdrop.webp' }),
  'story.present': async (cue) => ({
    ...(await aStoryScene(cue)),
    who: partyMembers(cue.views)[0]?.id,
    present: false,
  }),
  async 'door.use'(cue) {
    const [x, y] = [cue.random.between(0, 9), cue.random.between(0, 9)];
    await cue.play('walls.edit', { ...theStage(cue), add: [[x, y, x + 1, y, 'closed']] });
    return { ...theStage(cue), at: { x: x + 0.5, y } };
  },
  async 'drawing.erase'({ play, views }) {
    await play('drawing.add');
    return { drawing: views.all(Drawing).map(({ id }) => id) };
  },
  async 'drawing.edit'({ play, views }) {
    await play('drawing.add');
    return { drawing: views.all(Drawing).at(-1)?.id };
  },
  'drawing.clear': after('drawing.add', theStage),
  async 'zone.convert'({ play, views }) {
    const points = [2, 5].map((n) => ({ x: n, y: n }));
    await play('drawing.add', { scene: stageOf(views).id, shape: 'rectangle', points });
    return { drawing: views.all(Drawing).at(-1)?.id };
  },
  async 'zone.edit'({ play, views }) {
    await play('zone.add');
    return { zone: views.all(Zone).at(-1)?.id };
  },
  'tokens.move'({ views, random }) {
    const { columns, rows } = stageOf(views);
    // Clear of the far edges, where a large token would not fit.
    const anywhere = () => ({ x: random.between(0, columns - 4), y: random.between(0, rows - 4) });
    return { moves: visibleFoes(views).map((token) => ({ token, to: anywhere() })) };
  },
  'token.adjust': (cue) => ({
    token: aRanger(cue).actor,
    aura: { feet: 10, colour: '#5aa7ff' },
    height: 15,
  }),
  'prop.edit': async (cue) => ({
    edits: [{ prop: (await aCrate(cue)).objects[0]?.id, name: 'Box' }],
  }),
  'prop.stack': async (cue) => ({ props: (await aCrate(cue)).objects.map(({ id }) => id) }),
  'light.edit': aLight,
  'light.switch': aLight,
  'light.carry': ({ views }) => ({ carriers: team(views), preset: 'torch' }),
  'library.add': ({ views }) => ({ image: `picture-${views.all(LibraryPicture).length}.webp` }),
  'library.rename': aLibraryPicture,
  'library.remove': aLibraryPicture,
  'object.lock': aCrate,
  'hp.change': aCrate,
  async 'gimmick.use'({ play, views }) {
    const gimmick = { name: 'Zap', words: 'Sparks fly.', reach: 'all', feet: 30 };
    await play('foe.save', { asNew: true, settings: [], gimmick });
    await play('foe.place', { foe: views.all(CastMember).find((one) => one.gimmick)?.id });
    return { actor: views.all(Actor).find(({ id }) => gimmickOf(views, id))?.id, waive: true };
  },
  'token.hide': ({ views }) => ({ token: visibleFoes(views), hidden: true }),
  'token.remove': ({ views }) => ({ token: visibleFoes(views) }),
  'health.disclose': ({ views }) => ({ actor: visibleFoes(views) }),
  'squad.charge': (cue) => ({ tokens: visibleFoes(cue.views), target: aRanger(cue).actor }),
  async 'squad.attack'({ views, playWithSetup }) {
    await playWithSetup('squad.charge');
    return { actors: visibleFoes(views), target: null, waive: true };
  },
  async 'blow.amend'({ views, playWithSetup }) {
    if (views.all(Hits).length === 0) await playWithSetup('squad.attack');
    return {};
  },
  async 'bots.play'({ views, play }) {
    await play('fight.start');
    const acting = actingCombatant(views)?.members ?? [];
    return { actors: [...acting, ...team(views)], turn: undefined };
  },
  'fight.start': after('fight.end'),
  'fight.end': after('fight.start'),
  'turn.pass': after('fight.start'),
  'actor.act': after('fight.start'),
  'character.import': (cue) => ({
    text: characterFile(cue.table.game.rules, cue.views, aRanger(cue).actor),
  }),
  'dossier.remove-item': after('dossier.add-item', (cue) => ({ ...aRanger(cue), item: 'Rope' })),
  async 'condition.remove'(cue) {
    const [ranger, name] = [aRanger(cue), 'Dizzy'];
    await cue.play('condition.add', { ...ranger, condition: { name, lasts: 'removed' } });
    return { ...ranger, name };
  },
  async 'cast.duplicate'({ play, views }) {
    await play('foe.save');
    return { member: views.all(CastMember)[0]?.id };
  },
  'cast.keep': ({ views }) => ({ actor: visibleFoes(views)[0] }),
  'cast.build': (cue) => ({
    command: {
      type: 'character.import',
      text: characterFile(cue.table.game.rules, cue.views, aRanger(cue).actor),
    },
  }),
  async 'foe.forget'({ play, views }) {
    await play('foe.save');
    return { foe: views.all(CastMember)[0]?.id };
  },
  async 'stunt.propose'(cue) {
    for (const { id } of cue.views.all(Proposal)) await cue.play('stunt.decline', { proposal: id });
    const { actor } = aRanger(cue);
    return { actor, target: actor, dice: '1d6', effect: 'none', cost: 0 };
  },
  'stunt.withdraw': aProposal,
  'stunt.decline': aProposal,
  'roll.forget': after('roll.save', () => ({ name: 'Luck' })),
  'handout.show': after('handout.write'),
  'handout.withdraw': after('handout.write'),
  'handout.delete': after('handout.write'),
  'episode.edit': async (cue) => ({ ...(await anEpisode(cue)), name: 'Renamed' }),
  'episode.delete': anEpisode,
  'episode.add-step': anEpisode,
  async 'episode.edit-step'(cue) {
    const foe = cue.table.game.rules.foes(cue.views)[0]?.id;
    const plan = { type: 'enemies', foe, ...theStage(cue), at: { x: 0, y: 0 } };
    return { ...(await anEpisode(cue)), plan };
  },
  'episode.move-step': async (cue) => ({ ...(await anEpisode(cue)), to: 1 }),
  'episode.remove-step': anEpisode,
  'episode.start': anEpisode,
  'episode.play': anEpisode,
  'episode.cue': aRunningEpisode,
  'episode.stop': aRunningEpisode,
  'handout.add': () => ({ pages: [{ title: 'Lair' }] }),
  'handout.set': after('handout.write'),
  'handout.pin': after('handout.write'),
  async 'handout.unpin'({ playWithSetup, views }) {
    await playWithSetup('handout.pin');
    return { handout: views.all(HandoutPin)[0]?.id };
  },
  async 'handout.move-folder'({ play }) {
    await play('handout.add', { pages: [{ title: 'Lair', folder: 'Places' }] });
    return { from: 'Places' };
  },
  async 'handout.edit'({ play, views }) {
    await play('handout.start', { page: 'shared' });
    const revision = views.get(Handout, SHARED_PAGE)?.revision;
    return { handout: SHARED_PAGE, revision, splices: [[0, 0, 'Clue']] };
  },
  'track.edit': aTrack,
  'track.delete': aTrack,
  'playlist.add': aTrack,
  'playlist.edit': aPlaylist,
  'playlist.delete': aPlaylist,
  'music.play': aTrack,
  async 'music.skip'({ playWithSetup, views }) {
    await playWithSetup('music.play');
    return {
      clip: views.get(Playback, 'playback')?.clips.find(({ channel }) => channel === 'music')?.key,
    };
  },
  'music.set-cue': async (cue) => ({ ...(await aTrack(cue)), cue: 'fight' }),
  'music.set-scene': async (cue) => ({ ...(await aTrack(cue)), ...theStage(cue) }),
  'ambience.set': aTrack,
  'sound.play': aTrack,
  'cheers.fill': aCheerMeter,
  async 'cheers.award'({ playWithSetup }) {
    await playWithSetup('cheers.fill');
    return {};
  },
  async 'poll.start'({ play, views }) {
    await play('broadcast.set', { card: null });
    for (const { id } of views.all(Poll)) await play('poll.remove', { poll: id });
    return { options: ['Left', 'Right'] };
  },
  'poll.end': aPoll,
  'history.undo-own': after('foe.place'),
  'history.undo': after('foe.place', () => ({ step: undefined })),
  async 'history.redo'({ playWithSetup }) {
    await playWithSetup('history.undo');
    return {};
  },
  'history.rewind': () => ({ to: Date.now() }),
};
