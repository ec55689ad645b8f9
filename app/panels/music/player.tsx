import { Volume2 } from 'lucide-react';
import { useEffect } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { Button } from '#app/ui/button.tsx';
import { startMixer, useSilenced } from './mixer.ts';
import { followPlayback } from './now-playing.ts';
import { unblock } from './stream.ts';

/** Plays while it is mounted. It shows only a button, and only if the browser blocks sound. */
export function Player() {
  const seat = useSeat();
  const silenced = useSilenced();
  useEffect(() => followPlayback(seat), [seat]);
  useEffect(() => startMixer(seat), [seat]);
  if (!silenced) return null;
  return (
    <Button variant="primary" icon={<Volume2 />} onClick={unblock}>
      Turn on sound
    </Button>
  );
}
