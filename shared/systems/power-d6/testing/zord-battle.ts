import { fight } from './fight.ts';

/** A level-3 ranger with 30 HP, morphed, whose zord has these traits. */
export const pilot = (traits = [], more = {}) => ({
  level: 3,
  morphed: true,
  hp: 60,
  zord: { name: 'Test Zord', body: 'lion', traits },
  ...more,
});

/** The cast in their zords against a grown monster at (14, 8). The first of them has the turn. */
export function zordBattle(cast, { combined = false } = {}) {
  const made = fight({ ...cast, monster: {} });
  const { table, gm, dice, monster } = made;
  const setHp = (id, hp) => table.arrange(({ tx }) => tx.update({ name: 'health' }, id, { hp }));
  setHp(monster.id, 0);
  gm.must({ type: 'monster.fate', actor: monster.id, fate: 'grows' });
  const pilots = Object.keys(cast).map((key) => made[key]);
  for (const { id } of pilots) gm.must({ type: 'actor.act', actor: id, action: 'summon' });
  if (combined) gm.must({ type: 'zords.combine', everyone: true });

  const machine = ({ id }) => ({ id: gm.get('actor', id).aboard });
  const turnOf = ({ id }) => gm.must({ type: 'turn.pass', to: id, waive: true });
  const stand = (who, x, y) =>
    table.arrange(({ tx }) => tx.update({ name: 'token' }, machine(who).id, { cell: { x, y } }));
  stand(pilots[0], combined ? 12 : 13, 8);
  turnOf(pilots[0]);
  dice.next();
  return {
    ...made,
    machine,
    turnOf,
    stand,
    points: (who) => gm.get('health', machine(who).id).points,
    setHp: (who, hp) => setHp(machine(who).id, hp),
    drive: (who, x, y) =>
      who.seat.send({ type: 'token.move', token: machine(who).id, to: { x, y } }),
  };
}

/** Grows the demo's monster and summons every zord. On even seeds they also combine. */
export function goToZordScale(table, seed: number) {
  const { gm } = table;
  const monster = gm.all('enemy').find(({ rank }) => rank === 'monster').id;
  table.arrange((play) => {
    play.tx.update({ name: 'health' }, monster, { hp: 0 });
  });
  // As a part of the arrangement, none of this can be undone by random play.
  table.arrange((play) => {
    play.include({ type: 'monster.fate', actor: monster, fate: 'grows' });
    for (const { id } of gm.all('ranger'))
      for (const action of ['morph', 'summon'])
        play.include({ type: 'actor.act', actor: id, action });
    if (seed % 2 === 0) play.include({ type: 'zords.combine', everyone: true });
  });
  if (gm.all('machine').length === 0) throw new Error('No zord was summoned.');
}
