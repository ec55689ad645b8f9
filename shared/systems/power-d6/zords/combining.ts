import { sure, type Views } from '../../../engine/kind.ts';
import type { Action } from '../../../table/combat/actions/action.ts';
import { Health } from '../../../table/combat/health/health.ts';
import { type ActorId, nameOf } from '../../../table/core/actors/actor.ts';
import { narrate } from '../../../table/core/actors/narrate.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { listed } from '../../../table/core/table/wording.ts';
import { Token } from '../../../table/map/tokens/token.ts';
import { dismantle, launch } from './hangar.ts';
import { isMegazord, Machine } from './machine.ts';

/** Agrees to combine, or takes that back. Once every machine has agreed, they do. */
export function combineActions(views: Views, machine: Machine, pilot: ActorId): Action[] {
  const { id, ready } = machine;
  const others = views.all(Machine).filter((other) => other.id !== id);
  if (ready) {
    return [
      {
        id: 'stay-apart',
        label: 'Stay apart',
        icon: 'demorph',
        hint: 'Take back your agreement to combine.',
        perform: ({ tx }) => tx.update(Machine, id, { ready: false }),
      },
    ];
  }
  if (others.length === 0) return [];
  return [
    {
      id: 'combine',
      label: 'Combine',
      icon: 'morph',
      hint: 'Form the Megazord with those who agree. Each zord brings its HP and a die. Takes no action.',
      perform(play) {
        if (others.every((other) => other.ready)) return combine(play, [...others, machine]);
        play.tx.update(Machine, id, { ready: true });
        const text = `${nameOf(views, id)} is ready to combine.`;
        return void narrate(play, { type: 'zord.readied', text, actor: pilot });
      },
    },
  ];
}

/** The Megazord forms where the largest of its parts stood. */
export function combine(play: Play, machines: readonly Machine[]): void {
  const { tx, truth } = play;
  const parts = machines.toSorted((a, b) => b.pilots.length - a.pilots.length);
  const core = sure(parts[0]);
  const names = parts.map(({ id }) => nameOf(truth, id));
  const token = sure(play.tx.get(Token, core.id));
  const zords = parts.flatMap((part) => dismantle(play, part));
  const { id, pilots } = launch(play, zords, token);
  const { hp, max } = sure(tx.get(Health, id));
  const name = nameOf(truth, id);
  narrate(play, {
    type: 'megazord.formed',
    moment: 'combine',
    text: isMegazord(core)
      ? `${name} combines with ${listed(names.slice(1))}!`
      : `${listed(names)} combine into ${name}!`,
    actor: pilots[0],
    lines: [{ text: `${hp}/${max} HP and ${pilots.length} dice.` }],
  });
}

export const splitAction = (machine: Machine, pilot: ActorId): Action => ({
  id: 'split',
  label: 'Split',
  icon: 'demorph',
  hint: 'Part into zords, which share out the HP in proportion. Takes no action.',
  perform(play) {
    const text = `${nameOf(play.truth, machine.id)} splits into its zords.`;
    const token = sure(play.tx.get(Token, machine.id));
    const zords = dismantle(play, machine);
    const lines = zords.map((zord) => {
      const { id } = launch(play, [zord], token);
      return { text: `${nameOf(play.truth, id)}: ${zord.hp}/${zord.max} HP.` };
    });
    narrate(play, { type: 'megazord.split', text, actor: pilot, lines });
  },
});
