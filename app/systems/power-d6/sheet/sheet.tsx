import { clsx } from 'clsx';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { DossierSections } from '#app/panels/dossier/dossier-sections.tsx';
import { Emblem } from '#app/ui/emblem.tsx';
import { Meter } from '#app/ui/meter.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { formulaOf } from '#shared/dice/pool.ts';
import type { Views } from '#shared/engine/kind.ts';
import { checkPool } from '#shared/systems/power-d6/checks/check.ts';
import { guardOf } from '#shared/systems/power-d6/combat/fighter.ts';
import { colourOf, Ranger, speedOf } from '#shared/systems/power-d6/rangers/ranger.ts';
import { type ActorId, nameOf } from '#shared/table/actors/actor.ts';
import { emblemOf, helmetOf } from '#shared/table/actors/colours.ts';
import { Health } from '#shared/table/health/health.ts';
import { controls } from '#shared/table/seats/seat.ts';
import { capitalised } from '#shared/table/wording.ts';
import { Energy } from '../energy.tsx';
import { LatestRoll } from './latest-roll.tsx';
import { Powers } from './powers.tsx';
import { Progress } from './progress.tsx';
import styles from './sheet.module.css';
import { SkillLists } from './skill-lists.tsx';

function factsOf(views: Views, actor: ActorId) {
  const ranger = views.get(Ranger, actor);
  if (!ranger) return undefined;
  const { dodge, defense } = guardOf(views, actor);
  const dice = formulaOf({ ...checkPool(views, ranger, ''), parts: [] });
  return {
    ranger,
    name: nameOf(views, actor),
    health: views.get(Health, actor)?.points,
    scores: { Dice: dice, Dodge: dodge, Defense: defense, Speed: `${speedOf(ranger)} ft` },
  };
}

const OWN_ROLLS = ['check.rolled', 'ranger.levelled'];

/** With `printed`, the sheet is all that the browser prints. */
export function Sheet({ actor, printed }: { actor: ActorId; printed?: boolean }) {
  const { viewer } = useSeat();
  const facts = useViews((views) => factsOf(views, actor));
  const mine = useViews((views) => controls(views, viewer, actor));
  if (!facts) return null;
  const { ranger, name, health, scores } = facts;
  const colour = colourOf(ranger);
  return (
    <article
      aria-label={`${name}’s sheet`}
      className={clsx(styles.sheet, printed && styles.printed)}
      style={{ '--ranger': colour, '--helmet': `url(${helmetOf(ranger.colour)})` }}
    >
      <header>
        <Portrait art={ranger.portrait} colour={colour} size={64} />
        <div>
          <h2>{name}</h2>
          <p>
            <Emblem art={emblemOf(ranger.colour)} /> {capitalised(ranger.colour)} Ranger · Level{' '}
            {ranger.level}
          </p>
        </div>
      </header>
      <section className={styles.vitals}>
        <dl>
          {Object.entries(scores).map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {health && <Meter label="HP" value={health.hp} max={health.max} />}
        <Energy actor={actor} />
        <Progress ranger={ranger} mine={mine} />
      </section>
      <Powers ranger={ranger} />
      <SkillLists ranger={ranger} mine={mine} />
      <DossierSections actor={actor} />
      <LatestRoll actor={actor} types={OWN_ROLLS} className={styles.latest} />
    </article>
  );
}
