import { useSounds } from '#app/sounds/use-sounds.ts';
import { Applause } from './applause.tsx';

/** What every role hears, and sees of the crowd. */
export function Ambience() {
  useSounds();
  return <Applause />;
}
