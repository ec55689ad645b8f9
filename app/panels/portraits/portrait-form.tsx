import { type ReactNode, useState } from 'react';
import Cropper from 'react-easy-crop';
import { useImageUpload } from '#app/connection/images.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useSubmission } from '#app/panels/forms/command-form.tsx';
import forms from '#app/panels/forms/forms.module.css';
import { useRules } from '#app/state/system-ui.ts';
import { Button } from '#app/ui/button.tsx';
import { PictureDrop } from '#app/ui/picture-drop.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { useObjectUrl } from '#app/ui/use-object-url.ts';
import type { CommandMessage } from '#shared/client/index.ts';
import { Actor, type ActorId } from '#shared/table/core/actors/actor.ts';
import { uploadFor } from '#shared/table/core/portraits/artwork.ts';
import { UploadedPortrait } from '#shared/table/core/portraits/portrait.ts';
import type { Art } from '#shared/table/core/table/system.ts';
import styles from './portraits.module.css';
import { useArt } from './use-art.ts';

const MOST_ZOOM = 5;

interface CropFrameProps {
  file: File;
  /** "left,top,size", as the server takes it. */
  onCrop: (crop: string) => void;
  onUnreadable: () => void;
}

function CropFrame({ file, onCrop, onUnreadable }: CropFrameProps) {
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

const UNREADABLE = 'That file is not a picture. Try a PNG, JPEG, WebP, GIF or AVIF.';

interface PictureFormProps {
  /** What shows now. */
  current: { art: string; colour: string } | undefined;
  /** Whether that is an upload, which can be taken off. */
  isOwn: boolean;
  command: (image: string | null) => CommandMessage;
  verb: string;
  onDone: () => void;
  /** A note beneath the picture. */
  children?: ReactNode;
}

export function PortraitForm({ actor, onDone }: { actor: ActorId; onDone: () => void }) {
  const rules = useRules();
  const figure = useViews((views) => views.get(Actor, actor) && rules.figure(views, actor));
  const isOwn = useViews((views) => views.get(UploadedPortrait, actor) !== undefined);
  return (
    <PictureForm
      current={figure}
      isOwn={isOwn}
      command={(image) => ({ type: 'portrait.set', actor, image })}
      verb="Save portrait"
      onDone={onDone}
    >
      {figure?.masked && <p>The helmet covers the portrait while they are morphed.</p>}
    </PictureForm>
  );
}

export interface ArtFormProps extends Pick<PictureFormProps, 'command' | 'onDone'> {
  art: Art;
  colour: string;
}

export function ArtForm({ art, colour, ...form }: ArtFormProps) {
  const current = { art: useArt(art), colour };
  const isOwn = useViews((views) => uploadFor(views, art) !== undefined);
  return <PictureForm {...form} current={current} isOwn={isOwn} verb="Save art" />;
}

function PictureForm({ current, isOwn, command, verb, onDone, children }: PictureFormProps) {
  const { send, refused, busy: sending } = useSubmission(onDone);
  const { upload, busy, error } = useImageUpload();
  const [file, setFile] = useState<File | 'unreadable'>();
  const [crop, setCrop] = useState<string>();
  const setPicture = (image: string | null) => send(command(image));

  async function save() {
    const image = file instanceof File && crop && (await upload(file, { for: 'portrait', crop }));
    if (image) setPicture(image);
  }

  return (
    <div className={forms.form}>
      <PictureDrop
        label="Choose a picture"
        error={file === 'unreadable' ? UNREADABLE : (error ?? refused?.reason)}
        onPick={setFile}
      >
        {file instanceof File ? (
          <CropFrame
            key={`${file.name} ${file.size}`}
            file={file}
            onCrop={setCrop}
            onUnreadable={() => setFile('unreadable')}
          />
        ) : (
          current && <Portrait art={current.art} colour={current.colour} size={120} />
        )}
        {children}
      </PictureDrop>
      <footer>
        {isOwn && <Button onClick={() => setPicture(null)}>Use the built-in art</Button>}
        <Button
          variant="primary"
          busy={busy || sending}
          reason={file instanceof File && crop ? null : 'Choose a picture first.'}
          onClick={() => void save()}
        >
          {verb}
        </Button>
      </footer>
    </div>
  );
}
