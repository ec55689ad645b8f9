import { Star } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { IconButton } from '#app/ui/button.tsx';
import type { Entry } from '#shared/engine/entry.ts';
import { canBeStarred, HighlightChoice } from '#shared/table/history/highlight.ts';

interface StarProps {
  entry: Entry;
  className?: string;
}

/** Lets the GM put a public line of the log in its episode's highlights. */
export function StarButton(props: StarProps) {
  const { viewer, live } = useSeat();
  return viewer.role === 'gm' && live && canBeStarred(props.entry) && <Toggle {...props} />;
}

function Toggle({ entry: { id, at }, className }: StarProps) {
  const send = useSend();
  const starred = useViews((views) => views.get(HighlightChoice, id)?.starred ?? false);
  return (
    <IconButton
      size="small"
      label="Star for the highlights"
      aria-pressed={starred}
      icon={<Star fill={starred ? 'currentColor' : 'none'} />}
      className={className}
      onClick={() => void send({ type: 'recap.choose', entry: id, at, starred: !starred })}
    />
  );
}
