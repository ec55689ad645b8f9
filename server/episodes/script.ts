import { Context } from '#shared/engine/context.ts';
import { type Decision, decide, type Game, transact } from '#shared/engine/game.ts';
import { type Kind, type Row, sure } from '#shared/engine/kind.ts';
import { isRefusal } from '#shared/engine/result.ts';
import { TableState } from '#shared/engine/table-state.ts';
import { ANY } from '#shared/engine/viewer.ts';
import type { CommandMessage } from '#shared/systems/registry.ts';
import { CastMember } from '#shared/table/combat/bestiary/member.ts';
import type { System } from '#shared/table/core/table/system.ts';
import type { MapId } from '#shared/table/map/scenes/maps.ts';
import { Scene } from '#shared/table/map/scenes/scene.ts';
import { setUpTable } from '#shared/table/set-up.ts';
import { Handout } from '#shared/table/story/handouts/handout.ts';
import {
  linkTargets,
  linkTo,
  REFERENCE,
  referenceReader,
} from '#shared/table/story/handouts/references.ts';
import { RunningOrder } from '#shared/table/story/running-order/running-order.ts';
import { newSecrets, systemRandom } from '../rooms/random.ts';

type Fields<Type> = Omit<Extract<CommandMessage, { type: Type }>, 'type'>;
type Plan = Fields<'episode.add-step'>['plan'];

/** Prepares an episode as a GM would, with ordinary commands, at a table that is only in memory. */
export class Script {
  readonly state = new TableState();
  /** The id of the running order. */
  readonly order: string;
  readonly #pages: { handout: string; title: string; text: string }[] = [];

  constructor(
    readonly game: Game<System>,
    readonly name: string,
  ) {
    const table = { name, demo: false, secrets: newSecrets() };
    this.#apply(
      transact(game, this.state, ANY.gm, systemRandom, (play) => setUpTable(play, table)),
    );
    this.order = this.#add(RunningOrder, { type: 'episode.add', name });
  }

  /** Throws if the command is refused. */
  send(command: CommandMessage): void {
    this.#apply(decide(this.game, this.state, ANY.gm, command, systemRandom), command.type);
  }

  cast(member: Fields<'cast.save'>): string {
    return this.#add(CastMember, { type: 'cast.save', ...member });
  }

  /** Adds a story scene, with some of the cast present. */
  story(name: string, backdrop: string, present: readonly string[] = []): string {
    const scene = this.#add(Scene, { type: 'story.add', name, backdrop });
    for (const who of present) this.send({ type: 'story.present', scene, who });
    return scene;
  }

  map(name: string, map: MapId, edits: Omit<Fields<'scene.edit'>, 'scene'> = {}): string {
    const scene = this.#add(Scene, { type: 'scene.add', map });
    this.send({ type: 'scene.edit', scene, name, ...edits });
    return scene;
  }

  /** Adds a page of Markdown to the episode's folder. It is exported if a step, a pin or a step's page names it. */
  page(title: string, text: string): string {
    const pages = [{ title, folder: this.name }];
    const handout = this.#add(Handout, { type: 'handout.add', pages });
    this.#pages.push({ handout, title, text: text.trim() });
    return handout;
  }

  /** Adds a step that takes the party to a scene. */
  go(scene: string): void {
    this.#step({ type: 'scene', scene });
  }

  /** Adds a page, and a step that opens it for the GM. */
  read(title: string, text: string): void {
    this.#step({ type: 'page', page: this.page(title, text) });
  }

  /** Adds a page, and a step that shows it to everyone. */
  show(title: string, text: string): void {
    this.#step({ type: 'page', page: this.page(title, text), show: true });
  }

  /** Adds a step that brings on a foe or a member of the cast. */
  enemies(plan: Omit<Extract<Plan, { type: 'enemies' }>, 'type'>): void {
    this.#step({ type: 'enemies', ...plan });
  }

  /** Writes the pages. Their links become ids, so a page of the same name at the GM's table cannot take one. */
  finish(): void {
    const { truth } = new Context(this.game, this.state, ANY.gm, systemRandom);
    const read = referenceReader(linkTargets(truth, true));
    for (const page of this.#pages) {
      const text = page.text.replace(REFERENCE, (written, inside: string) => {
        const reference = read(inside);
        if (reference.type === 'text') throw new Error(`${page.title}: ${written} leads nowhere.`);
        return reference.type === 'link' ? linkTo(reference.target, reference.label) : written;
      });
      this.send({ type: 'handout.write', ...page, text });
    }
  }

  #step(plan: Plan): void {
    this.send({ type: 'episode.add-step', order: this.order, plan });
  }

  /** Sends a command that adds one record of a kind, and gives its id. */
  #add(kind: Kind<string, Row, Row>, command: CommandMessage): string {
    this.send(command);
    return sure(this.state.records.all(kind).at(-1)).id;
  }

  #apply(decision: Decision, type = 'Setting up'): void {
    if (isRefusal(decision)) throw new Error(`${type} was refused: ${decision.reason}`);
    this.state.apply(decision);
  }
}
