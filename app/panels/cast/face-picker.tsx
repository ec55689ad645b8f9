import { useArtOf, useImageUpload } from '#app/connection/images.ts';
import { Field } from '#app/ui/field.tsx';
import { FileButton } from '#app/ui/file-button.tsx';
import { PICTURE_TYPES } from '#app/ui/picture-drop.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import type { CastMember } from '#shared/table/combat/bestiary/member.ts';
import type { BuiltInArt } from '#shared/table/core/portraits/built-in-art.ts';
import styles from './cast.module.css';

type Face = Pick<CastMember, 'art' | 'image'>;

interface FacePickerProps {
  /** The picture that they have if none is picked. */
  usual: string;
  faces: readonly BuiltInArt[];
  value: Face;
  onChange: (face: Face) => void;
}

export function FacePicker({ usual, faces, value: { art, image }, onChange }: FacePickerProps) {
  const artOf = useArtOf();
  const { upload, busy, error } = useImageUpload();
  const chosen = artOf({ art: art ?? usual, image });
  // A game's foe may have one of the common faces.
  const others = faces.filter(
    (one, n) => one.art !== usual && faces.findIndex((first) => first.art === one.art) === n,
  );
  const options = [
    { name: 'The usual face', url: usual, face: { art: null, image: null } },
    ...others.map((one) => ({ name: one.name, url: one.art, face: { art: one.art, image: null } })),
    ...(image ? [{ name: 'Your picture', url: chosen, face: { art, image } }] : []),
  ];

  async function pick(file: File) {
    const uploaded = await upload(file, { for: 'portrait' });
    if (uploaded) onChange({ art, image: uploaded });
  }

  return (
    <Field label="Face" error={error}>
      {(wiring) => (
        <div className={styles.faces}>
          <div role="radiogroup" {...wiring}>
            {options.map(({ name, url, face }) => (
              <label key={url} title={name}>
                <input
                  type="radio"
                  name={wiring.id}
                  aria-label={name}
                  checked={url === chosen}
                  onChange={() => onChange(face)}
                />
                <Portrait art={url} size={44} />
              </label>
            ))}
          </div>
          <FileButton accept={PICTURE_TYPES} busy={busy} onPick={(file) => void pick(file)}>
            Upload a picture
          </FileButton>
        </div>
      )}
    </Field>
  );
}
