import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { CommandForm, FieldRow, useSubmission } from '#app/panels/forms/command-form.tsx';
import { hasPhrase } from '#app/panels/search/matching.ts';
import { useRules } from '#app/state/system-ui.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Segmented } from '#app/ui/choice.tsx';
import { NumberField, Select, Switch, TextField } from '#app/ui/field.tsx';
import type { Views } from '#shared/engine/kind.ts';
import { nearestOnMap } from '#shared/grid/grid.ts';
import { bestiaryOf, MOST_IN_A_SQUAD } from '#shared/table/combat/bestiary/bestiary.ts';
import { wordsOf } from '#shared/table/combat/fight/turn-order.ts';
import type { Rulebook } from '#shared/table/core/table/system.ts';
import { gridOf, Scene, type SceneId } from '#shared/table/map/scenes/scene.ts';
import { isStoryScene } from '#shared/table/map/scenes/story-scene.ts';
import { Handout, type HandoutId, NOTES_PAGE } from '#shared/table/story/handouts/handout.ts';
import {
  type EnemiesStep,
  type OrderId,
  type OrderStepId,
  type PageStep,
  type RunningOrder,
  type StepPlan,
  usedBy,
} from '#shared/table/story/running-order/running-order.ts';
import { countAgainst, MOST_PER_CHARACTER } from '#shared/table/story/running-order/steps.ts';
import { SceneSelect } from './scene-select.tsx';

/** Until the GM picks a cell, enemies wait in the middle of the map. */
function middleOf(views: Views, scene: SceneId) {
  const grid = gridOf(views, scene);
  const cell = { x: Math.floor(grid.columns / 2), y: Math.floor(grid.rows / 2) };
  return nearestOnMap(grid, { cell, size: 1 });
}

/** The likeliest next step of each type. Undefined if the table has nothing for it to name. */
export function suggestedPlans(rules: Rulebook, views: Views, order: RunningOrder) {
  const used = usedBy(order);
  const scenes = views.all(Scene).map(({ id }) => id);
  const pages = views.all(Handout).map(({ id }) => id);
  const scene = scenes.find((id) => !used.scenes.has(id)) ?? scenes[0];
  const page = pages.find((id) => !used.pages.has(id)) ?? pages[0];
  const visited = order.steps.flatMap((step) => (step.type === 'scene' ? step.scene : []));
  const map = [...visited.toReversed(), ...scenes].find((id) => !isStoryScene(views, id));
  const foe = bestiaryOf(rules, views)[0]?.id;
  const arrival = { count: 1, perCharacter: 0, hidden: false, fight: true };
  return {
    scene: scene && { type: 'scene', scene },
    page: page && { type: 'page', page, show: false },
    enemies:
      map && foe !== undefined
        ? { type: 'enemies', foe, scene: map, at: middleOf(views, map), ...arrival }
        : undefined,
  } satisfies Record<StepPlan['type'], StepPlan | undefined>;
}

interface FieldsProps<Plan> {
  plan: Plan;
  onChange: (plan: Plan) => void;
}

/** With more pages than this, the list has a filter. */
const FEW_PAGES = 12;
const PAGE_USES = [
  { value: 'read', label: 'Read in private' },
  { value: 'show', label: 'Show to everyone' },
] as const;

function PageFields({ plan, onChange }: FieldsProps<PageStep>) {
  const [filter, setFilter] = useState('');
  const pages = useViews((views) =>
    views.all(Handout).map(({ id, title }) => ({ value: id, label: title })),
  );
  const matching = (text: string) => pages.filter(({ label }) => hasPhrase(label, text));
  const found = matching(filter);
  const choose = (page: HandoutId) =>
    onChange({ ...plan, page, show: plan.show && page !== NOTES_PAGE });

  function find(text: string) {
    setFilter(text);
    choose(matching(text)[0]?.value ?? plan.page);
  }

  return (
    <>
      {pages.length > FEW_PAGES && (
        <TextField label="Find a page" type="search" value={filter} onChange={find} />
      )}
      <Select
        label="Page"
        options={found.length > 0 ? found : pages}
        value={plan.page}
        onChange={choose}
      />
      <Segmented
        label="When its turn comes"
        options={plan.page === NOTES_PAGE ? PAGE_USES.slice(0, 1) : PAGE_USES}
        value={plan.show ? 'show' : 'read'}
        onChange={(use) => onChange({ ...plan, show: use === 'show' })}
      />
    </>
  );
}

function EnemiesFields({ plan, onChange }: FieldsProps<EnemiesStep>) {
  const rules = useRules();
  const { views } = useSeat();
  const foes = useViews((now) => bestiaryOf(rules, now));
  const field = <Key extends keyof EnemiesStep>(key: Key) => ({
    value: plan[key],
    onChange: (value: EnemiesStep[Key]) => onChange({ ...plan, [key]: value }),
  });
  const options = foes.map(({ id, name }) => ({ value: id, label: name }));
  const counts = [2, 4, 6].map((party) => `${countAgainst(plan, party)} for ${party}`);
  return (
    <>
      <Select label="Who" options={options} {...field('foe')} />
      <SceneSelect
        label="Where"
        mapsOnly
        value={plan.scene}
        onChange={(scene) => scene && onChange({ ...plan, scene, at: middleOf(views, scene) })}
      />
      {!foes.find(({ id }) => id === plan.foe)?.member?.unique && (
        <FieldRow>
          <NumberField label="How many" min={0} max={MOST_IN_A_SQUAD} {...field('count')} />
          <NumberField
            label={`Plus, for each ${rules.character.one}`}
            hint={plan.perCharacter > 0 && `${counts.join(', ')} ${rules.character.many}`}
            min={0}
            max={MOST_PER_CHARACTER}
            step={0.5}
            {...field('perCharacter')}
          />
        </FieldRow>
      )}
      <Switch label="Hidden from the players" {...field('hidden')} />
      {!plan.hidden && (
        <Switch label={`${wordsOf(rules).start} as they come`} {...field('fight')} />
      )}
    </>
  );
}

interface StepFormProps {
  order: OrderId;
  /** Without it, the form adds a step. */
  step?: OrderStepId;
  saved: StepPlan;
  onDone: () => void;
}

export function StepForm({ order, step, saved, onDone }: StepFormProps) {
  const [plan, setPlan, draft] = useDraft(`episode:${order}:${step ?? saved.type}`, saved);
  return (
    <CommandForm
      submission={useSubmission(onDone, draft)}
      command={
        step
          ? { type: 'episode.edit-step', order, step, plan }
          : { type: 'episode.add-step', order, plan }
      }
      verb={step ? 'Save' : 'Add'}
    >
      {plan.type === 'scene' && (
        <SceneSelect
          label="Scene"
          value={plan.scene}
          onChange={(scene) => scene && setPlan({ ...plan, scene })}
        />
      )}
      {plan.type === 'page' && <PageFields plan={plan} onChange={setPlan} />}
      {plan.type === 'enemies' && <EnemiesFields plan={plan} onChange={setPlan} />}
    </CommandForm>
  );
}
