import { Upload } from 'lucide-react';
import { useRef } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { Button, type ButtonProps } from '#app/ui/button.tsx';
import type { SceneId } from '#shared/table/scenes/scene.ts';
import { uploadMap } from './upload.ts';

/** Picks a map file: for a new scene, or as the picture of `scene`. */
export function UploadButton({ scene, ...button }: ButtonProps & { scene?: SceneId }) {
  const seat = useSeat();
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={<Upload />} onClick={() => input.current?.click()} {...button} />
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget: picker }) => {
          const file = picker.files?.[0];
          if (file) uploadMap(seat, file, scene);
          picker.value = '';
        }}
      />
    </>
  );
}
