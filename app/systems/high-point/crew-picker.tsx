import { lazy } from 'react';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { Recruiting } from '#app/panels/picker/picker.tsx';
import type { RecruitsProps } from '#app/systems/system-ui.ts';
import { Portrait } from '#app/ui/portrait.tsx';
import type { Views } from '#shared/engine/kind.ts';
import { PREMADES } from '#shared/systems/high-point/crew/premades.ts';
import { artOf, LOOK_COLOURS, Ranger } from '#shared/systems/high-point/crew/ranger.ts';
import { nameOf } from '#shared/table/actors/actor.ts';
import { RANGER_COLOURS } from '#shared/table/actors/colours.ts';
import { playerOf } from '#shared/table/seats/seat.ts';
import styles from './high-point.module.css';

const Builder = lazy(async () => ({ default: (await import('./builder.tsx')).Builder }));

function onOffer(views: Views, claiming: boolean) {
  const crew = views.all(Ranger).map((ranger) => ({
    ...ranger,
    name: nameOf(views, ranger.id),
    command: { type: 'seat.claim', actor: ranger.id } as const,
  }));
  const fresh = PREMADES.filter(({ name }) => crew.every((one) => one.name !== name));
  return [
    ...crew.filter(({ id }) => claiming && !playerOf(views, id)),
    ...fresh.map((one) => ({ ...one, command: { type: 'crew.recruit', name: one.name } as const })),
  ];
}

const BUILDER = { Builder, builderHint: 'Seven ratings, and talents in your own words.' };

export const CrewPicker = () => (
  <Recruiting
    startOpen
    title="Pick your ranger"
    description="Or close this to watch for now."
    builder={BUILDER}
    cards={<Cards claiming />}
    button={{ variant: 'primary', size: 'large' }}
  />
);

export const AddRanger = (props: RecruitsProps) => (
  <Recruiting
    {...props}
    title="Add a ranger"
    description="They join the crew, for you or a player to play."
    builder={BUILDER}
    cards={<Cards claiming={false} />}
  />
);

function Cards({ claiming }: { claiming: boolean }) {
  const send = useSend();
  const offered = useViews((views) => onOffer(views, claiming));
  return (
    <div className={styles.stack}>
      {offered.map(({ name, look, talents, command }) => (
        <button
          key={JSON.stringify(command)}
          type="button"
          className={styles.card}
          onClick={() => void send(command)}
        >
          <Portrait art={artOf(look)} colour={RANGER_COLOURS[LOOK_COLOURS[look]]} size={52} />
          <span>
            <b>{name}</b>
            <small>{talents.map((talent) => talent.name).join(' · ')}</small>
          </span>
        </button>
      ))}
    </div>
  );
}
