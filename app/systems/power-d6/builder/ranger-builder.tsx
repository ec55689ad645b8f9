import { Crosshair, Shuffle, Sword } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { type FieldErrors, useFieldErrors } from '#app/connection/use-field-errors.ts';
import { useViews } from '#app/connection/use-views.ts';
import { FieldRow } from '#app/panels/forms/command-form.tsx';
import { Picks } from '#app/panels/forms/picks.tsx';
import { PictureChoice } from '#app/panels/forms/picture-choice.tsx';
import { Identity, useColourTaken } from '#app/rangers/builder/identity.tsx';
import { Stepper } from '#app/rangers/builder/stepper.tsx';
import { useDraft } from '#app/state/use-draft.ts';
import { Button } from '#app/ui/button.tsx';
import { ChoiceCards } from '#app/ui/choice.tsx';
import { TextField } from '#app/ui/field.tsx';
import { unusedLooks } from '#shared/rangers/looks.ts';
import { WEAPON_BONUS } from '#shared/systems/power-d6/combat/fighter.ts';
import {
  checkDesign,
  type Design,
  randomDesign,
  traitsOnOffer,
  traitsToKeep,
  traitsToPick,
  withinLists,
} from '#shared/systems/power-d6/creation/design.ts';
import { rulingsOf } from '#shared/systems/power-d6/house-rules.ts';
import {
  attackNames,
  Ranger,
  WEAPON_LEVEL,
  ZORD_BODIES,
  ZORD_LEVEL,
  type ZordDesign,
} from '#shared/systems/power-d6/rangers/ranger.ts';
import { picksIn, skillGroups } from '#shared/systems/power-d6/rangers/skills.ts';
import { bodyArt } from '#shared/systems/power-d6/zords/machine.ts';
import { traitEffect } from '#shared/systems/power-d6/zords/traits.ts';
import { partySheets } from '#shared/table/core/actors/actor.ts';
import { capitalised, LONGEST_NAME } from '#shared/table/core/table/wording.ts';

interface StepProps<Fields extends keyof Design = keyof Design> {
  design: Pick<Design, Fields>;
  edit: (fields: Partial<Pick<Design, Fields>>) => void;
  errorAt: FieldErrors['errorAt'];
}

const BODIES = ZORD_BODIES.map((value) => ({
  value,
  label: capitalised(value),
  art: bodyArt({ body: value }),
}));

const SIGNS = [
  { side: 'strong', other: 'weak', label: '+1' },
  { side: 'weak', other: 'strong', label: '−1' },
] as const;

/** The skills that the rules compute with. The rest are rolled when the GM asks. */
const USES = new Map([
  ['Accuracy', 'to hit'],
  ['Dodging', 'avoid hits'],
  ['Martial Arts', 'melee damage'],
  ['Defense', 'soften hits'],
  ['Piloting', 'zord attacks'],
  ['Initiative', 'go first'],
  ['Medicine', 'heal'],
]);

function Skills({ design, edit, errorAt }: StepProps) {
  const groups = skillGroups(useViews(rulingsOf));
  return groups.flatMap((group) =>
    SIGNS.filter(({ side }) => picksIn(group)[side] > 0).map(({ side, other, label }) => {
      const most = picksIn(group)[side];
      const value = design[side].filter((skill) => group.skills.includes(skill));
      return (
        <Picks
          key={`${group.name} ${side}`}
          label={`${capitalised(group.name)} skills at ${label}: pick ${most}`}
          options={group.skills.map((skill) => ({
            value: skill,
            label: skill,
            note: side === 'strong' ? USES.get(skill) : undefined,
          }))}
          most={most}
          value={value}
          error={value.length === most ? undefined : errorAt(`skills.${group.name}`)}
          onChange={(picks) =>
            edit({
              [side]: [...design[side].filter((skill) => !value.includes(skill)), ...picks],
              [other]: design[other].filter((skill) => !picks.includes(skill)),
            })
          }
        />
      );
    }),
  );
}

export function Weapon({ design: { weapon }, edit, errorAt }: StepProps<'weapon'>) {
  return (
    <>
      <TextField
        required
        label="Power Weapon’s name"
        longest={LONGEST_NAME}
        hint={`It unlocks at level ${WEAPON_LEVEL}, and adds ${WEAPON_BONUS} damage while you are morphed.`}
        value={weapon.name}
        onChange={(name) => edit({ weapon: { ...weapon, name } })}
        error={errorAt('weapon')}
      />
      <ChoiceCards
        label="Reach"
        options={[
          {
            value: 'melee',
            label: 'Melee',
            icon: <Sword />,
            description: 'Martial Arts adds to its damage.',
          },
          {
            value: 'ranged',
            label: 'Ranged',
            icon: <Crosshair />,
            description: 'Accuracy adds to its damage.',
          },
        ]}
        value={weapon.reach}
        onChange={(reach) => edit({ weapon: { ...weapon, reach } })}
      />
    </>
  );
}

const ATTACKS = [
  { id: 'strike', label: 'Its strike is called', placeholder: 'Strike' },
  { id: 'blast', label: 'Its blast, if it has one', placeholder: 'Blast' },
] as const;

/** `current` is the zord that is being changed, if it is not a new one. */
export function Zord({
  design: { zord },
  edit,
  errorAt,
  current,
}: StepProps<'zord'> & { current?: ZordDesign }) {
  const rulings = useViews(rulingsOf);
  const most = current ? traitsToKeep(rulings, current) : traitsToPick(rulings);
  const attacks = attackNames(zord);
  return (
    <>
      <TextField
        required
        label="Zord’s name"
        longest={LONGEST_NAME}
        hint={`It unlocks at level ${ZORD_LEVEL}.`}
        value={zord.name}
        onChange={(name) => edit({ zord: { ...zord, name } })}
        error={errorAt('zord.name')}
      />
      <PictureChoice
        captions
        label="Body"
        options={BODIES}
        value={zord.body}
        onChange={(body) => edit({ zord: { ...zord, body } })}
      />
      <Picks
        label={`Traits: pick ${most}`}
        hint={`${zord.traits[0] ?? 'Your first pick'} carries into the Megazord.`}
        options={traitsOnOffer(rulings, current ?? zord).map((name) => {
          const trait = rulings.zordTraits.find((one) => one.name === name);
          return { value: name, label: name, note: trait && traitEffect(trait) };
        })}
        most={most}
        value={zord.traits}
        onChange={(traits) => edit({ zord: { ...zord, traits } })}
        error={errorAt('zord.traits')}
      />
      <FieldRow>
        {ATTACKS.map(({ id, ...field }) => (
          <TextField
            key={id}
            {...field}
            longest={LONGEST_NAME}
            value={attacks[id]}
            onChange={(name) => edit({ zord: { ...zord, attacks: { ...attacks, [id]: name } } })}
            error={errorAt(`zord.attacks.${id}`)}
          />
        ))}
      </FieldRow>
    </>
  );
}

const BLANK: Omit<Design, 'colour' | 'portrait'> = {
  name: '',
  description: '',
  strong: [],
  weak: [],
  weapon: { name: '', reach: 'melee' },
  zord: { name: '', body: 'lion', traits: [] },
};

const anyFace = (sides: number) => 1 + Math.floor(Math.random() * sides);

export function RangerBuilder({ onDone }: { onDone: () => void }) {
  const seat = useSeat();
  const errors = useFieldErrors();
  const rulings = useViews(rulingsOf);
  const team = useViews((views) => partySheets(views, Ranger));
  const looks = useViews((views) => unusedLooks(views, team));
  const [entries, setEntries, draft] = useDraft<Partial<Design>>('builder', {});
  const design = withinLists({ ...BLANK, ...looks, ...entries }, rulings);
  const colourTaken = useColourTaken(team, design);

  function edit(fields: Partial<Design>) {
    setEntries({ ...design, ...fields });
    errors.show();
  }

  const step = { design, edit, errorAt: errors.errorAt };
  return (
    <Stepper
      steps={[
        {
          title: 'Ranger',
          fields: ['name', 'description'],
          content: <Identity {...step} team={team} />,
        },
        {
          title: 'Skills',
          fields: ['skills.combat', 'skills.other'],
          content: <Skills {...step} />,
        },
        { title: 'Weapon', fields: ['weapon'], content: <Weapon {...step} /> },
        { title: 'Zord', fields: ['zord'], content: <Zord {...step} /> },
      ]}
      errors={errors}
      fault={checkDesign(design, rulings)}
      command={{ type: 'ranger.build', ...design }}
      finish="Roll HP and join"
      warning={colourTaken}
      draft={draft}
      onDone={onDone}
      shortcuts={
        <Button
          repeatable
          icon={<Shuffle />}
          onClick={() => edit(randomDesign(seat.views, anyFace))}
        >
          Surprise me
        </Button>
      }
    />
  );
}
