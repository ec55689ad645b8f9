import { deepEqual } from 'fast-equals';
import { useEffect } from 'react';
import { create } from 'zustand';
import { sessionStore } from '#app/ui/browser-storage.ts';
import { holdPressedControl, ignoreSecondTap, pressedControl } from '#app/ui/press-guard.ts';
import { toast } from '#app/ui/toast.tsx';
import type { CommandMessage, Result } from '#shared/client/index.ts';
import type { Pending, Unanswered } from '#shared/client/outbox.ts';
import type { LiveSeat } from '#shared/client/seat.ts';
import { capitalised } from '#shared/table/core/table/wording.ts';

/** An answer that comes sooner than this is not worth a notice. */
const SLOW_MS = 600;
/** A reload drops saved commands that are older than this, because the game has moved on. */
const STALE_MS = 5 * 60_000;

/** Commands that a tap on the map sends. A double tap must send only one. */
const TAP_COMMANDS = new Set<CommandMessage['type']>([
  'actor.act',
  'door.use',
  'foe.place',
  'prop.add',
]);

/** An unanswered command, with the label that the waiting list shows. */
interface WaitingCommand {
  readonly label: string;
  readonly pending: Pending;
  readonly giveUp: () => void;
}

interface Saved extends Unanswered {
  readonly label: string;
  readonly savedAt: number;
}

export const useWaiting = create(() => ({
  commands: [] as readonly WaitingCommand[],
  /** Whether the oldest has waited longer than `SLOW_MS`. */
  slow: false,
}));

/** If this press repeats an unanswered command, gives that command's result to wait for instead. */
export function repeatOf(command: CommandMessage): Promise<Result> | undefined {
  const { commands } = useWaiting.getState();
  const same = commands.find(({ pending }) => deepEqual(pending.command, command));
  if (!same || !pressedControl()) return undefined;
  holdPressedControl(same.pending.result);
  return same.pending.result;
}

/** A message's own words, or the name of the control that was pressed, or the command's type. */
function labelOf(command: CommandMessage): string {
  if (command.type === 'chat.say') return command.text;
  const control = pressedControl();
  const name = control?.ariaLabel ?? control?.textContent.replace(/\s+/g, ' ').trim();
  if (name) return name;
  if (command.type === 'handout.edit' || command.type === 'handout.set') return 'Typing in a page';
  if (command.type === 'actor.act') return capitalised(command.action.replace(/\W+/g, ' '));
  const [subject, verb] = command.type.split('.');
  return capitalised(`${verb} (${subject})`.replaceAll('-', ' '));
}

/**
 * Keeps `useWaiting` current, and a copy in the tab's storage. After a reload it sends that copy
 * with the commands' original counts, so the server skips any that it has already applied.
 */
export function useTrackWaiting({ table, viewer, outbox }: LiveSeat): void {
  useEffect(() => {
    const item = `rollcall.waiting.${table}.${viewer.seat}`;
    const saved: Saved[] = JSON.parse(sessionStore.get(item) ?? '[]');
    let timer: ReturnType<typeof setTimeout> | undefined;

    function describe(pending: Pending): WaitingCommand {
      const { client, count, command, result } = pending;
      const earlier = saved.find((one) => one.client === client && one.count === count);
      holdPressedControl(result);
      if (TAP_COMMANDS.has(command.type)) ignoreSecondTap();
      const label = earlier?.label ?? labelOf(command);
      return { label, pending, giveUp: () => outbox.giveUp(pending) };
    }

    function update() {
      const before = useWaiting.getState().commands;
      const commands = outbox.pending.map(
        (pending) => before.find((one) => one.pending === pending) ?? describe(pending),
      );
      if (commands[0] !== before[0]) {
        clearTimeout(timer);
        if (commands[0]) timer = setTimeout(() => useWaiting.setState({ slow: true }), SLOW_MS);
      }
      useWaiting.setState(({ slow }) => ({ commands, slow: slow && commands.length > 0 }));
      const savedAt = Date.now();
      const copy = commands.map(
        ({ label, pending: { client, count, command } }): Saved => ({
          client,
          count,
          command,
          label,
          savedAt,
        }),
      );
      sessionStore.set(item, copy.length > 0 ? JSON.stringify(copy) : undefined);
    }

    async function resend({ label, client, count, command }: Saved) {
      const result = await outbox.resend({ client, count, command });
      if (result.ok) toast(`“${label}” was waiting, and has gone through.`, { tone: 'success' });
      else toast(`“${label}”: ${result.reason}`, { tone: 'warning' });
    }

    const stop = outbox.onChange(update);
    if (saved.some(({ savedAt }) => Date.now() - savedAt > STALE_MS)) {
      const labels = saved.map(({ label }) => `“${label}”`).join(', ');
      toast(`Given up after a long wait: ${labels}. The log shows if any arrived in time.`, {
        tone: 'warning',
      });
    } else for (const one of saved) void resend(one);
    update();
    return () => {
      stop();
      clearTimeout(timer);
      useWaiting.setState({ commands: [], slow: false });
    };
  }, [table, viewer, outbox]);
}
