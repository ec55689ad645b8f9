import { ChevronLeft, Pencil, Plus, RotateCcw, Square, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { EpisodeFileButtons } from '#app/panels/files/file-buttons.tsx';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { FormDialog } from '#app/panels/forms/form-dialog.tsx';
import { chooseEpisode, useChosenEpisode } from '#app/state/chosen-episode.ts';
import { useRules } from '#app/state/system-ui.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Select, TextField } from '#app/ui/field.tsx';
import { MenuItem, MenuSeparator, MoreMenu } from '#app/ui/menu.tsx';
import { wordsOf } from '#shared/table/combat/fight/turn-order.ts';
import {
  LONGEST_ORDER_NAME,
  nextStepOf,
  type OrderStep,
  RunningOrder,
} from '#shared/table/story/running-order/running-order.ts';
import styles from './episode.module.css';
import { NextButton } from './next.tsx';
import { SceneSelect } from './scene-select.tsx';
import { StepForm, suggestedPlans } from './step-form.tsx';
import { placeOnMap, StepList } from './step-list.tsx';

/** Renames an episode, or without one adds an episode. */
function NameForm({ order, onDone }: { order?: RunningOrder; onDone: () => void }) {
  const { views } = useSeat();
  const [name, setName, draft] = useDraft(`episode:${order?.id ?? 'new'}`, order?.name ?? '');
  const submission = useSubmission(() => {
    if (!order) chooseEpisode(views.all(RunningOrder).at(-1)?.id);
    onDone();
  }, draft);
  return (
    <CommandForm
      submission={submission}
      command={
        order ? { type: 'episode.edit', order: order.id, name } : { type: 'episode.add', name }
      }
      verb={order ? 'Save' : 'Add'}
    >
      <TextField
        label="Name"
        hint="The players hear it when the episode begins."
        required
        longest={LONGEST_ORDER_NAME}
        value={name}
        onChange={setName}
      />
    </CommandForm>
  );
}

function labelOf(order: RunningOrder): string {
  if (order.running) return `${order.name} (running)`;
  return order.steps.length > 0 && !nextStepOf(order) ? `${order.name} (played)` : order.name;
}

function Header({ order }: { order: RunningOrder }) {
  const send = useSend();
  const [renaming, setRenaming] = useState(false);
  const options = useViews((views) =>
    views.all(RunningOrder).map((one) => ({ value: one.id, label: labelOf(one) })),
  );
  const [first] = order.steps;
  const last = order.steps.findLast(({ done }) => done);
  const cue = ({ id }: OrderStep) => void send({ type: 'episode.cue', order: order.id, step: id });
  return (
    <header>
      <div className={styles.row}>
        <Select
          label="Episode"
          hideLabel
          options={options}
          value={order.id}
          onChange={chooseEpisode}
        />
        <FormDialog
          title="New episode"
          trigger={<IconButton label="New episode" icon={<Plus />} />}
        >
          {(close) => <NameForm onDone={close} />}
        </FormDialog>
        <MoreMenu label="More: episode" size="medium">
          <MenuItem icon={<Pencil />} onSelect={() => setRenaming(true)}>
            Rename
          </MenuItem>
          {first && last && (
            <MenuItem icon={<RotateCcw />} onSelect={() => cue(first)}>
              Back to the first step
            </MenuItem>
          )}
          {order.running && (
            <MenuItem
              icon={<Square />}
              onSelect={() => void send({ type: 'episode.stop', order: order.id })}
            >
              Stop, and keep the place
            </MenuItem>
          )}
          <MenuSeparator />
          <MenuItem
            danger
            icon={<Trash2 />}
            onSelect={() => void send({ type: 'episode.delete', order: order.id })}
          >
            Delete the episode
          </MenuItem>
        </MoreMenu>
      </div>
      {first && (
        <div className={styles.row}>
          <IconButton
            variant="plain"
            label="Back a step"
            tooltip="Make the last step next again. To take it back, use Undo."
            icon={<ChevronLeft />}
            reason={last ? null : 'Nothing has been played yet.'}
            onClick={() => last && cue(last)}
          />
          <NextButton order={order} />
          {!order.running && !nextStepOf(order) && <p>This episode has been played.</p>}
        </div>
      )}
      <Dialog title="Rename the episode" open={renaming} onOpenChange={setRenaming}>
        <NameForm order={order} onDone={() => setRenaming(false)} />
      </Dialog>
    </header>
  );
}

function AddSteps({ order }: { order: RunningOrder }) {
  const rules = useRules();
  const { views } = useSeat();
  const plans = useViews((now) => suggestedPlans(rules, now, order));
  const { foes } = wordsOf(rules);
  const adders = [
    { label: 'Scene', title: 'Add a scene', plan: plans.scene, lack: 'Add a scene first.' },
    { label: 'Page', title: 'Add a page', plan: plans.page, lack: 'Write a page first.' },
    {
      label: foes,
      title: `Add ${foes.toLowerCase()}`,
      plan: plans.enemies,
      lack: 'Add a map, and someone to bring on, first.',
    },
  ];

  function added(close: () => void) {
    close();
    const step = views.get(RunningOrder, order.id)?.steps.at(-1);
    if (step?.type === 'enemies') placeOnMap(order.id, step);
  }

  return (
    <div className={styles.buttons}>
      {adders.map(({ label, title, plan, lack }) => (
        <FormDialog
          key={label}
          title={title}
          trigger={
            <Button size="small" aria-label={title} icon={<Plus />} reason={plan ? null : lack}>
              {label}
            </Button>
          }
        >
          {(close) =>
            plan && <StepForm order={order.id} saved={plan} onDone={() => added(close)} />
          }
        </FormDialog>
      ))}
    </div>
  );
}

/** The GM's tab for preparing episodes and stepping through them. */
export function Episode() {
  const send = useSend();
  const { battleground } = useRules();
  const order = useChosenEpisode();
  return (
    <div className={styles.episode}>
      {order ? (
        <Header order={order} />
      ) : (
        <FormDialog title="New episode" variant="primary" icon={<Plus />}>
          {(close) => <NameForm onDone={close} />}
        </FormDialog>
      )}
      {order?.steps.length ? (
        <StepList order={order} />
      ) : (
        <p>
          Line up an episode’s scenes, pages and who comes on, then step through them with Next.
          Only you see the running order.
        </p>
      )}
      {order && <AddSteps order={order} />}
      {order && battleground && (
        <SceneSelect
          label={battleground}
          mapsOnly
          none="The usual place"
          value={order.battleground}
          onChange={(scene) =>
            void send({ type: 'episode.edit', order: order.id, battleground: scene })
          }
        />
      )}
      <div className={styles.buttons}>
        <EpisodeFileButtons order={order?.id} onImported={chooseEpisode} />
      </div>
    </div>
  );
}
