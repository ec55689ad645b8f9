/** In the reader's own language and time zone. */
export const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
export const CALENDAR = new Intl.DateTimeFormat(undefined, {
  dateStyle: 'medium',
  timeStyle: 'short',
});
