import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { faceOf } from '#app/panels/actors/face.ts';
import { SceneSelect } from '#app/panels/episode/scene-select.tsx';
import { useArt } from '#app/panels/portraits/use-art.ts';
import { Question } from '#app/panels/prompts/question.tsx';
import { useRules } from '#app/state/system-ui.ts';
import { Button } from '#app/ui/button.tsx';
import { Defeat, FATES } from '#shared/systems/power-d6/enemies/defeat.ts';
import { Ranger, ZORD_LEVEL } from '#shared/systems/power-d6/rangers/ranger.ts';
import { Machine, MEGAZORD_ART, ZORD_SCALE_FEET } from '#shared/systems/power-d6/zords/machine.ts';
import { nameOf, partySheets } from '#shared/table/core/actors/actor.ts';
import { controls } from '#shared/table/core/seats/seat.ts';
import { capitalised, listed } from '#shared/table/core/table/wording.ts';
import { Scene, type SceneId } from '#shared/table/map/scenes/scene.ts';
import { runningOrderOf } from '#shared/table/story/running-order/running-order.ts';

export function CombinePrompt() {
  const { viewer } = useSeat();
  const send = useSend();
  const art = useArt(MEGAZORD_ART);
  const machines = useViews((views) =>
    views.all(Machine).map(({ id, ready }) => ({
      ready,
      name: nameOf(views, id),
      mine: controls(views, viewer, id),
    })),
  );
  const agreed = machines.filter(({ ready }) => ready);
  if (agreed.length === 0 || machines.length < 2) return null;
  const undecided = machines.filter(({ ready }) => !ready).map(({ name }) => name);
  return (
    <Question
      label="Combining"
      art={art}
      title={`${agreed.length} of ${machines.length} ready to combine`}
      detail={
        undecided.length > 0 ? `Yet to press Combine: ${listed(undecided)}.` : 'Everyone agrees.'
      }
    >
      {agreed.length > 1 && agreed.some(({ mine }) => mine) && (
        <Button onClick={() => void send({ type: 'zords.combine' })}>
          Combine these {agreed.length}
        </Button>
      )}
      {viewer.role === 'gm' && (
        <Button
          variant="primary"
          onClick={() => void send({ type: 'zords.combine', everyone: true })}
        >
          Combine all
        </Button>
      )}
    </Question>
  );
}

/** Asks the GM about one beaten monster at a time. */
export function FatePrompt() {
  const send = useSend();
  const rules = useRules();
  const monster = useViews((views) => {
    const [first] = views.all(Defeat);
    return first && faceOf(rules, views, first.id);
  });
  const zords = useViews((views) =>
    partySheets(views, Ranger).some(({ level }) => level >= ZORD_LEVEL),
  );
  const [picked, setPicked] = useState<SceneId | null>();
  const site = useViews((views) => {
    const id = picked === undefined ? runningOrderOf(views)?.battleground : picked;
    return id ? views.get(Scene, id) : undefined;
  });
  if (!monster) return null;
  const scene = site?.id ?? null;
  const rescaled =
    site && site.feetPerCell < ZORD_SCALE_FEET
      ? ` ${site.name} will then have ${ZORD_SCALE_FEET} ft a cell.`
      : '';
  return (
    <Question
      label="The monster’s fate"
      art={monster.art}
      title={`${monster.name} is beaten. What now?`}
      detail={
        zords
          ? `If it grows, a new battle starts, and the zords can answer.${rescaled}`
          : `A giant would outmatch the team: they have no zords until level ${ZORD_LEVEL}.`
      }
    >
      <SceneSelect
        label="Where it grows"
        hideLabel
        mapsOnly
        none="The usual place"
        value={scene}
        onChange={setPicked}
      />
      {FATES.map((fate) => (
        <Button
          key={fate}
          variant={fate === (zords ? 'grows' : 'falls') ? 'primary' : 'plain'}
          onClick={() => void send({ type: 'monster.fate', actor: monster.id, fate, scene })}
        >
          {capitalised(fate)}
        </Button>
      ))}
    </Question>
  );
}
