import type { CutIn, CutInOf } from '#app/state/system-ui.ts';
import { helmetArt } from '#shared/rangers/looks.ts';
import { colourOf, Ranger } from '#shared/systems/power-d6/rangers/ranger.ts';
import { teamOf } from '#shared/systems/power-d6/rangers/team.ts';
import { megazordName, winnerOf } from '#shared/systems/power-d6/rangers/vote.ts';
import {
  crewOf,
  MEGAZORD_ART,
  machineOf,
  zordArt,
} from '#shared/systems/power-d6/zords/machine.ts';
import { machineAttacks } from '#shared/systems/power-d6/zords/piloting.ts';
import { isDown } from '#shared/table/combat/health/health.ts';
import { Actor, nameOf, partySheets } from '#shared/table/core/actors/actor.ts';

const starring = (rangers: readonly Ranger[]): Pick<CutIn, 'cast' | 'colours'> => ({
  cast: rangers.map(helmetArt),
  colours: rangers.map(colourOf),
});

export const cutInOf: CutInOf = (views, { type, actor }, rules) => {
  if (!actor || !views.get(Actor, actor)) return undefined;
  const name = nameOf(views, actor);
  if (type === 'monster.grew') {
    const art = rules.figure(views, actor);
    return { lead: 'It’s growing!', title: name, art, cast: [], colours: [art.colour] };
  }

  const ranger = views.get(Ranger, actor);
  if (!ranger) return undefined;
  const team = teamOf(views);
  const machine = machineOf(views, actor);
  const crew = machine ? crewOf(views, machine) : [ranger];
  switch (type) {
    case 'zord.summoned': {
      const { zord } = ranger;
      return {
        lead: `${name} summons`,
        title: zord.name,
        art: zordArt(ranger),
        ...starring([ranger]),
      };
    }
    case 'megazord.formed': {
      const cast = crew.map(zordArt);
      return {
        lead: 'Zords, combine!',
        title: megazordName(views),
        art: MEGAZORD_ART,
        ...starring(crew),
        cast,
      };
    }
    case 'strike.called':
    case 'blast.called': {
      const attacks = machine ? machineAttacks(views, machine, ranger) : [];
      const title = attacks.find(({ id }) => type === `${id}.called`)?.label;
      if (!machine || !title) return undefined;
      const art = rules.figure(views, machine.id);
      return { lead: nameOf(views, machine.id), title, art, ...starring(crew) };
    }
    case 'finisher.unleashed': {
      const title = winnerOf(views, 'finisher') ?? megazordName(views);
      return { lead: 'Finishing move', title, art: MEGAZORD_ART, ...starring(crew) };
    }
    case 'team-weapon.fired': {
      const standing = partySheets(views, Ranger).filter(({ id }) => !isDown(views, id));
      const art = helmetArt(ranger);
      return { lead: 'Weapons, combine!', title: team.weapon, art, ...starring(standing) };
    }
    default:
      return undefined;
  }
};
