import { useViews } from '#app/connection/use-views.ts';
import { type Controlled, Select } from '#app/ui/field.tsx';
import { Scene, type SceneId, sceneLabel } from '#shared/table/map/scenes/scene.ts';
import { isStoryScene } from '#shared/table/map/scenes/story-scene.ts';

interface SceneSelectProps extends Controlled<SceneId | null> {
  /** Leaves out story scenes. */
  mapsOnly?: boolean;
  /** Offers `null` under this label. */
  none?: string;
}

export function SceneSelect({ mapsOnly, none, value, onChange, ...field }: SceneSelectProps) {
  const scenes = useViews((views) =>
    views.all(Scene).flatMap((scene) => {
      const isStory = isStoryScene(views, scene.id);
      const label = `${sceneLabel(views, scene)}${isStory ? ' (story)' : ''}`;
      return mapsOnly && isStory ? [] : { value: scene.id, label };
    }),
  );
  return (
    <Select<SceneId | ''>
      {...field}
      options={none ? [{ value: '', label: none }, ...scenes] : scenes}
      value={value ?? ''}
      onChange={(scene) => onChange(scene || null)}
    />
  );
}
