import { z } from 'zod';
import type { Index, Kind, Row } from '../../engine/kind.ts';
import type { Refusal } from '../../engine/result.ts';
import type { Play } from '../core/table/system.ts';

/**
 * The fields by which a record names other things. An export follows them to find what else the
 * file needs, and an import replaces them with the new ids and names.
 */
export interface References {
  /** The id of a record of one of these kinds, which the file must hold. */
  id<R extends Row>(...kinds: Kind<string, R, Row>[]): z.ZodType<R['id']>;
  /** An id that several records share and none owns, such as a squad's. */
  group<Id extends string>(): z.ZodType<Id>;
  /** Either a record's id, or the id of something built in, which stays as it is. */
  readonly idOrBuiltIn: z.ZodType<string>;
  /** The target of a link in a text, which the file may lack. */
  link(id: string): string;
  /** The name of an uploaded image. */
  readonly image: z.ZodType<string>;
  /** The name of a track's file. */
  readonly track: z.ZodType<string>;
  /** The hash of an uploaded map. */
  readonly map: z.ZodType<string>;
}

/**
 * How one kind of record goes into a cast file or an episode file, and comes out at another table.
 * `Filed` is its shape in the file.
 */
export interface Portable<R extends Row = Row, Filed extends Row = R> {
  readonly kind: Kind<string, R, Row>;
  /**
   * Checks a record, keeps only the fields that it names, and resets whatever play has changed.
   * Records pass through it on the way out and on the way in.
   */
  schema(to: References): z.ZodType<Filed>;
  /** Finds the records that go with something in the file. By default, that is the one with its id. */
  readonly index?: Index<R, Row>;
  /** What to give the schema for a record, or undefined to leave it out. */
  exported?(play: Play, record: R): Row | undefined;
  /** The most that a table may hold, or with an `index` the most for one key. */
  readonly limit?: { readonly most: number; readonly of: string };
  /** Checks a record against the table, and stores it. By default it is stored as it is. */
  add?(play: Play, record: Filed): Refusal | undefined;
}

/** An entry whose schema gives the stored record, so that a field it lacks is a type error. */
export const portable = <R extends Row>(entry: Portable<R, NoInfer<R>>): Portable => entry;

/** An entry whose shape in the file is not the stored record's. Its `add` makes the records. */
export const portableAs = <R extends Row, Filed extends Row>(
  entry: Portable<R, Filed> & { readonly add: unknown },
): Portable => entry;

/** A name that was stored already. Not all come from a command: a scene's may be a file's name. */
export const labelField = z.string().max(200);
