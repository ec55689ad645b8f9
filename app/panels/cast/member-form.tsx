import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useArtOf, useImageUpload } from '#app/connection/images.ts';
import { useViews } from '#app/connection/use-views.ts';
import { NumberFields } from '#app/panels/editing/number-fields.tsx';
import {
  CommandForm,
  type ErrorAt,
  FieldRow,
  useSubmission,
} from '#app/panels/forms/command-form.tsx';
import { DistanceField } from '#app/panels/forms/distance-field.tsx';
import { NO_STUNT, StuntFields, tidied } from '#app/panels/stunts/stunt-fields.tsx';
import { useRules } from '#app/state/system-ui.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { Segmented } from '#app/ui/choice.tsx';
import { Field, NumberField, Select, Switch, TextField } from '#app/ui/field.tsx';
import { FileButton } from '#app/ui/file-button.tsx';
import { PICTURE_TYPES } from '#app/ui/picture-drop.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { type Gimmick, listGimmicks, MOST_GIMMICKS } from '#shared/table/combat/actions/gimmick.ts';
import { MOST_ATTACKS, type NamedAttack } from '#shared/table/combat/bestiary/attacks.ts';
import { baseOf, foeFrom } from '#shared/table/combat/bestiary/bestiary.ts';
import { CastMember } from '#shared/table/combat/bestiary/member.ts';
import { SIDE_LABELS, SIDES } from '#shared/table/core/actors/actor.ts';
import { type BuiltInArt, FACES } from '#shared/table/core/portraits/built-in-art.ts';
import { hasFeature } from '#shared/table/core/table/system.ts';
import { LARGEST_TOKEN } from '#shared/table/map/tokens/settings.ts';
import styles from './cast.module.css';

export const SIDE_OPTIONS = SIDES.map((value) => ({ value, label: SIDE_LABELS[value] }));

function fieldsOf(member: CastMember) {
  const { name, side, unique, art, image, notes, base, size, settings, attacks } = member;
  const gimmicks = listGimmicks(member);
  return {
    name,
    side,
    unique,
    art,
    image,
    notes,
    base,
    size,
    settings: [...settings],
    attacks,
    gimmicks,
  };
}

interface MemberFormProps {
  /** Its id is empty if it is yet to be made. */
  member: CastMember;
  onDone: () => void;
}

export function MemberForm({ member, onDone }: MemberFormProps) {
  const rules = useRules();
  const foes = useViews((views) => rules.foes(views));
  const isSaved = useViews((views) => views.get(CastMember, member.id) !== undefined);
  const { id, sheet } = member;
  const [fields, setFields, draft] = useDraft(`member:${id}`, fieldsOf(member));
  const edit = (part: Partial<typeof fields>) => setFields((now) => ({ ...now, ...part }));
  const submission = useSubmission(onDone, draft);
  const { errorAt, send } = submission;
  const { name, side, base, unique, notes, settings, attacks, gimmicks } = fields;
  const plain = foeFrom(rules, foes, { ...member, base, art: null, size: null, settings: [] });
  const isBuiltIn = id === member.base;
  const command = {
    type: 'cast.save',
    ...(id && { member: id }),
    ...fields,
    gimmicks: gimmicks.map(tidied),
  } as const;

  function rebase(next: string | null) {
    const { numbers } = baseOf(foes, { base: next });
    edit({
      base: next,
      settings: settings.filter(({ dial }) => numbers.some((one) => one.id === dial)),
    });
  }

  return (
    <CommandForm
      submission={submission}
      command={command}
      verb="Save"
      others={
        <>
          {isSaved && (
            <Button variant="danger" onClick={() => send({ type: 'foe.forget', foe: id })}>
              {isBuiltIn ? 'Reset' : 'Delete'}
            </Button>
          )}
          {id && <Button onClick={() => send({ ...command, asNew: true })}>Save as new</Button>}
        </>
      }
    >
      <TextField
        label="Name"
        value={name}
        error={errorAt('name')}
        onChange={(name) => edit({ name })}
      />
      <Segmented
        label="Side"
        options={SIDE_OPTIONS}
        value={side}
        onChange={(side) => edit({ side })}
      />
      {!sheet && (
        <Switch
          label="One of a kind"
          hint="One person, who stays the same from scene to scene. Placing them again moves them."
          value={unique}
          onChange={(unique) => edit({ unique })}
        />
      )}
      <FacePicker
        usual={sheet ? (member.art ?? plain.art) : plain.art}
        faces={sheet ? [] : [...FACES, ...foes]}
        value={fields}
        onChange={({ art, image }) => edit({ art: sheet ? member.art : art, image })}
      />
      <TextArea
        label="Private notes"
        value={notes}
        error={errorAt('notes')}
        onChange={(notes) => edit({ notes })}
      />
      <FieldRow>
        {!sheet && !isBuiltIn && (
          <Select
            label="Based on"
            options={[
              { value: '', label: 'An ordinary person' },
              ...foes.map((foe) => ({ value: foe.id, label: `${foe.name} (${foe.group})` })),
            ]}
            value={base ?? ''}
            error={errorAt('base')}
            onChange={(picked) => rebase(picked || null)}
          />
        )}
        <NumberField
          label="Size in cells"
          min={1}
          max={LARGEST_TOKEN}
          value={fields.size ?? plain.size}
          error={errorAt('size')}
          onChange={(size) => edit({ size })}
        />
      </FieldRow>
      {sheet && (
        <p>Their numbers and attacks are on their sheet. Place them, and edit the token.</p>
      )}
      <NumberFields
        readings={plain.numbers}
        {...{ settings, errorAt }}
        onChange={(settings) => edit({ settings })}
      />
      {!sheet && hasFeature(rules, 'damage') && (
        <ActionList
          noun="attack"
          heading="Named attacks"
          hint="They replace the usual attacks, and add to the numbers above."
          most={MOST_ATTACKS}
          blank={NEW_ATTACK}
          Fields={AttackFields}
          errorAt={(field) => errorAt(`attacks.${field}`)}
          value={attacks}
          onChange={(attacks) => edit({ attacks })}
        />
      )}
      <ActionList
        noun="gimmick"
        heading="Gimmicks"
        hint="A gimmick takes their action, and never misses."
        most={MOST_GIMMICKS}
        blank={NEW_GIMMICK}
        Fields={GimmickFields}
        errorAt={(field) => errorAt(`gimmicks.${field}`)}
        value={gimmicks}
        onChange={(gimmicks) => edit({ gimmicks })}
      />
    </CommandForm>
  );
}

type Face = Pick<CastMember, 'art' | 'image'>;

interface FacePickerProps {
  /** The picture that they have if none is picked. */
  usual: string;
  faces: readonly BuiltInArt[];
  value: Face;
  onChange: (face: Face) => void;
}

function FacePicker({ usual, faces, value: { art, image }, onChange }: FacePickerProps) {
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

interface FieldsProps<Item> {
  value: Item;
  onChange: (item: Item) => void;
  errorAt: ErrorAt;
}

interface ActionListProps<Item> extends Omit<FieldsProps<readonly Item[]>, 'onChange'> {
  noun: string;
  heading: string;
  hint: string;
  most: number;
  blank: Item;
  Fields: (props: FieldsProps<Item>) => ReactNode;
  onChange: (items: Item[]) => void;
}

function ActionList<Item>({ noun, value, onChange, Fields, ...list }: ActionListProps<Item>) {
  return (
    <section className={styles.actions}>
      <h3>{list.heading}</h3>
      <p>{list.hint}</p>
      {[...value.entries()].map(([n, item]) => (
        <fieldset key={n} aria-label={`${noun} ${n + 1}`}>
          <div>
            <Fields
              value={item}
              errorAt={(field) => list.errorAt(`${n}.${field}`)}
              onChange={(next) => onChange(value.with(n, next))}
            />
          </div>
          <IconButton
            label={`Remove ${noun} ${n + 1}`}
            icon={<Trash2 />}
            onClick={() => onChange(value.toSpliced(n, 1))}
          />
        </fieldset>
      ))}
      {value.length < list.most && (
        <Button icon={<Plus />} onClick={() => onChange([...value, list.blank])}>
          Add {noun}
        </Button>
      )}
    </section>
  );
}

const NEW_ATTACK: NamedAttack = { name: '', feet: 0, hitBonus: 0, extraDice: 0, damageBonus: 0 };

const ATTACK_NUMBERS = [
  { field: 'hitBonus', label: 'Extra to hit' },
  { field: 'extraDice', label: 'Extra damage dice' },
  { field: 'damageBonus', label: 'Extra damage' },
] as const;

function AttackFields({ value, onChange, errorAt }: FieldsProps<NamedAttack>) {
  return (
    <>
      <TextField
        label="Attack"
        placeholder="Thunder whip"
        value={value.name}
        error={errorAt('name')}
        onChange={(name) => onChange({ ...value, name })}
      />
      <FieldRow>
        <DistanceField
          label="Range"
          hint="0 is the next cell."
          value={value.feet}
          error={errorAt('feet')}
          onChange={(feet) => onChange({ ...value, feet })}
        />
        {ATTACK_NUMBERS.map(({ field, ...wording }) => (
          <NumberField
            key={field}
            {...wording}
            value={value[field]}
            error={errorAt(field)}
            onChange={(typed) => onChange({ ...value, [field]: typed })}
          />
        ))}
      </FieldRow>
    </>
  );
}

const NEW_GIMMICK: Gimmick = { ...NO_STUNT, name: '', reach: 'one', feet: 30 };

const REACHES: readonly { value: Gimmick['reach']; label: string }[] = [
  { value: 'one', label: 'One opponent' },
  { value: 'all', label: 'All opponents' },
  { value: 'self', label: 'Itself' },
];

function GimmickFields({ value, onChange, errorAt }: FieldsProps<Gimmick>) {
  return (
    <>
      <FieldRow>
        <TextField
          label="Gimmick"
          value={value.name}
          error={errorAt('name')}
          onChange={(name) => onChange({ ...value, name })}
        />
        <Select
          label="Affects"
          options={REACHES}
          value={value.reach}
          onChange={(reach) => onChange({ ...value, reach })}
        />
        <DistanceField
          label="Range"
          value={value.feet}
          error={errorAt('feet')}
          onChange={(feet) => onChange({ ...value, feet })}
        />
      </FieldRow>
      <StuntFields {...{ value, errorAt, onChange }} />
    </>
  );
}
