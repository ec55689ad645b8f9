/** How a sheet's value is named after `@`: "Martial Arts" is `martialarts`. */
export const valueName = (label: string): string => label.replace(/[^\p{L}\d]/gu, '').toLowerCase();
