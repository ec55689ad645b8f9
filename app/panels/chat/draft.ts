import { create } from 'zustand';

const REMEMBERED_LINES = 50;

interface Draft {
  readonly text: string;
  /** Newest first. */
  readonly sent: readonly string[];
  /** Which of them is shown, or −1 for the unsent line. */
  readonly back: number;
  readonly unsent: string;
}

/** The draft outlives the form, which goes whenever another tab is opened. */
export const useDraft = create<Draft>(() => ({ text: '', sent: [], back: -1, unsent: '' }));

export const write = (text: string) => useDraft.setState({ text, unsent: text, back: -1 });

export const remember = (line: string) =>
  useDraft.setState(({ sent }) => ({
    sent: [...new Set([line, ...sent])].slice(0, REMEMBERED_LINES),
  }));

export const recall = (step: number) =>
  useDraft.setState(({ sent, back, unsent }) => {
    const next = Math.max(-1, Math.min(sent.length - 1, back + step));
    return { back: next, text: sent[next] ?? unsent };
  });
