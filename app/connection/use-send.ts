import { createContext, use, useCallback } from 'react';
import { toast } from '#app/ui/toast.tsx';
import type { CommandMessage, Result } from '#shared/client/index.ts';
import { useSeat } from './seat-context.ts';
import { repeatOf } from './waiting.ts';

export type Send = (command: CommandMessage) => Promise<Result>;

/** Replaces how the components inside send their commands. */
export const SendContext = createContext<Send | undefined>(undefined);

/** Sends a command and leaves any refusal to the caller. A repeated press sends nothing more. */
export function useQuietSend(): Send {
  const seat = useSeat();
  const send: Send = useCallback((command) => repeatOf(command) ?? seat.send(command), [seat]);
  return use(SendContext) ?? send;
}

/**
 * Sends a command and shows any refusal as a toast. The GM is offered an override if a rule refused
 * it.
 */
export function useSend(): Send {
  const sendQuietly = useQuietSend();
  return useCallback(
    async function send(command: CommandMessage): Promise<Result> {
      const result = await sendQuietly(command);
      if (result.ok) return result;
      const waived = { ...command, waive: true };
      const action = result.waivable && { label: 'Do it anyway', run: () => void send(waived) };
      toast(result.reason, { tone: 'warning', action });
      return result;
    },
    [sendQuietly],
  );
}
