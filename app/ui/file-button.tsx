import { useRef } from 'react';
import { Button, type ButtonProps } from './button.tsx';

export interface FileButtonProps extends ButtonProps {
  accept?: string;
  onPick: (file: File) => void;
}

/** Opens the file picker. The same file can be picked twice. */
export function FileButton({ accept, onPick, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onPick(target.files[0]);
          target.value = '';
        }}
      />
    </>
  );
}
