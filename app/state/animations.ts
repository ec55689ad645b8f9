import { create } from 'zustand';
import { persist } from 'zustand/middleware';

/** The animations that a viewer can switch off. */
export const ANIMATIONS = ['cutIns', 'effects', 'dice'] as const;
export type Animation = (typeof ANIMATIONS)[number];

/** The switches that this browser's viewer has set. */
type Choices = Partial<Record<Animation, boolean>>;

const useChoices = create(persist((): Choices => ({}), { name: 'rollcall.animations' }));

/** A stream has no menu, so `animations=off` in its address sets the default. */
const isWanted = (choices: Choices, animation: Animation): boolean =>
  choices[animation] ??
  new URLSearchParams(globalThis.location?.search).get('animations')?.toLowerCase() !== 'off';

/** Whether an animation is switched on. Each one handles reduced motion itself. */
export const wantsAnimation = (animation: Animation): boolean =>
  isWanted(useChoices.getState(), animation);

export const useWantsAnimation = (animation: Animation): boolean =>
  useChoices((choices) => isWanted(choices, animation));

export const setAnimation = (animation: Animation, wanted: boolean): void =>
  void useChoices.setState({ [animation]: wanted });
