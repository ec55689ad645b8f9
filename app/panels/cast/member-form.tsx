import { useViews } from '#app/connection/use-views.ts';
import { NumberFields } from '#app/panels/editing/number-fields.tsx';
import { CommandForm, FieldRow, useSubmission } from '#app/panels/forms/command-form.tsx';
import { tidied } from '#app/panels/stunts/stunt-fields.tsx';
import { useRules } from '#app/state/system-ui.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Button } from '#app/ui/button.tsx';
import { Segmented } from '#app/ui/choice.tsx';
import { NumberField, Select, Switch, TextField } from '#app/ui/field.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { listGimmicks, MOST_GIMMICKS } from '#shared/table/combat/actions/gimmick.ts';
import { MOST_ATTACKS } from '#shared/table/combat/bestiary/attacks.ts';
import { baseOf, foeFrom } from '#shared/table/combat/bestiary/bestiary.ts';
import { CastMember } from '#shared/table/combat/bestiary/member.ts';
import { SIDE_LABELS, SIDES } from '#shared/table/core/actors/actor.ts';
import { FACES } from '#shared/table/core/portraits/built-in-art.ts';
import { hasFeature } from '#shared/table/core/table/system.ts';
import { LARGEST_TOKEN } from '#shared/table/map/tokens/settings.ts';
import {
  ActionList,
  AttackFields,
  GimmickFields,
  NEW_ATTACK,
  NEW_GIMMICK,
} from './action-list.tsx';
import { FacePicker } from './face-picker.tsx';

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

  function changeBase(next: string | null) {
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
            onChange={(picked) => changeBase(picked || null)}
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
        stats={plain.numbers}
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
