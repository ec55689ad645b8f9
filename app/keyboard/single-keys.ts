import { browserShelf } from '#app/entrance/shelf.ts';

const ITEM = 'rollcall.single-keys';

/** Whether a lone letter, digit or sign is a shortcut. Speech input sets those off by accident. */
export const singleKeysAllowed = () => browserShelf.get(ITEM) !== 'off';

export const allowSingleKeys = (allowed: boolean) =>
  browserShelf.set(ITEM, allowed ? undefined : 'off');

export const isSingleKey = ({ key, ctrlKey, metaKey }: KeyboardEvent) =>
  /^\S$/u.test(key) && !ctrlKey && !metaKey;
