type Topic = 'deleted' | 'imported';

/** Leaves word for the next page that this tab opens. */
export const leaveWord = (topic: Topic, text: string) =>
  sessionStorage.setItem(`rollcall.${topic}`, text);

export function takeWord(topic: Topic): string | null {
  const text = sessionStorage.getItem(`rollcall.${topic}`);
  sessionStorage.removeItem(`rollcall.${topic}`);
  return text;
}
