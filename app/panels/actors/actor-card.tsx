import type { PropsWithChildren, ReactNode } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { useRules, useSystem } from '#app/state/system-ui.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Emblem } from '#app/ui/emblem.tsx';
import { Meter } from '#app/ui/meter.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import {
  type Condition,
  conditionsOf,
  isNamed,
} from '#shared/table/combat/conditions/condition.ts';
import { fullness, Health, type HealthView } from '#shared/table/combat/health/health.ts';
import { Hold, holdOf } from '#shared/table/combat/sides/hold.ts';
import { type ActorId, bodyOf, nameOf } from '#shared/table/core/actors/actor.ts';
import { capitalised, quantity } from '#shared/table/core/table/wording.ts';
import styles from './actor-card.module.css';
import type { Face } from './face.ts';

/** An actor's portrait, name and health, or their vehicle's. `note` is shown after their form. */
export function ActorCard({
  face,
  note,
  children,
}: PropsWithChildren<{ face: Face; note?: ReactNode }>) {
  const { Vitals } = useSystem();
  const { id, name, art, colour, emblem, form } = face;
  const body = useViews((views) => bodyOf(views, id));
  const health = useViews((views) => views.get(Health, body));
  const vehicle = useViews((views) => bodyOf(views, id) !== id && nameOf(views, bodyOf(views, id)));
  const state = vehicle ? `In ${vehicle}` : form;
  const down = health?.band === 'down';
  return (
    <div className={styles.card} data-down={down}>
      <Portrait art={art} colour={colour} className={styles.portrait} />
      {children}
      <div className={styles.who}>
        <b>
          {emblem && <Emblem art={emblem} colour={colour} />}
          <span>{name}</span>
        </b>
        <small>
          <span>{down ? 'Knocked out' : state}</span>
          {note && (
            <span>
              {(down || state) && ' · '}
              {note}
            </span>
          )}
        </small>
      </div>
      <div className={styles.meters}>
        {health && <HealthMeter {...health} />}
        <Vitals actor={id} />
      </div>
      <ConditionTags actor={body} />
      <HoldTag actor={id} />
    </div>
  );
}

function HealthMeter(health: HealthView) {
  const { band, points } = health;
  const colour = band === 'reeling' ? 'var(--danger)' : undefined;
  if (points) return <Meter label="HP" value={points.hp} max={points.max} colour={colour} />;
  return <Meter bare label={capitalised(band)} value={fullness(health)} max={1} colour={colour} />;
}

const HOLDING = { seized: 'Holding', carried: 'Carrying', shielded: 'Shielding' };

function HoldTag({ actor }: { actor: ActorId }) {
  const tag = useViews((views) => {
    const [held, holding] = [views.get(Hold, actor), holdOf(views, actor)];
    if (held) return { label: capitalised(held.state), whom: `by ${nameOf(views, held.by)}` };
    return holding && { label: HOLDING[holding.state], whom: nameOf(views, holding.id) };
  });
  if (!tag) return null;
  return (
    <span className={styles.tags}>
      <span>
        <Badge tone="warning">{tag.label}</Badge> {tag.whom}
      </span>
    </span>
  );
}

function timeLeft({ lasts, rounds }: Condition): string | undefined {
  const counted = quantity(rounds, 'round');
  return { 'next-turn': '1 turn', rounds: counted, fight: 'this fight', removed: undefined }[lasts];
}

function ConditionTags({ actor }: { actor: ActorId }) {
  const { conditions = [] } = useRules();
  const held = useViews((views) => conditionsOf(views, actor));
  if (held.length === 0) return null;
  return (
    <span className={styles.tags}>
      {held.map((one) => (
        <span key={one.name}>
          <Badge tone="warning">{one.name}</Badge>{' '}
          {[conditions.find((known) => isNamed(known, one.name))?.effect, timeLeft(one)]
            .filter(Boolean)
            .join(' · ')}
        </span>
      ))}
    </span>
  );
}
