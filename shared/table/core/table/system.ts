import type { z } from 'zod';
import type { Command } from '../../../engine/command.ts';
import type { Context } from '../../../engine/context.ts';
import type { Id } from '../../../engine/id.ts';
import type { Kind, Views } from '../../../engine/kind.ts';
import type { Refusal } from '../../../engine/result.ts';
import type { Feature } from './feature.ts';

export interface Art {
  /** The URL of a picture. */
  readonly art: string;
  /** The id of the `Artwork` that replaces it, once someone has uploaded that. */
  readonly artwork?: string;
}

/** Something that runs out, in a game that has no hit points of its own. */
export interface FigureBar {
  readonly name: string;
  readonly value: number;
  readonly max: number;
  /** A CSS colour that a canvas can read too. */
  readonly colour: string;
}

/** How an actor looks right now. */
export interface Figure extends Art {
  /** A CSS colour. */
  readonly colour: string;
  readonly emblem: string | null;
  /** In a word: "Civilian", "Soldier". Empty if there is nothing to say. */
  readonly form: string;
  /** The art is a mask, which covers an uploaded portrait too. */
  readonly masked?: boolean;
  /** The bars that the viewer may read, which a token shows. */
  readonly bars?: readonly FigureBar[];
}

/** What a game can do without: hit points and hits, and bots with their forecasts. */
export type OptionalFeature = 'damage' | 'bots';

/**
 * The part of a game that browsers run too. It reads only views, so it cannot leak a secret.
 * The map and combat layers add their own members, each in its `rules.ts`.
 */
export interface Rulebook {
  readonly id: string;
  readonly name: string;
  /** What it calls a player's character: "ranger", "a ranger", "rangers". */
  readonly character: { readonly one: string; readonly a: string; readonly many: string };
  /** The optional features that it has. */
  readonly features: readonly OptionalFeature[];
  figure(views: Views, actor: Id<'actor'>): Figure;
  /** The game's part of a character file, if the actor has a sheet and all of it is in view. */
  sheet(views: Views, actor: Id<'actor'>): object | undefined;
  /** What `@name` means in a typed roll, by the name in lower case without spaces. */
  values?(views: Views, actor: Id<'actor'>): Readonly<Record<string, number>>;
}

export const hasFeature = (rules: Rulebook, feature: OptionalFeature): boolean =>
  rules.features.includes(feature);

/** How a game reads back what its rulebook's `sheet` wrote in a character file. */
export interface SheetFormat<Sheet = unknown> {
  /** Strict, so that a misspelt field is named, and with a bound on everything. */
  readonly schema: z.ZodType<Sheet>;
  /** The parts of a character that can have their own `Artwork`, which a file carries too. */
  readonly artwork?: readonly string[];
  /** Every actor has a sheet, and not only characters. Sheets then travel in episode files. */
  readonly forEveryone?: boolean;
  /** Writes the game's own records for the imported character. */
  restore(play: Play, actor: Id<'actor'>, sheet: Sheet): Refusal | undefined;
}

/** A whole game. Its records about an actor take that actor's id, and are removed with the actor. */
export interface System extends Rulebook, Feature {
  readonly kinds: readonly Kind[];
  readonly commands: readonly Command<System>[];
  readonly sheets: SheetFormat;
  /** What its own records must fit in an imported table, by the name of their kind. */
  readonly importLimits?: Readonly<Record<string, z.ZodType>>;
  /** Writes the game's own records for a new table, and the cast of a demo. */
  setUp(play: Play, options: { readonly demo: boolean }): void;
}

/** What a command reads and writes. */
export type Play = Context<System>;
