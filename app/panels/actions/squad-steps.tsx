import { Check } from 'lucide-react';
import { useViews } from '#app/connection/use-views.ts';
import { seek, select } from '#app/table/focus.ts';
import { Button } from '#app/ui/button.tsx';
import { hasActed } from '#shared/table/actions/action.ts';
import { type ActorId, nameOf } from '#shared/table/actors/actor.ts';
import { actingCombatant } from '#shared/table/fight/fight.ts';
import styles from './actions.module.css';

/** The members of the acting squad, ticked off as they act. */
export function SquadSteps({ actor }: { actor: ActorId }) {
  const members = useViews((views) =>
    (actingCombatant(views)?.members ?? []).map((id) => ({
      id,
      name: nameOf(views, id),
      acted: hasActed(views, id),
    })),
  );
  if (members.length < 2) return null;
  return (
    <ul aria-label="Squad" className={styles.squad}>
      {members.map(({ id, name, acted }) => (
        <li key={id}>
          <Button
            size="small"
            variant="quiet"
            icon={acted && <Check role="img" aria-label="Has acted:" />}
            aria-pressed={id === actor}
            onClick={() => {
              select([id]);
              seek(id);
            }}
          >
            {name}
          </Button>
        </li>
      ))}
    </ul>
  );
}
