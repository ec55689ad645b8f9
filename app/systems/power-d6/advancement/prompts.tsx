import { Award, Flag } from 'lucide-react';
import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { FormDialog } from '#app/panels/forms/form-dialog.tsx';
import { useArt } from '#app/panels/portraits/use-art.ts';
import { Question } from '#app/panels/prompts/question.tsx';
import { Button } from '#app/ui/button.tsx';
import type { Views } from '#shared/engine/kind.ts';
import type { Viewer } from '#shared/engine/viewer.ts';
import { helmetArt } from '#shared/rangers/looks.ts';
import { upgradesOwed, whyNoLevel } from '#shared/systems/power-d6/advancement/levels.ts';
import { Defeat } from '#shared/systems/power-d6/enemies/defeat.ts';
import { xpOwed, xpRewardsOf } from '#shared/systems/power-d6/enemies/xp-rewards.ts';
import { Ranger } from '#shared/systems/power-d6/rangers/ranger.ts';
import { fightOf } from '#shared/table/combat/fight/fight.ts';
import { foesOnStage, standingFoes } from '#shared/table/combat/health/opponents.ts';
import { nameOf, partySheets } from '#shared/table/core/actors/actor.ts';
import { controls, playerOf } from '#shared/table/core/seats/seat.ts';
import { listed } from '#shared/table/core/table/wording.ts';
import { AwardForm } from './award-form.tsx';
import { Earned } from './earned.tsx';

/** Whether no enemy is standing, hidden ones included, and no monster can still grow. */
function isWon(views: Views): boolean {
  const fought = foesOnStage(views).length > 0 || xpOwed(views) > 0;
  return fought && views.all(Defeat).length === 0 && standingFoes(views).length === 0;
}

function victoryOf(views: Views) {
  const xp = xpOwed(views);
  const team = partySheets(views, Ranger);
  const fighting = fightOf(views) !== undefined;
  if (!team[0] || (fighting ? !isWon(views) : xp === 0)) return undefined;
  return {
    xp,
    fighting,
    helmet: helmetArt(team[0]),
    actors: team.map(({ id }) => id),
    working: listed(xpRewardsOf(views).map((reward) => `${reward.xp} for ${reward.label}`)),
  };
}

/** Leads the GM from the last knock-out to the end of the fight, and on to its XP. */
export function XpPrompt() {
  const victory = useViews(victoryOf);
  return victory && <Victory key={String(victory.fighting)} {...victory} />;
}

type VictoryProps = NonNullable<ReturnType<typeof victoryOf>>;

function Victory({ xp, fighting, helmet, actors, working }: VictoryProps) {
  const art = useArt(helmet);
  const send = useSend();
  const [putOff, setPutOff] = useState(false);
  if (putOff) return null;
  const question = { label: 'Victory', art, onLater: () => setPutOff(true) };
  if (fighting) {
    return (
      <Question {...question} title="No enemy is left standing" detail="Or bring on some more.">
        <Button variant="primary" icon={<Flag />} onClick={() => void send({ type: 'fight.end' })}>
          End the fight
        </Button>
      </Question>
    );
  }
  return (
    <Question {...question} title="The team has earned XP" detail={`${working}.`}>
      <FormDialog
        title="Award XP"
        description="Choose who gets it, and how much."
        trigger={<Button>Change…</Button>}
      >
        {(close) => <AwardForm onDone={close} />}
      </FormDialog>
      <Button
        variant="primary"
        icon={<Award />}
        onClick={() => void send({ type: 'party.award-xp', actors, amount: xp })}
      >
        Award {xp} XP each
      </Button>
    </Question>
  );
}

/** The rangers with a level or an upgrade for this seat to take. The GM's are those with no player. */
function advancing(views: Views, viewer: Viewer): Ranger[] {
  if (fightOf(views)) return [];
  return partySheets(views, Ranger)
    .filter(({ id }) => (viewer.role === 'gm' ? !playerOf(views, id) : controls(views, viewer, id)))
    .filter((ranger) => !whyNoLevel(views, ranger) || upgradesOwed(ranger) > 0);
}

const keyOf = ({ id, xp }: Ranger) => `${id} ${xp}`;

/** Asks about one ranger at a time. A postponed ranger is asked about again when their XP changes. */
export function LevelPrompts() {
  const { viewer } = useSeat();
  const [putOff, setPutOff] = useState<readonly string[]>([]);
  const rangers = useViews((views) => advancing(views, viewer));
  const ranger = rangers.find((one) => !putOff.includes(keyOf(one)));
  if (!ranger) return null;
  return (
    <LevelPrompt key={ranger.id} ranger={ranger} onLater={() => setPutOff(rangers.map(keyOf))} />
  );
}

function LevelPrompt({ ranger, onLater }: { ranger: Ranger; onLater: () => void }) {
  const name = useViews((views) => nameOf(views, ranger.id));
  const art = useArt(helmetArt(ranger));
  const ready = useViews((views) => !whyNoLevel(views, ranger));
  return (
    <Question
      label="Levelling up"
      art={art}
      title={
        ready ? `${name} can reach level ${ranger.level + 1}` : `${name} has earned an upgrade`
      }
      detail="Take it now, or later from the sheet."
      onLater={onLater}
    >
      <Earned ranger={ranger} />
    </Question>
  );
}
