import { Bold, Dices, EyeOff, Heading, ImagePlus, Italic, Link, List } from 'lucide-react';
import { useCallback, useRef, useState } from 'react';
import { useImageUpload } from '#app/connection/images.ts';
import { useViews } from '#app/connection/use-views.ts';
import { ResultPicker } from '#app/panels/search/result-picker.tsx';
import searchStyles from '#app/panels/search/search.module.css';
import { IconButton } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { FileButton } from '#app/ui/file-button.tsx';
import { useDroppedFiles } from '#app/ui/use-dropped-file.ts';
import { type LinkTarget, linkTargets, linkTo } from '#shared/table/story/handouts/references.ts';
import { type Format, fencing, inserting, prefixing, wrapping } from './formatting.ts';
import styles from './page.module.css';
import { LINK_ICONS } from './page-body.tsx';

const FORMATS = [
  { label: 'Heading', icon: <Heading />, format: prefixing('# ') },
  { label: 'Bold', icon: <Bold />, format: wrapping('**', '**', 'bold') },
  { label: 'Italics', icon: <Italic />, format: wrapping('_', '_', 'italics') },
  { label: 'List', icon: <List />, format: prefixing('- ') },
  { label: 'Roll button', icon: <Dices />, format: wrapping('[[', ']]', '2d6') },
];

const SECRET = {
  label: 'Secret passage',
  icon: <EyeOff />,
  format: fencing(':::secret', ':::', 'Only you see this.'),
};

interface Formatting {
  isGm: boolean;
  apply: (format: Format) => void;
}

export function Toolbar({ isGm, apply }: Formatting) {
  return (
    <fieldset aria-label="Formatting" className={styles.toolbar}>
      {[...FORMATS, ...(isGm ? [SECRET] : [])].map(({ format, ...button }) => (
        <IconButton key={button.label} size="small" {...button} onClick={() => apply(format)} />
      ))}
      <LinkButton isGm={isGm} apply={apply} />
      {isGm && <PictureButton apply={apply} />}
    </fieldset>
  );
}

const GROUPS = { page: 'Pages', scene: 'Scenes', cast: 'Cast' };

function LinkButton({ isGm, apply }: Formatting) {
  const [open, setOpen] = useState(false);
  const [query, setQuery] = useState('');
  const chosen = useRef<() => void>(undefined);
  const targets = useViews(
    useCallback((views) => (open ? linkTargets(views, isGm) : []), [open, isGm]),
  );
  // Selected words become the link's label.
  const insert = (target: LinkTarget) =>
    apply((field) => {
      const words = field.value.slice(field.selectionStart, field.selectionEnd);
      return inserting(linkTo(target, words.trim() || target.name))(field);
    });
  const results = targets.map((target) => ({
    id: target.id,
    group: GROUPS[target.kind],
    label: target.name,
    icon: LINK_ICONS[target.kind],
    run: () => insert(target),
  }));

  function finish() {
    chosen.current?.();
    chosen.current = undefined;
    setQuery('');
  }

  return (
    <Dialog
      title={isGm ? 'Link to a page, a scene or the cast' : 'Link to a page'}
      trigger={<IconButton size="small" label="Link" icon={<Link />} />}
      open={open}
      onOpenChange={setOpen}
      // The dialog hands the focus back to its button after this.
      onClosed={() => setTimeout(finish)}
    >
      <div className={searchStyles.box}>
        <ResultPicker
          field={{ placeholder: 'Its name', className: searchStyles.field, autoFocus: true }}
          {...{ results, query }}
          onQuery={setQuery}
          onChoose={(run) => {
            chosen.current = run;
            setOpen(false);
          }}
        />
      </div>
    </Dialog>
  );
}

/** It also takes pictures that are dropped or pasted on the editor. */
function PictureButton({ apply }: Pick<Formatting, 'apply'>) {
  const { upload, busy, error } = useImageUpload();

  async function add(...files: File[]) {
    for (const file of files) {
      const image = await upload(file, { for: 'handout' });
      if (!image) return;
      // A file's name may give a secret away, so it is not the description.
      apply(inserting(`\n![Picture](${image})\n`));
    }
  }

  useDroppedFiles(
    (files) => void add(...files),
    (claimed) => claimed,
  );
  return (
    <>
      <FileButton
        multiple
        size="small"
        variant="quiet"
        accept="image/*"
        aria-label="Picture"
        tooltip="Picture"
        icon={<ImagePlus />}
        busy={busy}
        onPick={(...files) => void add(...files)}
      />
      {error && <p role="alert">{error}</p>}
    </>
  );
}
