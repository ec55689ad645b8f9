import { z } from 'zod';
import type { Kind, Row } from '../../engine/kind.ts';
import { parseInput } from '../../engine/parse-input.ts';
import { type Refusal, refuse } from '../../engine/result.ts';
import { idField, imageField } from '../core/table/command.ts';
import type { Play } from '../core/table/system.ts';
import { checkCopies } from '../map/scenes/contents.ts';
import { fileField } from '../story/music/fields.ts';
import type { Portable, References } from './portable.ts';

/** Records by the name of their kind. */
export type Records = Readonly<Record<string, readonly Row[]>>;

/** A part of a table that can leave it: records, and the uploads that they name. */
export interface Bundle {
  readonly ok: true;
  readonly records: Records;
  /** Each image's name in the records, by its name where it is copied from. */
  readonly images: ReadonlyMap<string, string>;
  /** The same, for the files of tracks. */
  readonly tracks: ReadonlyMap<string, string>;
  readonly maps: ReadonlySet<string>;
}

/** The records of one kind in a bundle, which that kind's schema has checked. */
export const rowsOf = <R extends Row>(records: Records, kind: Kind<string, R, Row>): readonly R[] =>
  (records[kind.name] ?? []) as readonly R[];

/** What becomes of each id and name. */
interface Renaming {
  /** `kinds` is empty if the id need not be a record's. */
  id(id: string, kinds: readonly Kind[]): string | undefined;
  idOrBuiltIn(id: string): string;
  link(id: string): string;
  image(name: string): string;
  track(file: string): string;
}

const hashField = z.string().regex(/^[0-9a-f]{64}$/);

/** Makes references that rename as they parse, and that note each upload they meet. */
function referencesFor(renaming: Renaming) {
  const [images, tracks] = [new Map<string, string>(), new Map<string, string>()];
  const maps = new Set<string>();
  const renamedIn = (names: Map<string, string>, type: 'image' | 'track') => (name: string) => {
    const renamed = names.get(name) ?? renaming[type](name);
    names.set(name, renamed);
    return renamed;
  };
  const idOf = <Id extends string>(kinds: readonly Kind[]) =>
    z
      .string()
      .max(64)
      .transform((id) => renaming.id(id, kinds))
      .pipe(z.custom<Id>(Boolean, 'It belongs to something that the file does not hold.'));
  const to: References = {
    id: (...kinds) => idOf(kinds),
    group: () => idOf([]),
    idOrBuiltIn: idField().transform(renaming.idOrBuiltIn),
    link: renaming.link,
    image: imageField.transform(renamedIn(images, 'image')),
    track: fileField.transform(renamedIn(tracks, 'track')),
    map: hashField.transform((hash) => {
      maps.add(hash);
      return hash;
    }),
  };
  return { to, uploads: { images, tracks, maps } };
}

const faultIn = (kind: Kind, place: string, { reason, field }: Refusal) =>
  `${reason} See ${[kind.name, place, ...(field?.split('.') ?? [])].join(' › ')}.`;

const invalid = (kind: Kind, index: number, fault: Refusal) =>
  refuse(`The file is not valid. ${faultIn(kind, `item ${index + 1}`, fault)}`);

/**
 * Gathers the records with these ids and all that they need. Links are followed one step, so that an
 * episode brings what its pages mention and not the whole campaign.
 */
export function gatherBundle(
  play: Play,
  portables: readonly Portable[],
  ids: readonly string[],
): Bundle | Refusal {
  const { tx } = play;
  const [wanted, linked] = [new Set(ids), new Set<string>()];
  const noting = (set: Set<string>) => (id: string) => {
    set.add(id);
    return id;
  };
  const { to, uploads } = referencesFor({
    id: noting(wanted),
    idOrBuiltIn: noting(wanted),
    link: noting(linked),
    image: (name) => name,
    track: (file) => file,
  });
  const parts = portables.map((one) => ({
    ...one,
    schema: one.schema(to),
    rows: new Map<string, Row>(),
  }));

  /** Iterating a set also visits the ids that parsing adds to it. */
  function gatherWanted(): Refusal | undefined {
    for (const id of wanted)
      for (const { kind, index, exported, schema, rows } of parts)
        for (const stored of index ? tx.find(index, id) : [tx.get(kind, id) ?? []].flat()) {
          if (rows.has(stored.id)) continue;
          const record = exported ? exported(play, stored) : stored;
          if (!record) continue;
          const parsed = parseInput(schema, record);
          if (!parsed.ok)
            return refuse(`This cannot be exported. ${faultIn(kind, stored.id, parsed)}`);
          rows.set(stored.id, parsed.value);
        }
    return undefined;
  }

  const refusal = gatherWanted();
  for (const id of linked) wanted.add(id);
  const filled = () => parts.filter(({ rows }) => rows.size > 0);
  return (
    refusal ??
    gatherWanted() ?? {
      ok: true,
      records: Object.fromEntries(
        filled().map(({ kind, rows }) => [kind.name, [...rows.values()]]),
      ),
      ...uploads,
    }
  );
}

/** Checks the records of an untrusted file, and gives them and their uploads new ids and names. */
export function readBundle(
  portables: readonly Portable[],
  records: Records,
  fresh: { id(): string; image(): string; track(file: string): string },
): Bundle | Refusal {
  const held = new Map(
    Object.entries(records).map(([kind, rows]) => [kind, new Set(rows.map(({ id }) => id))]),
  );
  const stranger = [...held.keys()].find((name) =>
    portables.every(({ kind }) => kind.name !== name),
  );
  if (stranger !== undefined)
    return refuse(`The file holds “${stranger.slice(0, 40)}”, which cannot be imported.`);

  const newIds = new Map<string, string>();
  function renamed(id: string): string {
    const newId = newIds.get(id) ?? fresh.id();
    newIds.set(id, newId);
    return newId;
  }
  const ifHeld = (id: string) => ([...held.values()].some((ids) => ids.has(id)) ? renamed(id) : id);
  const { to, uploads } = referencesFor({
    id: (id, kinds) =>
      kinds.length === 0 || kinds.some(({ name }) => held.get(name)?.has(id))
        ? renamed(id)
        : undefined,
    idOrBuiltIn: ifHeld,
    link: ifHeld,
    image: fresh.image,
    track: fresh.track,
  });

  const checked: Record<string, Row[]> = {};
  for (const { kind, schema } of portables) {
    const rows = records[kind.name] ?? [];
    if (rows.length > (held.get(kind.name)?.size ?? 0))
      return refuse(`The file has two of “${kind.name}” with one id.`);
    const parsed = parseInput(z.array(schema(to)), rows);
    if (!parsed.ok) {
      const [place, ...path] = parsed.field?.split('.') ?? [];
      const fault = { ...parsed, field: path.join('.') || undefined };
      return invalid(kind, Number(place), fault);
    }
    checked[kind.name] = parsed.value;
  }
  return { ok: true, records: checked, ...uploads };
}

/** Adds what `readBundle` has checked to a table, in the order of `portables`. */
export function addBundle(
  play: Play,
  portables: readonly Portable[],
  records: Records,
): Refusal | undefined {
  for (const one of portables) {
    const rows = records[one.kind.name] ?? [];
    const full = checkRoom(play, one, rows);
    if (full) return full;
    for (const [n, record] of rows.entries()) {
      const refusal = one.add ? one.add(play, record) : void play.tx.put(one.kind, record);
      if (refusal) return refusal.field ? invalid(one.kind, n, refusal) : refusal;
    }
  }
  return checkCopies(play);
}

function checkRoom({ tx }: Play, { kind, index, limit }: Portable, rows: readonly Row[]) {
  if (!limit || rows.length === 0) return undefined;
  const most = `${limit.most.toLocaleString('en')} ${limit.of}`;
  if (!index)
    return tx.all(kind).length + rows.length > limit.most
      ? refuse(`A table holds at most ${most}, and the file has ${rows.length}. Delete some first.`)
      : undefined;
  const counts = new Map<string, number>();
  for (const key of rows.flatMap((row) => index.keys(row)))
    counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts.values()].some((count) => count > limit.most)
    ? refuse(`The file has more than ${most}.`)
    : undefined;
}
