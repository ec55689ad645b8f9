export const LONGEST_NAME = 40;

const LIST = new Intl.ListFormat('en-GB');

/** "Red, Blue and Pink" */
export const listed = (names: readonly string[]): string => LIST.format(names);

/** "1 track", "1,200 tracks" */
export const quantity = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** `wanted` if it is free, or else the first free name of "`stem` 2", "`stem` 3"… */
export function freeName(
  wanted: string,
  isTaken: (name: string) => boolean,
  stem = wanted,
): string {
  let name = wanted;
  for (let n = 2; isTaken(name); n++) name = `${stem} ${n}`;
  return name;
}

/** "12 kB", "3.4 MB" or "20 GB", in the units of 1,024 that the limits use. */
export function fileSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  if (kilobytes < 1000) return `${kilobytes} kB`;
  const megabytes = bytes / 1024 ** 2;
  const [amount, unit] = megabytes < 1000 ? [megabytes, 'MB'] : [megabytes / 1024, 'GB'];
  return `${Number(amount.toFixed(1))} ${unit}`;
}

/** "3:07" or "1:03:07", rounded down. */
export function durationText(ms: number): string {
  const total = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const [first, ...rest] = [...(hours > 0 ? [hours] : []), minutes, total % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, '0'))].join(':');
}
