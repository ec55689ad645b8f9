/** "twice" */
export const times = (count: number): string =>
  ['never', 'once', 'twice'][count] ?? `${count} times`;
