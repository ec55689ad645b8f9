import { useRef } from 'react';
import { Button, type ButtonProps } from './button.tsx';

interface FileButtonProps extends ButtonProps {
  accept?: string;
  /** Lets several files be chosen. */
  multiple?: boolean;
  onPick: (...files: [File, ...File[]]) => void;
}

/** Opens the file picker. The same file can be picked twice. */
export function FileButton({ accept, multiple, onPick, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? [];
          if (first) onPick(first, ...others);
          target.value = '';
        }}
      />
    </>
  );
}

/** Unlike `file.text()`, this follows a byte-order mark, and so reads UTF-16. */
export const textOf = (file: Blob) =>
  new Promise<string | undefined>((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === 'string' ? reader.result : undefined);
    reader.readAsText(file);
  });
