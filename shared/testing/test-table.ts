import { applyFrame } from '../engine/frame.ts';
import { changesNothing, decide, timeRecalled, transact } from '../engine/game.ts';
import { liveChangesOf, project } from '../engine/projection.ts';
import { isRefusal } from '../engine/result.ts';
import { Rows } from '../engine/rows.ts';
import { TableState } from '../engine/table-state.ts';
import { ANY } from '../engine/viewer.ts';
import { GAMES } from '../systems/registry.ts';
import { claimSeat } from '../table/core/seats/claim.ts';
import { Seat } from '../table/core/seats/seat.ts';
import { seatPlayer } from '../table/core/seats/seating.ts';
import { Picture } from '../table/map/scenes/picture.ts';
import { setUpTable } from '../table/set-up.ts';
import { addTrack } from '../table/story/music/library.ts';
import { ScriptedRandom } from './random.ts';

/** What a connected client has: the sum of the frames that it was sent. */
export class TestSeat {
  views = new Rows();
  /** Every frame, as it would go over the wire. */
  received: string[] = [];

  constructor(
    readonly table: TestTable,
    readonly viewer,
  ) {
    this.restart();
  }

  restart() {
    for (const [name, rows] of Object.entries(this.views.toJSON()))
      for (const { id } of rows) this.views.set(name, id, null);
    this.receive(project(this.table.game.kinds, this.table.state, this.viewer));
  }

  receive(frame) {
    if (frame.length === 0) return;
    this.received.push(JSON.stringify(frame));
    applyFrame(this.views, JSON.parse(this.received.at(-1)));
  }

  all = (name: string) => this.views.all({ name });
  get = (name: string, id: string) => this.views.get({ name }, id);
  send = (command) => {
    const { game, state, dice } = this.table;
    const time = timeRecalled(game, this.viewer, command);
    const past = time === undefined ? undefined : this.table.stateAt(time).records;
    return this.table.commit(decide(game, state, this.viewer, command, dice, past));
  };

  /** Sends a command that the test needs to succeed. */
  must(command) {
    const result = this.send(command);
    if (!result.ok) throw new Error(`${command.type} was refused: ${result.reason}`);
  }

  /** The newest entry of a type. */
  last = (type: string) => this.all('entry').findLast((entry) => entry.type === type);
}

/** A whole table in memory, without server or store. */
export class TestTable {
  readonly state = new TableState();
  readonly dice = new ScriptedRandom();
  readonly seats: TestSeat[] = [];
  readonly commits = [];
  readonly game;
  readonly gm: TestSeat;
  readonly spectator: TestSeat;

  constructor(system: string, { demo = false, seed = 0 } = {}) {
    this.game = GAMES.get(system);
    this.dice.reseed(seed);
    const secrets = { gm: 'gm-secret', player: 'player-secret', spectator: 'spectator-secret' };
    this.arrange((play) => setUpTable(play, { name: 'Test', demo, secrets }));
    this.gm = this.#seat({ role: 'gm', seat: this.state.records.all(Seat)[0].id });
    this.spectator = this.#seat(ANY.spectator);
  }

  /** Seats a player, who takes an actor if one is given. */
  join(name: string, actor?: string): TestSeat {
    this.arrange((play) => seatPlayer(play, name, `${name}-seat-key-of-16`));
    const seat = this.#seat({ role: 'player', seat: this.state.records.all(Seat).at(-1).id });
    if (actor) seat.must({ type: 'seat.claim', actor });
    return seat;
  }

  /** Asks for a seat from a new device. */
  claim(name: string, key = `another-${name}-seat-key`) {
    return this.commit(
      transact(this.game, this.state, ANY.gm, this.dice, (play) => claimSeat(play, name, key)),
    );
  }

  /** Changes records directly, to set a scene. Gives what `work` gives. */
  arrange(work) {
    let made: unknown;
    this.commit(
      transact(this.game, this.state, ANY.gm, this.dice, (play) => {
        made = work(play);
      }),
    );
    return made;
  }

  /** Gives the stage an uploaded picture. */
  hang(size = { width: 1400, height: 1000, pixelsPerCell: 70 }) {
    const id = this.gm.get('table', 'table').stage;
    const picture = { id, asset: 'map', edition: 'first', origin: { x: 0, y: 0 }, ...size };
    this.arrange(({ tx }) => tx.put(Picture, picture));
  }

  /** Adds a track that lasts a minute, as an upload would. */
  record(name = 'Theme') {
    const file = `file${this.commits.length}.mp3`;
    const upload = { name, file, channel: 'music', duration: 60_000, warning: null };
    return this.arrange((play) => addTrack(play, upload));
  }

  commit(decision) {
    if (isRefusal(decision)) return decision;
    if (changesNothing(decision)) return { ok: true };
    const commit = JSON.parse(JSON.stringify(decision));
    const news = liveChangesOf(this.game, this.state, commit);
    const restarting = this.seats.filter(({ viewer }) => news.restarts(viewer));
    for (const seat of this.seats.filter((one) => !restarting.includes(one))) {
      seat.receive(news.frameFor(news.personal ? seat.viewer : ANY[seat.viewer.role]));
    }
    this.state.apply(commit);
    this.commits.push(commit);
    for (const seat of restarting) seat.restart();
    return { ok: true };
  }

  stateAt(time: number) {
    const state = new TableState();
    for (const commit of this.commits) if (commit.at <= time) state.apply(commit);
    return state;
  }

  /** What a seat would have on joining now. */
  fresh = (seat: TestSeat) => new TestSeat(this, seat.viewer);

  /** The records that undo restores. */
  undoableRecords() {
    const names = this.game.kinds.filter((kind) => !kind.outsideUndo).map((kind) => kind.name);
    return byKindAndId(this.state.records, names);
  }

  #seat(viewer) {
    this.seats.push(new TestSeat(this, viewer));
    return this.seats.at(-1);
  }
}

/** Rows in a form that compares equal whatever order they came in. */
export function byKindAndId(rows: Rows, names = Object.keys(rows.toJSON())) {
  return new Map(
    names.flatMap((name) => rows.all({ name }).map((row) => [`${name} ${row.id}`, row])),
  );
}
