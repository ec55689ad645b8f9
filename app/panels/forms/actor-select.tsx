import { useViews } from '#app/connection/use-views.ts';
import { useScene } from '#app/state/use-scene.ts';
import { type Controlled, Select } from '#app/ui/field.tsx';
import type { Views } from '#shared/engine/kind.ts';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import type { SceneId } from '#shared/table/map/scenes/scene.ts';
import { tokensIn } from '#shared/table/map/tokens/token.ts';

interface ActorSelectProps extends Controlled<ActorId | undefined> {
  /** The label of the empty option. */
  nobody: string;
  /** Someone to leave out. */
  except?: ActorId;
}

const NAMES = new Intl.Collator('en', { numeric: true });

/** Anyone on the map, the party first. */
export const actorOptions = (views: Views, scene: SceneId, except?: ActorId) =>
  views
    .find(tokensIn, scene)
    .filter(({ id }) => id !== except)
    .toSorted((a, b) => b.side.localeCompare(a.side) || NAMES.compare(a.name, b.name))
    .map(({ id, name, hidden }) => ({ value: id, label: hidden ? `${name} (hidden)` : name }));

export function ActorSelect({ value, onChange, nobody, except, ...field }: ActorSelectProps) {
  const scene = useScene();
  const options = useViews((views) => actorOptions(views, scene.id, except));
  return (
    <Select<ActorId | ''>
      {...field}
      value={value ?? ''}
      options={[{ value: '', label: nobody }, ...options]}
      onChange={(id) => onChange(id || undefined)}
    />
  );
}
