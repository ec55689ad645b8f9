import { Check, Swords } from 'lucide-react';
import { useState } from 'react';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useRules } from '#app/state/system-ui.ts';
import { selectAndLocate, useUiState } from '#app/state/ui-state.ts';
import { Button } from '#app/ui/button.tsx';
import { Select } from '#app/ui/field.tsx';
import { hasActed } from '#shared/table/combat/actions/action.ts';
import { attackableBy } from '#shared/table/combat/health/opponents.ts';
import { chargeTargetOf, groupOf } from '#shared/table/combat/squads/squad.ts';
import { type ActorId, nameOf } from '#shared/table/core/actors/actor.ts';
import { hasFeature } from '#shared/table/core/table/system.ts';
import { listed } from '#shared/table/core/table/wording.ts';
import { tokenOf } from '#shared/table/map/tokens/token.ts';
import styles from './actions.module.css';

/** The selected squad: its members, ticked off as they act, and one button for all their attacks. */
export function SquadSteps({ actor }: { actor: ActorId }) {
  const hasDamage = hasFeature(useRules(), 'damage');
  const selected = useUiState((ui) => ui.selected);
  const members = useViews((views) =>
    groupOf(views, selected).map((id) => ({
      id,
      name: nameOf(views, id),
      acted: hasActed(views, id),
      target: chargeTargetOf(views, id),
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
              onClick={() => selectAndLocate(id)}
            >
              {name}
            </Button>
          </li>
        ))}
      </ul>
      {hasDamage && (
        // Another squad, or a new charge, discards the target that was picked from the list.
        <SquadAttack
          key={members.map(({ id, target }) => `${id} ${target}`).join()}
          members={members}
        />
      )}
    </div>
  );
}

interface Member {
  readonly id: ActorId;
  readonly acted: boolean;
  readonly target: ActorId | undefined;
}

/** The attack goes to the target that is shown beside the button. */
function SquadAttack({ members }: { members: readonly Member[] }) {
  const { character } = useRules();
  const send = useSend();
  const [picked, setPicked] = useState<string>();
  const opponents = useViews((views) => {
    const token = members[0] && tokenOf(views, members[0].id);
    return (token ? attackableBy(views, token) : []).map(({ id, name }) => ({ id, name }));
  });
  const charged = opponents.filter(({ id }) => members.some(({ target }) => target === id));
  const anyone = { value: 'anyone', label: 'Anyone in reach', target: null };
  const split = {
    value: 'split',
    label: listed(charged.map(({ name }) => name)),
    target: undefined,
  };
  const options = [
    anyone,
    ...(charged.length > 1 ? [split] : []),
    ...opponents.map(({ id, name }) => ({ value: String(id), label: name, target: id })),
  ];
  const wanted = picked ?? (charged.length > 1 ? split.value : charged[0]?.id);
  const { value, target } = options.find((option) => option.value === wanted) ?? anyone;
  return (
    <div className={styles.squadAttack}>
      <Select
        label="Whom they attack"
        hideLabel
        options={options}
        value={value}
        onChange={setPicked}
      />
      <Button
        size="small"
        icon={<Swords />}
        data-objected={members.every(({ acted }) => acted)}
        tooltip={`Any who cannot reach the target keep their action. Drag one onto ${character.a} to send them all there.`}
        onClick={() =>
          void send({ type: 'squad.attack', actors: members.map(({ id }) => id), target })
        }
      >
        Attack with all
      </Button>
    </div>
  );
}
