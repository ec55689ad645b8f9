/** How long an upload may go without a byte getting through. */
export const STALL_SECONDS = 60;

export const STALLED = `The upload stalled: nothing got through for ${STALL_SECONDS} seconds. Check your connection and try again.`;

/** A stored map. Sizes are in bytes. */
export interface StoredMap {
  /** The scenes that show it. For an unused map, those that undo could restore it to. */
  readonly scenes: readonly string[];
  readonly uploadedAt: number;
  readonly bytes: number;
  readonly tileBytes: number;
}

export interface StoredFiles {
  readonly count: number;
  readonly bytes: number;
}

/** What a table takes on the server's disk, in bytes. */
export interface StorageReport {
  /** The largest first. */
  readonly maps: readonly StoredMap[];
  /** The pictures of handouts, portraits, props and the library. */
  readonly images: StoredFiles;
  readonly tracks: StoredFiles;
  /** Only the history that has moved to files. The most recent is in the store. */
  readonly historyBytes: number;
  /** Uploads that only the table's history refers to. */
  readonly unused: {
    readonly maps: readonly StoredMap[];
    readonly images: StoredFiles;
    readonly tracks: StoredFiles;
    /** Changes whenever the set of unused uploads does. */
    readonly version: string;
  };
  /** The table's uploads, without tiles, and their limit. */
  readonly uploads: { readonly bytes: number; readonly most: number };
  /** What the server's quota still allows, or null if it has none. */
  readonly serverRoom: number | null;
}

/** The answer to the upload of a track. */
export interface TrackAdded {
  readonly track: string;
  readonly name: string;
  /** In milliseconds. */
  readonly duration: number;
  /** Says which browsers cannot play it, if there are any. */
  readonly warning: string | null;
}
