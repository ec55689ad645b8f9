import { FloatingReactions } from '#app/panels/broadcast/floating-reactions.tsx';
import { Recaps } from '#app/panels/recap/recaps.tsx';
import { useSounds } from '#app/panels/sounds/use-sounds.ts';

/** The sounds, spectator reactions and recaps that every role gets. */
export function Ambience() {
  useSounds();
  return (
    <>
      <FloatingReactions />
      <Recaps />
    </>
  );
}
