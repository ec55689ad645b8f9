import { TestTable } from './test-table.ts';

/** A game's demo, at which Mina plays `actor`, Theo plays `other`, and Late has nobody. */
export function seatedDemo(system = 'power-d6', seed = 0) {
  const table = new TestTable(system, { demo: true, seed });
  const { gm, spectator } = table;
  const [actor, other] = gm
    .all('actor')
    .filter(({ side }) => side === 'party')
    .map(({ id }) => id);
  const [mina, theo] = [table.join('Mina', actor), table.join('Theo', other)];
  table.join('Late');
  return { table, gm, spectator, mina, theo, actor, other };
}
