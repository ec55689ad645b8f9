import { performerOf, teamCutIn } from '#app/rangers/cut-ins.ts';
import type { CutIn, CutInOf, Performer } from '#app/state/system-ui.ts';
import type { Entry } from '#shared/engine/entry.ts';
import type { Views } from '#shared/engine/kind.ts';
import { helmetArt } from '#shared/rangers/looks.ts';
import { Ranger } from '#shared/systems/power-d6/rangers/ranger.ts';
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
import { type ActorId, nameOf, partySheets } from '#shared/table/core/actors/actor.ts';
import type { Rulebook } from '#shared/table/core/table/system.ts';

export const cutInOf: CutInOf = (views, entry, rules, together) => {
  const { moment, actor } = entry;
  if (moment === 'growth' && actor) {
    const art = rules.figure(views, actor);
    return { layout: 'growth', lead: 'It’s growing!', title: nameOf(views, actor), art, cast: [] };
  }
  const ranger = actor && views.get(Ranger, actor);
  if (ranger && moment === 'summon') return summoning(views, ranger, together);
  return (
    teamCutIn(views, entry, together, { ...teamOf(views), rangers: views.all(Ranger) }) ??
    (ranger && teamwork(views, entry, rules, ranger))
  );
};

function zordOf(views: Views, pilot: Ranger): Performer {
  const { id, name, colour, emblem } = performerOf(views, pilot);
  return { id, name, colour, emblem, role: pilot.zord.name, art: zordArt(pilot) };
}

function summoning(views: Views, ranger: Ranger, together: readonly ActorId[]): CutIn {
  const pilots = together.flatMap((id) => (machineOf(views, id) && views.get(Ranger, id)) ?? []);
  if (pilots.length > 1) {
    const cast = pilots.map((pilot) => zordOf(views, pilot));
    return { layout: 'line-up', lead: teamOf(views).name, title: 'Zords, arise!', cast };
  }
  return {
    layout: 'summon',
    lead: `${nameOf(views, ranger.id)} summons`,
    title: ranger.zord.name,
    art: zordArt(ranger),
    cast: [performerOf(views, ranger)],
  };
}

/** Combining, finishers and a machine's named attacks. */
function teamwork(
  views: Views,
  { type }: Entry,
  rules: Rulebook,
  ranger: Ranger,
): CutIn | undefined {
  const machine = machineOf(views, ranger.id);
  const crew = machine ? crewOf(views, machine) : [ranger];
  const strikeBy = (rangers: readonly Ranger[]) =>
    ({ layout: 'strike', cast: rangers.map((one) => performerOf(views, one)) }) as const;
  switch (type) {
    case 'megazord.formed':
      return {
        layout: 'combine',
        lead: 'Zords, combine!',
        title: megazordName(views),
        art: MEGAZORD_ART,
        cast: crew.map((pilot) => zordOf(views, pilot)),
      };
    case 'strike.called':
    case 'blast.called': {
      const attacks = machine ? machineAttacks(views, machine, ranger) : [];
      const title = attacks.find(({ id }) => type === `${id}.called`)?.label;
      if (!machine || !title) return undefined;
      const art = rules.figure(views, machine.id);
      return { ...strikeBy(crew), lead: nameOf(views, machine.id), title, art };
    }
    case 'finisher.unleashed': {
      const title = winnerOf(views, 'finisher') ?? megazordName(views);
      return { ...strikeBy(crew), lead: 'Finishing move', title, art: MEGAZORD_ART };
    }
    case 'team-weapon.fired': {
      const standing = partySheets(views, Ranger).filter(({ id }) => !isDown(views, id));
      const [title, art] = [teamOf(views).weapon, helmetArt(ranger)];
      return { ...strikeBy(standing), lead: 'Weapons, combine!', title, art };
    }
    default:
      return undefined;
  }
}
