import { useEffect, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { stopAll } from '#app/ui/react-effects.ts';
import type { Questions, Reply } from '#shared/protocol/questions.ts';

type Recap = Questions['recap'];

/** This seat's highlights of the episode that a time falls in. `kept` leaves out what the GM had cut. */
export function useHighlights(at: number, as?: Recap['input']['as']) {
  const seat = useSeat();
  const [reply, setReply] = useState<Reply<Recap['answer']>>();
  useEffect(() => {
    const left = new AbortController();
    let failed = false;
    async function ask() {
      const answer = await seat.ask('recap', { at, as });
      failed = !answer.ok;
      if (!left.signal.aborted) setReply(answer);
    }
    void ask();
    // A question is lost with its connection.
    return stopAll([seat.on('reset', () => failed && void ask()), () => left.abort()]);
  }, [seat, at, as]);
  const all = reply?.ok ? reply.answer.highlights : [];
  const failure = reply?.ok === false ? reply.reason : undefined;
  return { all, kept: all.filter(({ cut }) => !cut), loading: !reply, failure };
}

/** Returns a function that plays an episode's highlights for everyone, and says whether it did. */
export function usePlayForEveryone(at: number): () => Promise<boolean> {
  const seat = useSeat();
  const send = useSend();
  return async () => {
    // A long episode is read first, so that no screen misses the start while it waits.
    await Promise.all(
      (['player', 'spectator'] as const).map((as) => seat.ask('recap', { at, as })),
    );
    return (await send({ type: 'recap.play', at })).ok;
  };
}
