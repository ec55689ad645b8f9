import { tabShelf } from './shelf.ts';

type Topic = 'deleted' | 'imported' | 'news';

/** Leaves word for the next page that this tab opens. */
export const leaveWord = (topic: Topic, text: string) => tabShelf.set(`rollcall.${topic}`, text);

export function takeWord(topic: Topic): string | undefined {
  const text = tabShelf.get(`rollcall.${topic}`);
  tabShelf.set(`rollcall.${topic}`);
  return text;
}

/** Loads the table afresh, and then says why. */
export function reloadWith(news: string): void {
  leaveWord('news', news);
  location.reload();
}
