import { valueName } from '../../../dice/formula/value-name.ts';
import type { Views } from '../../../engine/kind.ts';
import type { ActorId } from '../../../table/actors/actor.ts';
import { rulingsOf } from '../house-rules.ts';
import { Ranger, skillOf } from './ranger.ts';

/** Every skill, the level and the energy. */
export function sheetValues(views: Views, actor: ActorId): Record<string, number> {
  const ranger = views.get(Ranger, actor);
  if (!ranger) return {};
  const { combatSkills, otherSkills } = rulingsOf(views);
  const skills = [...combatSkills, ...otherSkills].map((skill) => [
    valueName(skill),
    skillOf(ranger, skill).value,
  ]);
  return { ...Object.fromEntries(skills), level: ranger.level, energy: ranger.energy };
}
