import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { useSystem } from '#app/systems/system-ui.ts';
import { pickUp, putDown, useFocus } from '#app/table/focus.ts';
import { NumberField, Switch } from '#app/ui/field.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { FOE_COLOUR } from '#shared/table/actors/colours.ts';
import { type Foe, MOST_IN_A_SQUAD } from '#shared/table/foes/foe.ts';
import styles from './enemies.module.css';

export function Enemies() {
  const { rules, Recruits } = useSystem();
  const foes = useViews((views) => rules.foes(views));
  const [hidden, setHidden] = useState(false);
  const held = useFocus(({ tool }) => (tool.type === 'place' ? tool.foe : undefined));

  function hide(next: boolean) {
    setHidden(next);
    if (held) pickUp({ type: 'place', foe: held, hidden: next });
  }

  return (
    <div className={styles.enemies}>
      <p>Pick an enemy, then press the map where it arrives.</p>
      <Switch label="Arrive hidden" value={hidden} onChange={hide} />
      {[...new Set(foes.map(({ group }) => group))].map((group) => (
        <section key={group}>
          <h3>{group}</h3>
          <ul>
            {foes
              .filter((foe) => foe.group === group)
              .map((foe) => (
                <FoeRow key={foe.id} foe={foe} hidden={hidden} held={held?.id === foe.id} />
              ))}
          </ul>
        </section>
      ))}
      {Recruits && <Recruits />}
    </div>
  );
}

function FoeRow({ foe, hidden, held }: { foe: Foe; hidden: boolean; held: boolean }) {
  const [count, setCount] = useState(foe.count);
  const hold = (many: number) => pickUp({ type: 'place', foe: { ...foe, count: many }, hidden });
  return (
    <li className={styles.foe}>
      <button type="button" aria-pressed={held} onClick={() => (held ? putDown() : hold(count))}>
        <Portrait art={foe.art} colour={FOE_COLOUR} />
        <span>
          <b>{foe.name}</b>{' '}
          <small>
            {foe.numbers
              .slice(0, 3)
              .map(({ label, value }) => `${label} ${value}`)
              .join(' · ')}
          </small>
        </span>
      </button>
      <NumberField
        label={`How many: ${foe.name}`}
        hideLabel
        min={1}
        max={MOST_IN_A_SQUAD}
        value={count}
        onChange={(many) => {
          setCount(many);
          if (held) hold(many);
        }}
      />
    </li>
  );
}
