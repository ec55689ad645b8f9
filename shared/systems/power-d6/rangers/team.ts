import { type Kind, sure, type Views } from '../../../engine/kind.ts';

export interface Team {
  readonly id: 'team';
  readonly name: string;
  /** Called out on morphing. */
  readonly catchphrase: string;
  /** What the Power Weapons combine into. */
  readonly weapon: string;
  readonly megazord: string;
}

export const Team: Kind<'team', Team> = {
  name: 'team',
  view: ({ id, name, catchphrase, weapon, megazord }) => ({
    id,
    name,
    catchphrase,
    weapon,
    megazord,
  }),
};

export const NEW_TEAM: Team = {
  id: 'team',
  name: 'Prism Guard',
  catchphrase: 'Prism power, light it up!',
  weapon: 'Spectrum Cannon',
  megazord: 'Prism Megazord',
};

export const teamOf = (views: Views): Team => sure(views.get(Team, 'team'));
