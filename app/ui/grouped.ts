/** Items under their groups' names, both in the order in which they come. */
export const grouped = <Item extends { readonly group: string }>(items: readonly Item[]) =>
  [...new Set(items.map(({ group }) => group))].map(
    (name) => [name, items.filter(({ group }) => group === name)] as const,
  );
