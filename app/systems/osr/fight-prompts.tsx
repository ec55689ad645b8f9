import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { faceOf } from '#app/panels/actors/face.ts';
import { Question } from '#app/panels/prompts/question.tsx';
import { Button } from '#app/ui/button.tsx';
import { Reaction } from '#shared/systems/osr/abilities/reaction.ts';
import {
  CANNON,
  cannonTargets,
  standingRangers,
  whyNoFormation,
} from '#shared/systems/osr/combat/cannon.ts';
import { ABILITY_LIST } from '#shared/systems/osr/rangers/catalogue.ts';
import { Ranger } from '#shared/systems/osr/rangers/ranger.ts';
import { osrRules } from '#shared/systems/osr/rulebook.ts';
import { hasActed } from '#shared/table/actions/action.ts';
import { isActing } from '#shared/table/fight/fight.ts';
import { controls } from '#shared/table/seats/seat.ts';

export function FightPrompts() {
  return (
    <>
      <CannonPrompt />
      <ReactionPrompts />
    </>
  );
}

function ReactionPrompts() {
  const { viewer } = useSeat();
  const send = useSend();
  const reactions = useViews((views) =>
    views
      .all(Reaction)
      .filter(({ actor }) => controls(views, viewer, actor))
      .map((reaction) => ({
        ...reaction,
        face: faceOf(osrRules, views, reaction.actor),
        score: views.get(Ranger, reaction.actor)?.abilityScore,
      })),
  );
  return reactions.map(({ id, actor, ability, damage, face, score }) => {
    const { name } = ABILITY_LIST[ability];
    const struck = ability === 'hardened-skin';
    const answer = (use: boolean) => void send({ type: 'ability.react', actor, ability, use });
    return (
      <Question
        key={id}
        label={name}
        art={face.art}
        title={`${face.name} ${struck ? 'takes' : 'deals'} ${damage} damage`}
        detail={struck ? `${name} would stop it all.` : `${name} would add ${score}.`}
      >
        <Button variant="quiet" onClick={() => answer(false)}>
          Save it
        </Button>
        <Button variant="primary" onClick={() => answer(true)}>
          Use {name}
        </Button>
      </Question>
    );
  });
}

/** Shown only while a ranger could fire, since it covers part of the map. */
function CannonPrompt() {
  const { viewer } = useSeat();
  const send = useSend();
  const lit = useViews((views) => {
    const [target] = cannonTargets(views);
    const gunner = standingRangers(views).find(
      ({ id }) => isActing(views, id) && !hasActed(views, id),
    )?.id;
    if (!target || !gunner) return undefined;
    const objection = whyNoFormation(views, gunner);
    const actor = !objection && controls(views, viewer, gunner) ? gunner : undefined;
    return { monster: faceOf(osrRules, views, target), objection, actor };
  });
  if (!lit) return null;
  const { monster, objection, actor } = lit;
  return (
    <Question
      label="Ranger Cannon"
      art={monster.art}
      title="The Ranger Cannon is lit!"
      detail={objection ?? `${monster.name} is reeling. Any ranger can fire as their action.`}
    >
      {actor && (
        <Button
          variant="primary"
          onClick={() =>
            void send({ type: 'actor.act', actor, action: CANNON, target: monster.id })
          }
        >
          Fire the Cannon
        </Button>
      )}
    </Question>
  );
}
