import { type Kind, sure, type Views } from '../../../engine/kind.ts';

export interface Team {
  readonly id: 'team';
  readonly name: string;
  /** Called out on morphing. */
  readonly catchphrase: string;
}

export const Team: Kind<'team', Team> = {
  name: 'team',
  view: ({ id, name, catchphrase }) => ({ id, name, catchphrase }),
};

export const NEW_TEAM: Team = {
  id: 'team',
  name: 'Prism Guard',
  catchphrase: 'Prism power, light it up!',
};

export const teamOf = (views: Views): Team => sure(views.get(Team, 'team'));
