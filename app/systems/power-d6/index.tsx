import { Shield } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { type ActorRoll, RequestPrompt } from '#app/panels/requests/request-prompt.tsx';
import { sheetTab } from '#app/panels/sheets/side-tab.tsx';
import { FirstRolls } from '#app/rangers/sheet/first-rolls.tsx';
import type { SystemUi } from '#app/state/system-ui.ts';
import { lazyPart } from '#app/ui/deferred.tsx';
import { formulaOf } from '#shared/dice/pool.ts';
import { sure, type Views } from '#shared/engine/kind.ts';
import { EVERYONE } from '#shared/engine/viewer.ts';
import { checkPool } from '#shared/systems/power-d6/checks/check.ts';
import { Ranger } from '#shared/systems/power-d6/rangers/ranger.ts';
import { glossary } from '#shared/systems/power-d6/reference/glossary.ts';
import { powerD6Rules } from '#shared/systems/power-d6/rulebook.ts';
import { rulingsForm } from '#shared/systems/power-d6/rulings-form.ts';
import { TeamAttack } from '#shared/systems/power-d6/teamwork/team-attack.ts';
import { hasActed } from '#shared/table/combat/actions/action.ts';
import { offersFor } from '#shared/table/combat/actions/offers.ts';
import { actingCombatant, Combatant, fightOf } from '#shared/table/combat/fight/fight.ts';
import { standingFoes } from '#shared/table/combat/health/opponents.ts';
import { LevelPrompts, XpPrompt } from './advancement/prompts.tsx';
import { cutInOf } from './cut-ins.ts';
import { Energy } from './energy.tsx';
import { AddRanger, RangerPicker } from './ranger-picker.tsx';
import { TeamPrompt } from './team/team-prompt.tsx';
import { CombinePrompt, FatePrompt } from './zords/prompts.tsx';

const SheetTab = lazyPart(async () => (await import('./sheet/sheet-tab.tsx')).SheetTab);
const Team = lazyPart(async () => (await import('./team/team-tab.tsx')).Team);

export const powerD6Ui: SystemUi = {
  rules: powerD6Rules,
  rulingsForm,
  glossary,
  primer: [
    'Each player is a ranger. The GM plays the monsters.',
    'Rangers roll one die as civilians, two once morphed and three in a zord. High is good.',
    'An attack hits if it beats the target’s Dodge. At 0 HP, you are knocked out.',
    'Attacks cost energy, and rangers who stand close can strike as a team.',
    'Whoever ends a turn picks who goes next. If the monster grows, call the zords!',
  ],
  loadReference: async () =>
    (await import('#shared/systems/power-d6/reference/index.ts')).reference,
  Vitals: Energy,
  Prompts,
  Picker: RangerPicker,
  Recruits: AddRanger,
  tabs: [
    sheetTab(SheetTab),
    { id: 'team', label: 'Team', icon: <Shield />, audience: EVERYONE, content: <Team /> },
  ],
  cutInOf,
  demoHint,
};

function demoHint(views: Views): string | undefined {
  const fight = fightOf(views);
  const foes = standingFoes(views);
  if (foes.length === 0) return undefined;
  if (!fight) return 'An ambush! You are the GM and can play everyone. Press Start fight.';
  if (views.get(TeamAttack, 'team-attack')) {
    return 'Each ranger who joins adds +1 to hit and a die of damage. Then press Attack.';
  }
  const lurker = foes.find(({ hidden }) => hidden);
  if (lurker && !views.all(Combatant).some(({ side }) => side === 'foes')) {
    return `The soldiers are beaten, but only you can see ${lurker.name}. Right-click or hold its token, and choose Reveal.`;
  }
  if (fight.round === 2)
    return 'Want company? The robot button below lets bots play the enemies or the other rangers.';
  if (fight.round > 2) return undefined;
  const actor = actingCombatant(views)?.members.find((id) => !hasActed(views, id));
  if (!actor) return 'Whoever ends a turn picks who goes next. Choose someone below.';

  const ranger = views.get(Ranger, actor);
  if (ranger?.morphed) return 'Try Team up: the other rangers can join in, even out of turn.';
  if (ranger) return 'Press Strike and pick a target. Or Morph first, and roll twice the dice.';
  const shoots = offersFor(powerD6Rules, views, actor).some(({ icon }) => icon === 'ranged');
  return `The enemies’ turn. Press ${shoots ? 'Blast' : 'Strike'} and pick a target, or drag a token to move.`;
}

function Prompts() {
  const isGm = useSeat().viewer.role === 'gm';
  return (
    <>
      <FirstRolls />
      <RequestPrompt terms={terms} answer={(roll) => ({ type: 'check.answer', ...roll })} />
      <TeamPrompt />
      <CombinePrompt />
      {isGm && <FatePrompt />}
      {isGm && <XpPrompt />}
      <LevelPrompts />
    </>
  );
}

function terms(views: Views, { id, test, target, secret }: ActorRoll): string {
  const formula = formulaOf(checkPool(views, sure(views.get(Ranger, id)), test));
  if (target === null) return `${formula} against a secret target`;
  return `${formula} to beat ${target}${secret ? ', in secret' : ''}`;
}
