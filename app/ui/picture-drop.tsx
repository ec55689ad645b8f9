import { ImagePlus } from 'lucide-react';
import { FileDrop, type FileDropProps } from './file-drop.tsx';

export const PictureDrop = (props: Omit<FileDropProps, 'kind' | 'accept' | 'icon'>) => (
  <FileDrop
    kind="Picture"
    accept="image/png,image/jpeg,image/webp,image/gif,image/avif"
    icon={<ImagePlus />}
    {...props}
  />
);
