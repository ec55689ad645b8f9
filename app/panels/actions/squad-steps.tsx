import { Check, Swords } from 'lucide-react';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { seek, select, useFocus } from '#app/table/focus.ts';
import { Button } from '#app/ui/button.tsx';
import { hasActed } from '#shared/table/actions/action.ts';
import { type ActorId, nameOf } from '#shared/table/actors/actor.ts';
import { groupOf } from '#shared/table/squads/squad.ts';
import styles from './actions.module.css';

/** The selected squad: its members, ticked off as they act, and one button for all their attacks. */
export function SquadSteps({ actor }: { actor: ActorId }) {
  const send = useSend();
  const selected = useFocus((focus) => focus.selected);
  const members = useViews((views) =>
    groupOf(views, selected).map((id) => ({
      id,
      name: nameOf(views, id),
      acted: hasActed(views, id),
    })),
  );
  if (members.length < 2) return null;
  return (
    <div className={styles.squad}>
      <ul className="sideways" aria-label="Squad">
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
      <Button
        size="small"
        icon={<Swords />}
        data-objected={members.every(({ acted }) => acted)}
        tooltip="Each attacks whoever it can reach. Drag one onto a ranger to send them all there."
        onClick={() => void send({ type: 'squad.attack', actors: members.map(({ id }) => id) })}
      >
        Attack with all
      </Button>
    </div>
  );
}
