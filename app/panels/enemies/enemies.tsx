import { Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import cast from '#app/panels/cast/cast.module.css';
import { MemberForm } from '#app/panels/cast/member-form.tsx';
import { PlaceButton, type Placing, usePlacing } from '#app/panels/cast/placing.tsx';
import { useSystem } from '#app/state/system-ui.ts';
import { useUnit } from '#app/state/use-unit.ts';
import { IconButton } from '#app/ui/button.tsx';
import { NumberField } from '#app/ui/field.tsx';
import { grouped } from '#app/ui/grouped.ts';
import { clamp } from '#shared/geometry/box.ts';
import { describeGimmick, listGimmicks } from '#shared/table/combat/actions/gimmick.ts';
import {
  asMember,
  bestiaryOf,
  type Foe,
  MOST_IN_A_SQUAD,
} from '#shared/table/combat/bestiary/bestiary.ts';
import { newMember } from '#shared/table/combat/bestiary/member.ts';
import { wordsOf } from '#shared/table/combat/fight/turn-order.ts';
import { hasFeature } from '#shared/table/core/table/system.ts';
import { FormDialog } from '../forms/form-dialog.tsx';
import styles from './enemies.module.css';

const UNSET_NUMBERS = 'Numbers that you leave alone follow the game’s own.';

export function Enemies() {
  const { rules, Recruits } = useSystem();
  const { aFoe } = wordsOf(rules);
  const foes = useViews((views) =>
    bestiaryOf(rules, views).filter(
      (foe) => asMember(foe).side === 'foes' || foe.id === foe.member?.base,
    ),
  );
  const placing = usePlacing();

  return (
    <div className={cast.panel}>
      <p>
        Drag {aFoe} onto the map, or pick one and press where it arrives. By keyboard, pick one and
        use the arrows and Enter.
      </p>
      {placing.hiddenSwitch}
      <FormDialog title={aFoe.replace(/^an?/, 'New')} description={UNSET_NUMBERS} icon={<Plus />}>
        {(close) => <MemberForm member={newMember('', '')} onDone={close} />}
      </FormDialog>
      {grouped(foes).map(([group, listed]) => {
        const [first] = listed;
        return (
          <section key={group}>
            <h3>
              {group}{' '}
              {hasFeature(rules, 'damage') && first?.member?.base !== null && (
                <small className={styles.suggested}>
                  {first?.suggested} suggested for this party
                </small>
              )}
            </h3>
            <ul>
              {listed.map((foe) => (
                <FoeRow key={foe.id} foe={foe} placing={placing} />
              ))}
            </ul>
          </section>
        );
      })}
      {Recruits && <Recruits />}
    </div>
  );
}

function FoeRow({ foe, placing }: { foe: Foe; placing: Placing }) {
  const member = asMember(foe);
  const [chosen, setCount] = useState<number>();
  const count = member.unique ? 1 : (chosen ?? clamp(foe.suggested, 1, foe.count));
  const { held, hold } = placing;
  const unit = useUnit();
  return (
    <li className={styles.foe}>
      <PlaceButton foe={{ ...foe, count }} placing={placing}>
        {foe.numbers
          .slice(0, 3)
          .map(({ id, label, value }) => (id === 'max-hp' ? `${value} HP` : `${label} ${value}`))
          .join(' · ')}
      </PlaceButton>
      {!member.unique && (
        <NumberField
          label={`How many: ${foe.name}`}
          hideLabel
          className={styles.count}
          min={1}
          max={MOST_IN_A_SQUAD}
          value={count}
          onChange={(many) => {
            setCount(many);
            if (held?.id === foe.id) hold({ ...held, count: many });
          }}
        />
      )}
      <FormDialog
        title={`Edit ${foe.name}`}
        description={
          member.unique ? UNSET_NUMBERS : `For those you place from now on. ${UNSET_NUMBERS}`
        }
        trigger={
          <IconButton
            className={styles.edit}
            size="small"
            label={`Edit ${foe.name}`}
            icon={<Pencil />}
          />
        }
      >
        {(close) => <MemberForm member={member} onDone={close} />}
      </FormDialog>
      {[...listGimmicks(member).entries()].map(([n, gimmick]) => (
        <small key={n} className={styles.gimmick}>
          <b>{gimmick.name}.</b> {describeGimmick(gimmick, unit)}
        </small>
      ))}
    </li>
  );
}
