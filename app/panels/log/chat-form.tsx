import { SendHorizontal } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { create } from 'zustand';
import { useSeat } from '#app/connection/seat-context.ts';
import { IconButton } from '#app/ui/button.tsx';
import { TextField } from '#app/ui/field.tsx';
import styles from './log.module.css';

/** The draft outlives the form, which goes whenever another tab is opened. */
const useDraft = create(() => ({ text: '' }));
const setText = (text: string) => useDraft.setState({ text });

export function ChatForm() {
  const seat = useSeat();
  const { text } = useDraft();
  const [refusal, setRefusal] = useState<string>();

  async function say(event: SubmitEvent) {
    event.preventDefault();
    if (!text.trim()) return;
    setText('');
    setRefusal(undefined);
    const result = await seat.send({ type: 'chat.say', text });
    if (result.ok) return;
    setRefusal(result.reason);
    setText(useDraft.getState().text || text);
  }

  return (
    <form className={styles.form} onSubmit={(event) => void say(event)}>
      <TextField
        label="Message"
        hideLabel
        placeholder="Chat, or roll with /r 2d6+1"
        enterKeyHint="send"
        value={text}
        error={refusal}
        onChange={(typed) => {
          setText(typed);
          setRefusal(undefined);
        }}
      />
      <IconButton type="submit" label="Send" tooltip={null} icon={<SendHorizontal />} />
    </form>
  );
}
