import { create } from 'zustand';
import { persist } from 'zustand/middleware';

/** The animations that a viewer can switch off, with their labels. */
export const ANIMATIONS = { cutIns: 'Cut-ins', effects: 'Attack effects', dice: 'Tumbling dice' };
export type Animation = keyof typeof ANIMATIONS;

const useAnimations = create(
  persist((): Record<Animation, boolean> => ({ cutIns: true, effects: true, dice: true }), {
    name: 'rollcall.animations',
  }),
);

/** Whether this browser's viewer has an animation switched on. Each one handles reduced motion itself. */
export const wantsAnimation = (animation: Animation): boolean =>
  useAnimations.getState()[animation];

export const useWantsAnimation = (animation: Animation): boolean =>
  useAnimations((wanted) => wanted[animation]);

export const setAnimation = (animation: Animation, wanted: boolean): void =>
  void useAnimations.setState({ [animation]: wanted });
