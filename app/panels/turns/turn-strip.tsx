import { clsx } from 'clsx';
import { LocateFixed, Play } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useRules } from '#app/state/system-ui.ts';
import { locate } from '#app/state/ui-state.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Menu, MenuItem } from '#app/ui/menu.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { Tooltip } from '#app/ui/tooltip.tsx';
import type { Combatant } from '#shared/table/combat/fight/fight.ts';
import { combatantsInOrder, fightOf, isWaiting } from '#shared/table/combat/fight/fight.ts';
import type { Figure } from '#shared/table/core/table/system.ts';
import { figureOf } from '../actors/face.ts';
import styles from './turn-strip.module.css';

type Entrant = Combatant & Figure;

export function TurnStrip() {
  const rules = useRules();
  const fight = useViews(fightOf);
  const entrants = useViews((views) =>
    combatantsInOrder(views).map((combatant) => ({
      ...combatant,
      ...figureOf(rules, views, combatant),
    })),
  );
  const strip = useRef<HTMLElement>(null);
  // Scroll back to the start of the strip, where the acting combatant is.
  useEffect(() => {
    if (fight?.acting) strip.current?.scrollTo({ left: 0 });
  }, [fight?.acting]);
  if (!fight) return null;
  const acting = entrants.find(({ id }) => id === fight.acting);
  const others = entrants.filter((entrant) => entrant !== acting);
  return (
    <section ref={strip} aria-label="Turn order" className={clsx(styles.strip, 'sideways')}>
      <h2>Round {fight.round}</h2>
      <div
        role="status"
        aria-live="off"
        className={styles.acting}
        style={{ '--colour': acting?.colour }}
      >
        {acting && <Marker {...acting} />}
        <b>{acting?.name ?? 'The GM picks who is next'}</b>
        {fight.turn === 'bonus' && <Badge tone="warning">Bonus turn</Badge>}
      </div>
      <Group label="Waiting" entrants={others.filter(isWaiting)} />
      <Group label="Acted" entrants={others.filter((entrant) => !isWaiting(entrant))} spent />
    </section>
  );
}

function Group({
  label,
  entrants,
  spent,
}: {
  label: string;
  entrants: Entrant[];
  spent?: boolean;
}) {
  if (entrants.length === 0) return null;
  return (
    <div className={styles.group} data-spent={spent}>
      <span aria-hidden>{label}</span>
      <ul aria-label={label}>
        {entrants.map((entrant) => (
          <li key={entrant.id}>
            <Marker {...entrant} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Marker({ id, name, art, colour, members, turns, taken }: Entrant) {
  const { viewer, live } = useSeat();
  const send = useSend();
  const isGm = live && viewer.role === 'gm';
  const left = turns - taken;
  const label = [
    name,
    members.length > 1 && `${members.length} standing`,
    turns > 1 && `${left} of ${turns} turns left`,
  ]
    .filter(Boolean)
    .join(', ');
  const find = () => members[0] && locate(members[0]);
  const button = (
    <button
      type="button"
      aria-label={label}
      className={styles.marker}
      onClick={isGm ? undefined : find}
    >
      <Portrait art={art} colour={colour} size={28} />
      {members.length > 1 && <small>×{members.length}</small>}
      {turns > 1 && <small>{'●'.repeat(left).padEnd(turns, '○')}</small>}
    </button>
  );
  if (!isGm)
    return (
      <Tooltip text={label} side="bottom">
        {button}
      </Tooltip>
    );
  return (
    <Menu trigger={button} side="bottom">
      <MenuItem
        icon={<Play />}
        onSelect={() => void send({ type: 'turn.pass', to: id, waive: true })}
      >
        Give the turn to {name}
      </MenuItem>
      <MenuItem icon={<LocateFixed />} onSelect={find}>
        Show on the map
      </MenuItem>
    </Menu>
  );
}
