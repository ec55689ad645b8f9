import { sure } from '../../engine/kind.ts';
import { deploy } from '../../table/combat/bestiary/deploy.ts';
import { removeOrphans } from '../../table/core/actors/removal.ts';
import { houseRulesCommand } from '../../table/core/house-rules/commands.ts';
import type { Play, System } from '../../table/core/table/system.ts';
import { MAPS } from '../../table/map/scenes/maps.ts';
import { stageOf } from '../../table/map/scenes/scene.ts';
import { addRanger, crewCommands, sheets } from './crew/commands.ts';
import { CreationRoll } from './crew/creation.ts';
import { PREMADES } from './crew/premades.ts';
import { Ranger } from './crew/ranger.ts';
import { DEFAULT_RULINGS, HouseRules, rulingsForm } from './house-rules.ts';
import { highPointRules } from './rulebook.ts';
import { sceneCommands } from './scene/commands.ts';
import { Counter } from './scene/counter.ts';
import { Extra, FIGURES } from './scene/extras.ts';
import { testCommands } from './tests/commands.ts';

/** A space opera of tests and talents, with no combat rules. */
export const highPoint = {
  ...highPointRules,
  kinds: [HouseRules, Ranger, CreationRoll, Extra, Counter],
  commands: [
    houseRulesCommand(HouseRules, rulingsForm),
    ...crewCommands,
    ...testCommands,
    ...sceneCommands,
  ],
  sheets,
  firstMap: MAPS.station,

  setUp(play, { demo }) {
    play.tx.put(HouseRules, { id: 'house-rules', rulings: DEFAULT_RULINGS });
    if (demo) setUpDemo(play);
  },

  spawn({ tx }, { art, numbers }, actors) {
    for (const id of actors) tx.put(Extra, { id, art, rating: sure(numbers[0]).value });
  },

  reconcile: (play) => removeOrphans(play, Ranger, Extra),
} satisfies System;

/** A cargo inspection. The smuggler is stalling, and something is hiding in the freight. */
function setUpDemo(play: Play): void {
  for (const design of PREMADES) addRanger(play, design);
  const { id: scene, entrance } = stageOf(play.truth);
  for (const [n, figure] of FIGURES.entries()) {
    const near = { x: entrance.x + 4 + n, y: entrance.y - 1 + n };
    deploy(play, figure, { scene, near, hidden: figure.id === 'alien' });
  }
  play.tx.put(Counter, { id: play.newId<'counter'>(), name: 'Minutes to launch', value: 5 });
}
