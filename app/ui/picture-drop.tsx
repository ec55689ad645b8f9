import { ImagePlus } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useRef } from 'react';
import { Button } from './button.tsx';
import styles from './picture-drop.module.css';

interface PictureDropProps {
  label: string;
  busy?: boolean;
  error?: string;
  onPick: (file: File) => void;
  /** What there is now. */
  children?: ReactNode;
}

/** Left alone, a file would reach the window and become a map. */
function claim(event: SyntheticEvent) {
  event.preventDefault();
  event.stopPropagation();
}

/** Takes a picture by drop or from the file picker. */
export function PictureDrop({ label, busy, error, onPick, children }: PictureDropProps) {
  const input = useRef<HTMLInputElement>(null);
  const take = (files: FileList | null) => files?.[0] && onPick(files[0]);
  return (
    <fieldset
      aria-label="Picture"
      className={styles.zone}
      onDragEnter={claim}
      onDragOver={claim}
      onDragLeave={claim}
      onDrop={(event) => {
        claim(event);
        take(event.dataTransfer.files);
      }}
    >
      {children}
      <Button icon={<ImagePlus />} busy={busy} onClick={() => input.current?.click()}>
        {label}
      </Button>
      {error ? <p role="alert">{error}</p> : <p>Or drop one here.</p>}
      <input
        ref={input}
        hidden
        type="file"
        accept="image/png,image/jpeg,image/webp,image/gif,image/avif"
        onChange={({ target }) => {
          take(target.files);
          target.value = '';
        }}
      />
    </fieldset>
  );
}
