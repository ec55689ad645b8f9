import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FieldErrors } from '#app/connection/use-field-errors.ts';
import { useViews } from '#app/connection/use-views.ts';
import { PictureChoice } from '#app/panels/forms/picture-choice.tsx';
import { TextField } from '#app/ui/field.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { COLOUR_NAMES, helmetOf } from '#shared/rangers/colours.ts';
import {
  colourWarning,
  type Looks,
  PORTRAITS,
  type Teammates,
  whyColourIsTaken,
} from '#shared/rangers/looks.ts';
import { nameOf } from '#shared/table/core/actors/actor.ts';
import { LONGEST_DESCRIPTION } from '#shared/table/core/dossiers/dossier.ts';
import { capitalised, LONGEST_NAME } from '#shared/table/core/table/wording.ts';

interface Who extends Looks {
  readonly name: string;
  readonly description: string;
}

interface IdentityProps {
  design: Who;
  edit: (fields: Partial<Who>) => void;
  errorAt: FieldErrors['errorAt'];
  team: Teammates;
  /** The game's note about the colour, shown beneath it. */
  children?: ReactNode;
}

const COLOURS = COLOUR_NAMES.map((value) => ({
  value,
  label: capitalised(value),
  art: helmetOf(value),
}));

interface LooksProps extends Pick<IdentityProps, 'errorAt' | 'team'> {
  design: Looks;
  edit: (fields: Partial<Looks>) => void;
}

export function ColourChoice({ design, edit, errorAt, team }: LooksProps) {
  const warning = useViews((views) => colourWarning(views, team, design.colour));
  return (
    <PictureChoice
      captions
      label="Colour"
      options={COLOURS}
      value={design.colour}
      onChange={(colour) => edit({ colour })}
      error={errorAt('colour')}
      hint={warning && <Warning>{warning} Another colour will be easier to spot.</Warning>}
    />
  );
}

/** For the builder's last step, because a teammate can take the colour after it was chosen. */
export function useColourTaken(team: Teammates, { colour }: Pick<Looks, 'colour'>): ReactNode {
  const taken = useViews((views) => whyColourIsTaken(views, team, colour));
  return taken && <Warning>{taken} The Ranger step has other colours.</Warning>;
}

export const Warning = ({ children }: { children: ReactNode }) => (
  <span style={{ color: 'var(--warning)' }}>
    <TriangleAlert /> {children}
  </span>
);

interface FaceChoiceProps {
  design: Pick<Looks, 'portrait'>;
  edit: (fields: Pick<Looks, 'portrait'>) => void;
  team: readonly Omit<Teammates[number], 'colour'>[];
  faces?: readonly string[];
}

export function FaceChoice({ design, edit, team, faces = PORTRAITS }: FaceChoiceProps) {
  const twin = team.find(({ portrait }) => portrait === design.portrait);
  const name = useViews((views) => twin && nameOf(views, twin.id));
  return (
    <PictureChoice
      label="Portrait"
      options={faces.map((art, n) => ({ value: art, label: `Portrait ${n + 1}`, art }))}
      value={design.portrait}
      onChange={(portrait) => edit({ portrait })}
      hint={name && <Warning>{name} already has that face.</Warning>}
    />
  );
}

/** The builder's step for a ranger's name and looks. */
export function Identity({ children, ...step }: IdentityProps) {
  const { design, edit, errorAt } = step;
  return (
    <>
      <TextField
        required
        label="Name"
        longest={LONGEST_NAME}
        value={design.name}
        onChange={(name) => edit({ name })}
        error={errorAt('name')}
      />
      <ColourChoice {...step} />
      {children}
      <FaceChoice {...step} />
      <TextArea
        label="Description"
        longest={LONGEST_DESCRIPTION}
        rows={2}
        hint="Who are they out of the suit?"
        value={design.description}
        onChange={(description) => edit({ description })}
        error={errorAt('description')}
      />
    </>
  );
}
