import { Check, Swords } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { faceOf } from '#app/panels/actors/face.ts';
import styles from '#app/panels/prompts/prompt.module.css';
import { useRules } from '#app/state/system-ui.ts';
import { Odds } from '#app/ui/action-label.tsx';
import { Button } from '#app/ui/button.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import type { Views } from '#shared/engine/kind.ts';
import type { Viewer } from '#shared/engine/viewer.ts';
import { aimAttack } from '#shared/systems/power-d6/combat/attacking.ts';
import { rulingsOf } from '#shared/systems/power-d6/house-rules.ts';
import { energyCost } from '#shared/systems/power-d6/rangers/energy.ts';
import { Ranger } from '#shared/systems/power-d6/rangers/ranger.ts';
import {
  jointAttack,
  TeamAttack,
  whyNoHelp,
} from '#shared/systems/power-d6/teamwork/team-attack.ts';
import { nameOf, partySheets } from '#shared/table/core/actors/actor.ts';
import { controls } from '#shared/table/core/seats/seat.ts';
import type { Rulebook } from '#shared/table/core/table/system.ts';

function openCall(rules: Rulebook, views: Views, viewer: Viewer) {
  const call = views.get(TeamAttack, 'team-attack');
  if (!call) return undefined;
  const others = partySheets(views, Ranger).filter(({ id }) => id !== call.leader);
  return {
    leader: faceOf(rules, views, call.leader),
    target: nameOf(views, call.target),
    leading: controls(views, viewer, call.leader),
    aim: aimAttack(views, call.leader, jointAttack(views, call), call.target),
    cost: energyCost(rulingsOf(views).assistCost),
    allies: others.map((ranger) => {
      const joined = call.helpers.includes(ranger.id);
      return {
        ...faceOf(rules, views, ranger.id),
        joined,
        mine: controls(views, viewer, ranger.id),
        objection: joined ? undefined : whyNoHelp(views, call, ranger),
      };
    }),
  };
}

type OpenCall = NonNullable<ReturnType<typeof openCall>>;

export function TeamPrompt() {
  const { viewer } = useSeat();
  const send = useSend();
  const rules = useRules();
  const call = useViews((views) => openCall(rules, views, viewer));
  if (!call) return null;
  const { leader, target, aim, cost } = call;
  // The viewer's own ranger comes first, so that Join is never scrolled out of sight.
  const allies = call.allies.toSorted((a, b) => Number(b.mine) - Number(a.mine));
  return (
    <Panel aria-label="Team attack" className={styles.prompt}>
      <header>
        <Portrait art={leader.art} colour={leader.colour} />
        <div className={styles.question}>
          <h2>
            {leader.name} calls a team attack on {target}
          </h2>
          <p aria-live="polite">
            {aim?.objection ?? <Odds {...aim} />}
            {cost && ` · ${cost} to join`}
          </p>
        </div>
        {call.leading && (
          <div className={styles.answers}>
            <Button variant="quiet" onClick={() => void send({ type: 'team-attack.cancel' })}>
              Cancel
            </Button>
            <Button
              variant="primary"
              icon={<Swords />}
              onClick={() => void send({ type: 'team-attack.launch' })}
            >
              Attack
            </Button>
          </div>
        )}
      </header>
      <ul>
        {allies.map((ally) => (
          <Ally key={ally.id} {...ally} />
        ))}
      </ul>
    </Panel>
  );
}

function Ally({ id, name, art, colour, joined, mine, objection }: OpenCall['allies'][number]) {
  const send = useSend();
  const isGm = useSeat().viewer.role === 'gm';
  const verb = joined ? 'Leave' : 'Join';
  return (
    <li className={styles.ally} style={{ '--colour': joined ? colour : 'var(--line)' }}>
      <Portrait art={art} colour={colour} size={30} />
      <p>
        {!objection && <b>{name}</b>}
        <small>
          {joined && <Check />}
          {objection ?? (joined ? 'Joined' : 'Can join')}
        </small>
      </p>
      {mine && (isGm || !objection) && (
        <Button
          size="small"
          variant={joined || objection ? 'quiet' : 'primary'}
          aria-label={`${verb} as ${name}`}
          onClick={() => void send({ type: 'team-attack.join', actor: id, joining: !joined })}
        >
          {verb}
        </Button>
      )}
    </li>
  );
}
