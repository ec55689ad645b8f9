import { placeFoes, stand } from '../../../table/combat/bestiary/deploy.ts';
import { Health } from '../../../table/combat/health/health.ts';
import { TestTable } from '../../../testing/test-table.ts';
import { listedAbility } from '../rangers/catalogue.ts';
import { recruit } from '../rangers/commands.ts';
import { PREMADES } from '../rangers/premades.ts';
import { ATTRIBUTES, Ranger } from '../rangers/ranger.ts';

const scores = Object.fromEntries(ATTRIBUTES.map((name) => [name, 15]));

/** A morphed hero with +2 in everything and ability score 3, beside a monster of 57 HP. */
export function skirmish(ability = 'fire', minions = []) {
  const table = new TestTable('osr', { seed: 1 });
  const { gm, dice } = table;
  const hero = table.arrange((play) => {
    const id = recruit(play, PREMADES[0], 1);
    const abilities = [listedAbility(ability)];
    play.tx.update(Ranger, id, { rangerScores: scores, abilityScore: 3, morphed: true, abilities });
    play.tx.update(Health, id, { hp: 6, max: 6 });
    stand(play, [id], [[10, 10]]);
    placeFoes(play, 'kilnjaw', [[11, 10]]);
    if (minions.length > 0) placeFoes(play, 'static', minions);
    return id;
  });
  const monster = gm.all('actor').find(({ name }) => name === 'Kilnjaw').id;
  const setHp = (hp) => table.arrange(({ tx }) => tx.update(Health, monster, { hp, max: 57 }));
  setHp(57);
  const player = table.join('Mina', hero);
  dice.next(20, 10, ...(minions.length > 0 ? [1] : []));
  gm.must({ type: 'fight.start' });

  const pass = () => gm.must({ type: 'turn.pass' });
  return {
    table,
    gm,
    dice,
    player,
    hero,
    monster,
    setHp,
    pass,
    hp: (id) => gm.get('health', id).points.hp,
    conditions: (id) => gm.get('conditions', id)?.list.map(({ name }) => name) ?? [],
    act: (action, aim = {}) => player.send({ type: 'actor.act', actor: hero, action, ...aim }),
    foeAct: (action) => gm.send({ type: 'actor.act', actor: monster, action, target: hero }),
    aim: (actor, action, target) =>
      table.game.rules
        .actions(gm.views, actor)
        .find(({ id }) => id === action)
        .aim(target),
    nextRound() {
      const { round } = gm.get('fight', 'fight');
      while (gm.get('fight', 'fight').round === round) pass();
    },
  };
}
