const LIST = new Intl.ListFormat('en-GB');

/** "Red, Blue and Pink" */
export const listed = (names: readonly string[]): string => LIST.format(names);

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
