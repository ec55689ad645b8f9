import {
  ANIMATIONS,
  type Animation,
  setAnimation,
  useWantsAnimation,
  wantsAnimation,
} from '#app/state/animations.ts';
import { useSearchable } from '#app/state/search.ts';
import { Switch } from '#app/ui/field.tsx';
import styles from './animation-switches.module.css';

const LABELS: Readonly<Record<Animation, string>> = {
  cutIns: 'Cut-ins',
  effects: 'Attack effects',
  dice: 'Tumbling dice',
};

export function AnimationSwitches() {
  return (
    <fieldset className={styles.switches}>
      <legend>Animations on this device</legend>
      {ANIMATIONS.map((animation) => (
        <AnimationSwitch key={animation} animation={animation} />
      ))}
    </fieldset>
  );
}

function AnimationSwitch({ animation }: { animation: Animation }) {
  const wanted = useWantsAnimation(animation);
  return (
    <Switch
      label={LABELS[animation]}
      value={wanted}
      onChange={(on) => setAnimation(animation, on)}
    />
  );
}

/** Lists the same switches in the search box. */
export function useAnimationCommands(): void {
  useSearchable(() =>
    ANIMATIONS.map((animation) => {
      const wanted = wantsAnimation(animation);
      return {
        group: 'Commands',
        label: `Switch ${LABELS[animation].toLowerCase()} ${wanted ? 'off' : 'on'}`,
        text: 'animations motion',
        run: () => setAnimation(animation, !wanted),
      };
    }),
  );
}
