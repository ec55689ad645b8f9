import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { ChoiceCards } from '#app/ui/choice.tsx';
import { Select } from '#app/ui/field.tsx';
import type { CommandMessage } from '#shared/client/index.ts';
import type { SeatId } from '#shared/engine/viewer.ts';
import {
  Actor,
  type ActorId,
  SIDE_LABELS,
  SIDES,
  type Side,
} from '#shared/table/core/actors/actor.ts';
import { Seat } from '#shared/table/core/seats/seat.ts';
import { CommandForm, useSubmission } from '../forms/command-form.tsx';

const DESCRIPTIONS = {
  party: 'Takes turns with the team, shares its sight and travels with it.',
  bystanders: 'Takes no turns. Can be seized, shielded and carried.',
  foes: 'Takes turns against the team. Players see no sheet.',
};

const OPTIONS = SIDES.map((value) => ({
  value,
  label: SIDE_LABELS[value],
  description: DESCRIPTIONS[value],
}));

/** Changes the side of some actors. A single friend can also be handed to a player. */
export function SideForm({ actors, onDone }: { actors: readonly ActorId[]; onDone: () => void }) {
  const submission = useSubmission(onDone);
  const first = useViews((views) => actors[0] && views.get(Actor, actors[0]));
  const seats = useViews((views) => views.all(Seat).filter(({ role }) => role === 'player'));
  const [side, setSide] = useState<Side>(first?.side ?? 'foes');
  const [player, setPlayer] = useState<SeatId | 'gm'>(first?.handedTo ?? 'gm');
  const canHand =
    first &&
    actors.length === 1 &&
    side === 'party' &&
    seats.length > 0 &&
    seats.every(({ actor }) => actor !== first.id);

  const seat = canHand && player !== 'gm' ? player : undefined;
  const command: CommandMessage =
    canHand && first.side === side
      ? { type: 'actor.hand', actor: first.id, seat: seat ?? null }
      : { type: 'actor.side', actor: [...actors], side, seat };

  return (
    <CommandForm submission={submission} command={command} verb="Save">
      <ChoiceCards label="Side" options={OPTIONS} value={side} onChange={setSide} />
      {canHand && (
        <Select<SeatId | 'gm'>
          label="Played by"
          hint="A player plays them beside their own character, and everyone sees their attacks."
          options={[
            { value: 'gm', label: 'The GM' },
            ...seats.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={player}
          onChange={setPlayer}
        />
      )}
    </CommandForm>
  );
}
