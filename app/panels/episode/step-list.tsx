import {
  ArrowDown,
  ArrowUp,
  Check,
  CornerDownRight,
  Drama,
  FileText,
  GripVertical,
  MapIcon,
  MapPin,
  Pencil,
  Play,
  Swords,
  Trash2,
} from 'lucide-react';
import {
  type ComponentProps,
  type PointerEvent,
  startTransition,
  useCallback,
  useOptimistic,
  useRef,
  useState,
} from 'react';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useIsPageOpen } from '#app/panels/journal/page-slot.tsx';
import { useRules } from '#app/state/system-ui.ts';
import { openPage, openScene, setTool } from '#app/state/ui-state.ts';
import { IconButton } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { MenuItem, MenuSeparator, MoreMenu } from '#app/ui/menu.tsx';
import type { Views } from '#shared/engine/kind.ts';
import { hasFeature, type Rulebook } from '#shared/table/core/table/system.ts';
import { isStoryScene } from '#shared/table/map/scenes/story-scene.ts';
import {
  type EnemiesStep,
  nextStepOf,
  type OrderId,
  type OrderStep,
  type OrderStepId,
  type RunningOrder,
  withStepAt,
} from '#shared/table/story/running-order/running-order.ts';
import { sceneName, subjectOf, visitAt } from '#shared/table/story/running-order/steps.ts';
import styles from './episode.module.css';
import { usePlayStep } from './next.tsx';
import { SceneForecast } from './scene-forecast.tsx';
import { StepForm } from './step-form.tsx';

/** Opens the enemies' scene, where the next press sets their cell. */
export function placeOnMap(order: OrderId, { id, scene }: OrderStep & EnemiesStep): void {
  openScene(scene);
  setTool({ type: 'waiting', order, step: id });
}

function detailOf(rules: Rulebook, views: Views, step: OrderStep): string {
  if (step.type === 'scene') return isStoryScene(views, step.scene) ? 'Story scene' : 'Map';
  if (step.type === 'page') return step.show ? 'Show to everyone' : 'Read in private';
  const { count, perCharacter, hidden } = step;
  const scaled = `${count > 0 ? `${count} + ` : ''}${perCharacter} per ${rules.character.one}`;
  const notes = [sceneName(views, step.scene), perCharacter > 0 && scaled, hidden && 'hidden'];
  return notes.filter(Boolean).join(' · ');
}

const ICONS = { scene: <MapIcon />, story: <Drama />, page: <FileText />, enemies: <Swords /> };

interface StepRowProps {
  order: RunningOrder;
  step: OrderStep;
  /** The side on which a dragged step would land. */
  drop: 'before' | 'after' | undefined;
  dragged: boolean;
  grip: ComponentProps<'button'>;
  onMove: (to: number) => void;
}

function StepRow({ order, step, drop, dragged, grip, onMove }: StepRowProps) {
  const rules = useRules();
  const send = useSend();
  const play = usePlayStep(order.id);
  const [editing, setEditing] = useState(false);
  const { subject, detail, isStory } = useViews((views) => ({
    subject: subjectOf(rules, views, step),
    detail: detailOf(rules, views, step),
    isStory: step.type === 'scene' && isStoryScene(views, step.scene),
  }));
  const name = subject ?? 'Deleted';
  const ids = { order: order.id, step: step.id };
  const place = order.steps.indexOf(step);
  const [isFirst, isLast] = [place === 0, place === order.steps.length - 1];
  const isNext = nextStepOf(order) === step;
  // An open page shortens the tab. The next step then goes last, under the one that is being read.
  const block = useIsPageOpen() ? 'end' : 'nearest';
  const scrollIntoView = useCallback(
    (row: HTMLElement | null) => row?.scrollIntoView({ block }),
    [block],
  );
  const visit = !isStory && hasFeature(rules, 'bots') && visitAt(order.steps, place);

  function open() {
    if (subject === undefined) setEditing(true);
    else if (step.type === 'page') openPage(step.page);
    else openScene(step.scene);
  }

  return (
    <li
      ref={isNext ? scrollIntoView : undefined}
      className={styles.step}
      aria-current={isNext && 'step'}
      data-type={step.type}
      data-done={step.done}
      data-deleted={subject === undefined}
      data-dragged={dragged}
      data-drop-side={drop}
    >
      <IconButton
        size="small"
        label={`Move ${name}`}
        tooltip={dragged ? null : 'Drag, or press ↑ or ↓'}
        icon={<GripVertical />}
        className={styles.grip}
        repeatable
        onKeyDown={(event) => {
          if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
          event.preventDefault();
          onMove(event.key === 'ArrowUp' ? place - 1 : place + 1);
        }}
        {...grip}
      />
      <button type="button" className={styles.subject} onClick={open}>
        {step.done ? <Check aria-label="Done" /> : ICONS[isStory ? 'story' : step.type]}
        <span>
          <b>{name}</b>
          <small>{subject === undefined ? 'Pick another, or Next will skip it.' : detail}</small>
        </span>
      </button>
      <MoreMenu label={`More: ${name}`}>
        <MenuItem icon={<Play />} onSelect={() => void play(step, !isNext)}>
          {step.done ? 'Play again from here' : 'Play now'}
        </MenuItem>
        {!isNext && (
          <MenuItem
            icon={<CornerDownRight />}
            onSelect={() => void send({ type: 'episode.cue', ...ids })}
          >
            Make it next
          </MenuItem>
        )}
        <MenuSeparator />
        <MenuItem icon={<Pencil />} onSelect={() => setEditing(true)}>
          Edit
        </MenuItem>
        {step.type === 'enemies' && (
          <MenuItem icon={<MapPin />} onSelect={() => placeOnMap(order.id, step)}>
            Where they come on
          </MenuItem>
        )}
        {!isFirst && (
          <MenuItem icon={<ArrowUp />} onSelect={() => onMove(place - 1)}>
            Move up
          </MenuItem>
        )}
        {!isLast && (
          <MenuItem icon={<ArrowDown />} onSelect={() => onMove(place + 1)}>
            Move down
          </MenuItem>
        )}
        <MenuSeparator />
        <MenuItem
          danger
          icon={<Trash2 />}
          onSelect={() => void send({ type: 'episode.remove-step', ...ids })}
        >
          Remove
        </MenuItem>
      </MoreMenu>
      {visit && <SceneForecast {...visit} />}
      <Dialog title="Edit the step" open={editing} onOpenChange={setEditing}>
        <StepForm {...ids} saved={step} onDone={() => setEditing(false)} />
      </Dialog>
    </li>
  );
}

interface Move {
  readonly step: OrderStepId;
  readonly to: number;
}

export function StepList({ order }: { order: RunningOrder }) {
  const send = useSend();
  const list = useRef<HTMLOListElement>(null);
  // A move shows at once, so that a second press of an arrow key counts from the new place.
  const [steps, showMove] = useOptimistic(order.steps, (now, { step, to }: Move) =>
    withStepAt(now, step, to),
  );
  const [drag, setDrag] = useState<Move>();
  const [said, setSaid] = useState('');
  const placeOf = (step: OrderStepId) => steps.findIndex(({ id }) => id === step);

  function move({ step, to }: Move) {
    if (to === placeOf(step) || !steps[to]) return;
    setSaid(`Moved to ${to + 1} of ${steps.length}.`);
    startTransition(async () => {
      showMove({ step, to });
      await send({ type: 'episode.move-step', order: order.id, step, to });
    });
  }

  function dragOver(step: OrderStepId, { clientY }: PointerEvent) {
    const rows = [...(list.current?.children ?? [])];
    const above = rows.filter((row) => row.getBoundingClientRect().bottom < clientY).length;
    const to = Math.min(above, rows.length - 1);
    rows[to]?.scrollIntoView({ block: 'nearest' });
    setDrag({ step, to });
  }

  const gripOf = (step: OrderStepId): ComponentProps<'button'> => ({
    onPointerDown: ({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId),
    onPointerMove: (event) =>
      event.currentTarget.hasPointerCapture(event.pointerId) && dragOver(step, event),
    onPointerUp: () => drag && move(drag),
    onLostPointerCapture: () => setDrag(undefined),
  });

  function dropAt(place: number) {
    if (drag?.to !== place || place === placeOf(drag.step)) return undefined;
    return place < placeOf(drag.step) ? 'before' : 'after';
  }

  return (
    <>
      <ol ref={list} aria-label="Running order">
        {steps.map((step, place) => (
          <StepRow
            key={step.id}
            order={{ ...order, steps }}
            step={step}
            drop={dropAt(place)}
            dragged={drag?.step === step.id}
            grip={gripOf(step.id)}
            onMove={(to) => move({ step: step.id, to })}
          />
        ))}
      </ol>
      <p role="status" className="visually-hidden">
        {said}
      </p>
    </>
  );
}
