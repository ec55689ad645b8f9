import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { ColourField } from '#app/panels/forms/colour-field.tsx';
import { CommandForm, type ErrorAt, useSubmission } from '#app/panels/forms/command-form.tsx';
import { PictureChoice } from '#app/panels/forms/picture-choice.tsx';
import { useDraft } from '#app/state/use-draft.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { type Controlled, NumberField, TextField } from '#app/ui/field.tsx';
import { sure } from '#shared/engine/kind.ts';
import {
  COLOURS,
  MOST_BARS,
  MOST_NUMBER,
  MOST_VALUES,
  PICTURES,
  type Sheet,
} from '#shared/systems/free-play/sheet.ts';
import { Actor, partyMembers } from '#shared/table/core/actors/actor.ts';
import { differing } from '#shared/table/core/house-rules/form.ts';
import styles from './free-play.module.css';

interface Looks {
  readonly name: string;
  readonly art: string;
  readonly colour: string;
}

interface LooksProps {
  value: Looks;
  onChange: (changes: Partial<Looks>) => void;
  errorAt: ErrorAt;
}

const PICTURE_OPTIONS = PICTURES.map((art, n) => ({ value: art, label: `Picture ${n + 1}`, art }));
const COLOUR_NAMES = ['Blue', 'Orange', 'Green', 'Pink', 'Yellow', 'Red', 'Purple', 'White'];
const SWATCHES = Object.fromEntries(COLOURS.map((colour, n) => [sure(COLOUR_NAMES[n]), colour]));

const LooksFields = ({ value, onChange, errorAt }: LooksProps) => (
  <>
    <TextField
      label="Name"
      value={value.name}
      error={errorAt('name')}
      onChange={(name) => onChange({ name })}
    />
    <PictureChoice
      label="Picture"
      hint="To upload your own, press the camera on the sheet."
      options={PICTURE_OPTIONS}
      value={value.art}
      onChange={(art) => onChange({ art })}
    />
    <ColourField
      label="Colour"
      swatches={SWATCHES}
      value={value.colour}
      onChange={(colour) => onChange({ colour })}
    />
  </>
);

export function CreateForm({ verb, onDone }: { verb: string; onDone: () => void }) {
  const place = useViews((views) => partyMembers(views).length);
  const nth = (list: readonly string[]) => sure(list[place % list.length]);
  const [edits, setEdits, draft] = useDraft<Partial<Looks>>('new-character', {});
  const submission = useSubmission(onDone, draft);
  // Newcomers start with different looks.
  const looks = {
    name: '',
    art: nth(PICTURES),
    colour: nth(COLOURS),
    ...edits,
  };
  return (
    <CommandForm submission={submission} command={{ type: 'sheet.create', ...looks }} verb={verb}>
      <LooksFields
        value={looks}
        errorAt={submission.errorAt}
        onChange={(changes) => setEdits({ ...looks, ...changes })}
      />
    </CommandForm>
  );
}

export function EditForm({
  sheet: { id: actor, art, colour, bars, values },
  onDone,
}: {
  sheet: Sheet;
  onDone: () => void;
}) {
  const name = useViews((views) => views.get(Actor, actor)?.name ?? '');
  const saved = { name, art, colour, bars, values };
  const [form, setForm, draft] = useDraft(`sheet:${actor}`, saved);
  const submission = useSubmission(onDone, draft);
  const { errorAt } = submission;
  const edit = (changes: Partial<typeof form>) => setForm({ ...form, ...changes });
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'sheet.edit', actor, ...differing(saved, form) }}
      verb="Save"
    >
      <Rows
        label="Bar"
        hint="Anything that runs out: health, stress, arrows."
        most={MOST_BARS}
        blank={{ name: '', value: 10, max: 10 }}
        errorAt={(path) => errorAt(`bars.${path}`)}
        value={form.bars}
        onChange={(next) => edit({ bars: next })}
      >
        {(bar, label, put) => (
          <>
            <NumberField
              hideLabel
              label={`${label} now`}
              min={0}
              max={MOST_NUMBER}
              value={bar.value}
              onChange={(value) => put({ ...bar, value })}
            />
            <span>of</span>
            <NumberField
              hideLabel
              label={`${label} maximum`}
              min={1}
              max={MOST_NUMBER}
              value={bar.max}
              onChange={(max) =>
                put({ ...bar, max, value: bar.value === bar.max ? max : bar.value })
              }
            />
          </>
        )}
      </Rows>
      <Rows
        label="Value"
        hint="Numbers for rolls. Strength is @strength in a formula."
        most={MOST_VALUES}
        blank={{ name: '', value: 0 }}
        errorAt={(path) => errorAt(`values.${path}`)}
        value={form.values}
        onChange={(next) => edit({ values: next })}
      >
        {(row, label, put) => (
          <NumberField
            hideLabel
            label={`${label} number`}
            min={-MOST_NUMBER}
            max={MOST_NUMBER}
            value={row.value}
            onChange={(value) => put({ ...row, value })}
          />
        )}
      </Rows>
      <LooksFields value={form} errorAt={errorAt} onChange={edit} />
    </CommandForm>
  );
}

interface RowsProps<Row> extends Controlled<readonly Row[]> {
  most: number;
  blank: Row;
  errorAt: ErrorAt;
  /** The fields that follow a row's name. */
  children: (row: Row, label: string, put: (row: Row) => void) => ReactNode;
}

/** A list of named rows that can grow and shrink. */
function Rows<Row extends { readonly name: string }>(props: RowsProps<Row>) {
  const { label, hint, most, blank, errorAt, value: rows, onChange, children } = props;
  const noun = label.toLowerCase();
  return (
    <fieldset className={styles.rows}>
      <legend>
        {label}s <small>{hint}</small>
      </legend>
      {[...rows.entries()].map(([n, row]) => (
        <div key={n} className={styles.line}>
          <TextField
            hideLabel
            label={`${label} ${n + 1} name`}
            placeholder="Name"
            value={row.name}
            error={errorAt(`${n}.name`) ?? errorAt(`${n}.value`) ?? errorAt(`${n}`)}
            onChange={(name) => onChange(rows.with(n, { ...row, name }))}
          />
          {children(row, `${label} ${n + 1}`, (next) => onChange(rows.with(n, next)))}
          <IconButton
            label={`Remove ${noun} ${n + 1}`}
            icon={<X />}
            onClick={() => onChange(rows.toSpliced(n, 1))}
          />
        </div>
      ))}
      <Button
        size="small"
        icon={<Plus />}
        reason={rows.length < most ? null : `A sheet holds at most ${most} ${noun}s.`}
        onClick={() => onChange([...rows, blank])}
      >
        Add a {noun}
      </Button>
    </fieldset>
  );
}
