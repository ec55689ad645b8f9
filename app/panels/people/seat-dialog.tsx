import { type ReactNode, useEffect, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useAll, useViews } from '#app/connection/use-views.ts';
import { Confirmation } from '#app/panels/forms/confirmation.tsx';
import { LinkCard } from '#app/panels/invite/link-card.tsx';
import { LockSwitch } from '#app/panels/invite/lock-switch.tsx';
import { ReachNotice } from '#app/panels/invite/reach-notice.tsx';
import { useReach } from '#app/panels/invite/use-reach.ts';
import { useRules } from '#app/state/system-ui.ts';
import { Dialog, DialogPage } from '#app/ui/dialog.tsx';
import { Select } from '#app/ui/field.tsx';
import { Progress } from '#app/ui/progress.tsx';
import type { Result } from '#shared/client/index.ts';
import { Actor, type ActorId, nameOf } from '#shared/table/core/actors/actor.ts';
import { HANDOVER_MINUTES } from '#shared/table/core/seats/handover.ts';
import { linkTo } from '#shared/table/core/seats/link.ts';
import { playable, playerOf, type SeatView } from '#shared/table/core/seats/seat.ts';
import type { Rulebook } from '#shared/table/core/table/system.ts';
import { capitalised } from '#shared/table/core/table/wording.ts';

export interface SeatTask {
  readonly page: keyof typeof PAGES;
  readonly seat: SeatView;
}

type Page = (
  seat: SeatView,
  onClose: () => void,
  character: Rulebook['character'],
) => { title: string; description: string; children: ReactNode };

const PAGES = {
  move: (seat, _onClose, character) => ({
    title: `Move ${seat.name}’s seat`,
    description: `The name, ${character.one} and whispers go along, and the old device is signed out.`,
    children: <MoveSeat seat={seat} />,
  }),
  hand: (seat, onClose, character) => ({
    title: `Hand ${seat.name} ${character.a}`,
    description: `Any ${character.one} that they play now stays at the table, free to be picked.`,
    children: <AssignCharacter seat={seat} onClose={onClose} />,
  }),
  promote: ({ id, name }, onClose) => ({
    title: `Make ${name} a co-GM?`,
    description: 'You can make them a player again, but they will have seen your secrets.',
    children: (
      <Confirmation
        label="Make co-GM"
        command={{ type: 'seat.promote', seat: id, role: 'gm' }}
        onClose={onClose}
      >
        <p>
          A co-GM runs the game as you do, and sees hidden enemies, private scenes and your notes.
          Only you can see the GM link, choose co-GMs and delete the table.
        </p>
      </Confirmation>
    ),
  }),
  remove: ({ id, name }, onClose, character) => ({
    title: `Remove ${name}?`,
    description: `They are sent away at once. Their ${character.one} stays, free to be picked.`,
    children: (
      <Confirmation
        danger
        label="Remove"
        command={{ type: 'seat.remove', seat: id }}
        onClose={onClose}
      >
        <p>To keep them from joining again, lock the table or replace the player link.</p>
        <LockSwitch />
      </Confirmation>
    ),
  }),
} satisfies Record<string, Page>;

export function SeatDialog({ page, seat, onClose }: SeatTask & { onClose: () => void }) {
  const { character } = useRules();
  return <Dialog open onOpenChange={onClose} {...PAGES[page](seat, onClose, character)} />;
}

function AssignCharacter({ seat, onClose }: { seat: SeatView; onClose: () => void }) {
  const rules = useRules();
  const { character } = rules;
  const options = useViews((views) =>
    views
      .all(Actor)
      .filter(({ id, known }) => known && id !== seat.actor && playable(rules, views, id))
      .map(({ id }) => {
        const [name, player] = [nameOf(views, id), playerOf(views, id)?.name];
        return { value: id, label: player ? `${name}, played by ${player}` : name, player };
      }),
  );
  const [picked, pick] = useState<ActorId>();
  const chosen = options.find(({ value }) => value === picked) ?? options[0];
  if (!chosen) return <p>There is no other {character.one} at the table.</p>;
  return (
    <Confirmation
      label="Hand over"
      command={{ type: 'seat.assign', seat: seat.id, actor: chosen.value }}
      onClose={onClose}
    >
      <Select
        label={capitalised(character.one)}
        hint={chosen.player && `${chosen.player} will be asked to pick another.`}
        options={options}
        value={chosen.value}
        onChange={pick}
      />
    </Confirmation>
  );
}

/** Makes a new link each time it opens. The previous link stops working. */
function MoveSeat({ seat: { id, name } }: { seat: SeatView }) {
  const own = useSeat();
  const reach = useReach();
  const handover = useAll('handover').find((offered) => offered.id === id);
  const [result, setResult] = useState<Result>();
  useEffect(() => void own.send({ type: 'seat.offer', seat: id }).then(setResult), [own, id]);

  if (!result || !reach) return <Progress label="Making a link…" />;
  if (!result.ok) return <p role="alert">{result.reason}</p>;
  if (!handover) return <p role="status">The link has been used, or has lapsed.</p>;
  const how = own.viewer.seat === id ? 'Open it on your other device.' : `Send it to ${name} only.`;
  return (
    <DialogPage>
      <LinkCard
        label="Seat link"
        about={`${how} It works once, within ${HANDOVER_MINUTES} minutes, and whoever opens it first has the seat.`}
        url={linkTo(reach.origin, own.table, handover.secret)}
        guarded={false}
      />
      <ReachNotice reach={reach} />
    </DialogPage>
  );
}
