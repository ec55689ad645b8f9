/** The parts of a table that can be exported alone, and imported at another table. */
export const BUNDLE_KINDS = ['cast', 'episode'] as const;
export type BundleKind = (typeof BUNDLE_KINDS)[number];

/** The answer to importing a cast file or an episode file. */
export interface ImportedBundle {
  readonly kind: BundleKind;
  /** The episode's name, or the name of the table that the cast came from. */
  readonly name: string;
  /** The new records' ids, by the name of their kind. */
  readonly added: Readonly<Record<string, readonly string[]>>;
  /** How many pictures the exporting server had lost. */
  readonly missingPictures: number;
}
