import { type ReactNode, useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { useRules } from '#app/state/system-ui.ts';
import { useUiState } from '#app/state/ui-state.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { useScene } from '#app/state/use-scene.ts';
import { useUnit } from '#app/state/use-unit.ts';
import { NumberField, Select } from '#app/ui/field.tsx';
import type { Views } from '#shared/engine/kind.ts';
import { describeGimmick, gimmickOf, gimmicksOf } from '#shared/table/combat/actions/gimmick.ts';
import { spendableStatOf } from '#shared/table/combat/editing/editable-stat.ts';
import { actingCombatant } from '#shared/table/combat/fight/fight.ts';
import type { Proposal } from '#shared/table/combat/stunts/proposal.ts';
import type { Stunt } from '#shared/table/combat/stunts/stunt.ts';
import { countOf, describeTargets, targetsAmong } from '#shared/table/combat/stunts/targets.ts';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import { capitalised } from '#shared/table/core/table/wording.ts';
import { drawingsIn } from '#shared/table/map/drawings/drawing.ts';
import { isTemplate } from '#shared/table/map/drawings/shapes.ts';
import type { ObjectRef } from '#shared/table/map/objects/object.ts';
import type { SceneId } from '#shared/table/map/scenes/scene.ts';
import { tokenOf, tokensIn } from '#shared/table/map/tokens/token.ts';
import { ActorSelect } from '../forms/actor-select.tsx';
import { CommandForm, FieldRow, useSubmission } from '../forms/command-form.tsx';
import { NO_STUNT, StuntFields, tidied } from './stunt-fields.tsx';

type Terms = Stunt & { target?: ActorId | undefined; cost: number };

const BLANK: Terms = { ...NO_STUNT, cost: 0 };

/** The selection and each template, if it holds any target. */
function groupsIn(views: Views, scene: SceneId, selection: ObjectRef[]) {
  const templates = views
    .find(drawingsIn, scene)
    .filter(({ shape }) => isTemplate(shape))
    .map(({ id, colour, shape }) => ({
      value: id,
      name: capitalised(`${colour} ${shape}`),
      objects: [{ kind: 'drawing', id } as const],
    }));
  return [{ value: 'selection', name: 'Selected', objects: selection }, ...templates].flatMap(
    ({ name, ...group }) => {
      const targets = targetsAmong(views, group.objects);
      return countOf(targets) > 0
        ? [{ ...group, label: `${name}: ${describeTargets(views, targets)}` }]
        : [];
    },
  );
}

/** An actor's stunt, on one target, the rest of the selection, or all under a template. */
export function StuntForm({ actor, onDone }: { actor: ActorId; onDone: () => void }) {
  const scene = useScene();
  // The selection follows the turn, which may pass while the form is open.
  const [others] = useState(() => useUiState.getState().selection.filter(({ id }) => id !== actor));
  const groups = useViews((views) => groupsIn(views, scene.id, others));
  const [chosen, choose] = useState('selection');
  const group = groups.find(({ value }) => value === chosen);
  return (
    <ActorsStunt actor={actor} draftKey={actor} objects={group?.objects} onDone={onDone}>
      {groups.length > 0 && (
        <Select
          label="It happens to"
          options={[{ value: '', label: 'One target, or nobody' }, ...groups]}
          value={group?.value ?? ''}
          onChange={choose}
        />
      )}
    </ActorsStunt>
  );
}

/** Whoever is acting in a scene, or else someone there who has a gimmick, or anyone. */
function likelyActor(views: Views, scene: SceneId): ActorId | undefined {
  const tokens = views.find(tokensIn, scene);
  const acting = actingCombatant(views)?.members.flatMap((id) => tokenOf(views, id) ?? []) ?? [];
  const able = tokens.filter(({ id, hidden }) => !hidden && gimmickOf(views, id));
  return [...acting, ...able, ...tokens].find((token) => token.scene === scene)?.id;
}

/** A stunt on given targets, by an actor who is chosen in the form. */
export function GroupStuntForm({ objects, onDone }: { objects: ObjectRef[]; onDone: () => void }) {
  const scene = useScene();
  const likely = useViews((views) => likelyActor(views, scene.id));
  const names = useViews((views) => describeTargets(views, targetsAmong(views, objects)));
  const [actor, setActor] = useState(likely);
  return (
    <ActorsStunt actor={actor} draftKey="group" objects={objects} onDone={onDone}>
      <ActorSelect
        label="Who does it"
        nobody="Choose someone"
        hint={`It happens to ${names}.`}
        value={actor}
        onChange={setActor}
      />
    </ActorsStunt>
  );
}

/** A player's stunt, for the GM to answer. */
export function ProposeForm({ actor, onDone }: { actor: ActorId; onDone: () => void }) {
  return <ActorsStunt proposing actor={actor} draftKey={actor} onDone={onDone} />;
}

/** The GM's changes to a proposed stunt, which resolve it. */
export function AlterForm({ proposal, onDone }: { proposal: Proposal; onDone: () => void }) {
  const { id, actor } = proposal;
  return <ActorsStunt proposal={proposal} actor={actor} draftKey={id} onDone={onDone} />;
}

function termsOf({ words, dice, effect, condition, target, cost }: Proposal): Terms {
  return { words, dice, effect, condition, target: target ?? undefined, cost };
}

interface ActorsStuntProps {
  actor: ActorId | undefined;
  draftKey: string;
  /** Without them, the form asks for one target. */
  objects?: ObjectRef[] | undefined;
  /** Sends it to the GM instead of resolving it. */
  proposing?: boolean;
  /** The proposal that it starts from and answers. */
  proposal?: Proposal;
  onDone: () => void;
  /** The fields that come first. */
  children?: ReactNode;
}

function ActorsStunt(props: ActorsStuntProps) {
  const { actor, draftKey, objects, proposing, proposal, onDone, children } = props;
  const rules = useRules();
  const [stunt, setStunt, draft] = useDraft(
    `stunt:${draftKey}`,
    proposal ? termsOf(proposal) : BLANK,
  );
  const submission = useSubmission(onDone, draft);
  const { errorAt } = submission;
  const unit = useViews(
    (views) => actor && spendableStatOf(rules, views, actor)?.label.toLowerCase(),
  );
  const distanceUnit = useUnit();
  const gimmicks = useViews((views) => (actor && objects ? gimmicksOf(views, actor) : []));
  const [what, setWhat] = useState('stunt');
  const prepared = what === 'stunt' ? undefined : gimmicks[Number(what)];
  const { target, cost, ...fields } = tidied(stunt);
  const by = { actor: actor ?? '' };
  const command =
    prepared && objects
      ? ({ type: 'gimmick.use', ...by, gimmick: Number(what), objects } as const)
      : ({
          ...(proposing
            ? { type: 'stunt.propose' as const }
            : { type: 'stunt.resolve' as const, proposal: proposal?.id }),
          ...by,
          ...fields,
          cost: unit ? cost : 0,
          ...(objects ? { objects } : { target }),
        } as const);
  return (
    <CommandForm submission={submission} command={command} verb={proposing ? 'Propose' : 'Resolve'}>
      {children}
      {gimmicks.length > 0 && (
        <Select
          label="What they do"
          options={[
            { value: 'stunt', label: 'A stunt' },
            ...gimmicks.map(({ name }, n) => ({ value: String(n), label: `${name} (gimmick)` })),
          ]}
          hint={prepared && `${describeGimmick(prepared, distanceUnit)} It takes their action.`}
          value={prepared ? what : 'stunt'}
          onChange={setWhat}
        />
      )}
      {!prepared && <StuntFields value={stunt} errorAt={errorAt} onChange={setStunt} />}
      <FieldRow>
        {!objects && (
          <ActorSelect
            label="Target"
            nobody="Nobody"
            value={target}
            error={errorAt('target')}
            onChange={(target) => setStunt({ ...stunt, target })}
          />
        )}
        {unit && !prepared && (
          <NumberField
            label={`Cost in ${unit}`}
            value={cost}
            error={errorAt('cost')}
            onChange={(cost) => setStunt({ ...stunt, cost })}
          />
        )}
      </FieldRow>
    </CommandForm>
  );
}
