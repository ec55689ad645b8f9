import { ChangeForm } from '#app/rangers/sheet/change-form.tsx';
import { Ranger } from '#shared/systems/power-d6/rangers/ranger.ts';
import { partySheets } from '#shared/table/core/actors/actor.ts';
import { Weapon, Zord } from './ranger-builder.tsx';

export function ChangeRanger({ ranger, onDone }: { ranger: Ranger; onDone: () => void }) {
  const { id: actor, colour, portrait, weapon, zord } = ranger;
  return (
    <ChangeForm
      actor={actor}
      saved={{ colour, portrait, weapon, zord }}
      teamOf={(views) => partySheets(views, Ranger)}
      command={(design) => ({ type: 'ranger.change', actor, ...design })}
      onDone={onDone}
    >
      {(step) => (
        <>
          <Weapon {...step} />
          <Zord {...step} current={zord} />
        </>
      )}
    </ChangeForm>
  );
}
