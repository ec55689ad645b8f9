import { useSeat } from '#app/connection/seat-context.ts';
import { ChangeForm } from '#app/rangers/sheet/change-form.tsx';
import type { Looks } from '#shared/rangers/looks.ts';
import { listedAbility, listedFlaw } from '#shared/systems/osr/rangers/catalogue.ts';
import { type Ranger, teamOf } from '#shared/systems/osr/rangers/ranger.ts';
import { type PowerChoices, Powers, SpecialSwitch } from './powers.tsx';

/** A Special Ranger gains a second ability and a flaw, and any other loses them. */
function asSpecial({ abilities }: PowerChoices, special: boolean): Partial<PowerChoices> {
  if (!special) return { abilities: abilities.slice(0, 1), flaw: null };
  const second = listedAbility(abilities[0]?.type === 'teleportation' ? 'fire' : 'teleportation');
  return { abilities: [...abilities, second], flaw: listedFlaw('evil-taint') };
}

export function ChangeRanger({ ranger, onDone }: { ranger: Ranger; onDone: () => void }) {
  const isGm = useSeat().viewer.role === 'gm';
  const { id: actor, colour, portrait, weapon, abilities, flaw } = ranger;
  return (
    <ChangeForm<Looks & PowerChoices>
      actor={actor}
      saved={{ colour, portrait, weapon, abilities, flaw }}
      teamOf={teamOf}
      command={(design) => ({ type: 'ranger.change', actor, ...design })}
      onDone={onDone}
    >
      {(step) => (
        <>
          {isGm && (
            <SpecialSwitch
              value={step.design.flaw !== null}
              onChange={(special) => step.edit(asSpecial(step.design, special))}
            />
          )}
          <Powers {...step} />
        </>
      )}
    </ChangeForm>
  );
}
