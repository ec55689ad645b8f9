import { useState } from 'react';
import { create } from 'zustand';

/**
 * Changes to one kind of object that this seat sees ahead of the server: while a gesture holds them,
 * and then until the server answers. An object shows its latest change, and goes back if that is refused.
 */
export function createPreviews<Id, Change>() {
  type Changes = ReadonlyMap<Id, Change>;
  const none: Changes = new Map();
  const useStore = create(() => ({ held: none, sent: [] as readonly Changes[] }));

  const previewOf = (id: Id, { held, sent } = useStore.getState()): Change | undefined =>
    held.get(id) ?? sent.findLast((changes) => changes.has(id))?.get(id);
  const usePreview = (id: Id) => useStore((state) => previewOf(id, state));
  const hold = (held: Iterable<readonly [Id, Change]>) =>
    useStore.setState({ held: new Map(held) });
  const letGo = () => useStore.setState({ held: none });

  /** Lets go, and shows the changes that were sent until their answer comes. */
  async function showUntil<Answer>(
    answer: Promise<Answer>,
    changed: Iterable<readonly [Id, Change]>,
  ): Promise<Answer> {
    const changes = new Map(changed);
    useStore.setState(({ sent }) => ({ held: none, sent: [...sent, changes] }));
    const answered = await answer;
    useStore.setState(({ sent }) => ({ sent: sent.filter((one) => one !== changes) }));
    return answered;
  }

  return { previewOf, usePreview, hold, letGo, showUntil };
}

let lastKey = 0;

/** A list of things to draw, each with a key of its own, and each until its promise resolves. */
export function useTemporary<Shown extends object>() {
  const [shown, setShown] = useState<readonly (Shown & { key: number })[]>([]);
  async function showUntil<Answer>(answer: Promise<Answer>, thing: Shown): Promise<Answer> {
    const key = ++lastKey;
    setShown((before) => [...before, { ...thing, key }]);
    const answered = await answer;
    setShown((before) => before.filter((one) => one.key !== key));
    return answered;
  }
  return [shown, showUntil] as const;
}
