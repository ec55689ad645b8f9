import { useState } from 'react';
import Cropper from 'react-easy-crop';
import { useObjectUrl } from '#app/ui/use-object-url.ts';
import styles from './portraits.module.css';

const MOST_ZOOM = 5;

interface CropFrameProps {
  file: File;
  /** "left,top,size", as the server takes it. */
  onCrop: (crop: string) => void;
  onUnreadable: () => void;
}

export function CropFrame({ file, onCrop, onUnreadable }: CropFrameProps) {
  const url = useObjectUrl(file);
  const [offset, setOffset] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);

  return (
    <>
      <div className={styles.frame}>
        <Cropper
          image={url}
          aspect={1}
          cropShape="round"
          showGrid={false}
          crop={offset}
          zoom={zoom}
          maxZoom={MOST_ZOOM}
          onCropChange={setOffset}
          onZoomChange={setZoom}
          onCropAreaChange={({ x, y, width }) => onCrop([x, y, width].map((n) => n / 100).join())}
          mediaProps={{ onError: onUnreadable }}
          cropperProps={{ role: 'group', 'aria-label': 'Frame: drag, or use the arrow keys' }}
        />
      </div>
      <label className={styles.zoom}>
        Zoom
        <input
          type="range"
          min={1}
          max={MOST_ZOOM}
          step={0.05}
          value={zoom}
          onChange={({ target }) => setZoom(target.valueAsNumber)}
        />
      </label>
    </>
  );
}
