import { useViews } from '#app/connection/use-views.ts';
import { sheetTab } from '#app/panels/sheets/side-tab.tsx';
import type { SystemUi } from '#app/state/system-ui.ts';
import { lazyPart } from '#app/ui/deferred.tsx';
import { Meter } from '#app/ui/meter.tsx';
import type { Views } from '#shared/engine/kind.ts';
import { usesOf } from '#shared/systems/osr/abilities/uses.ts';
import { type Ability, Ranger } from '#shared/systems/osr/rangers/ranger.ts';
import { osrRules } from '#shared/systems/osr/rulebook.ts';
import { rulingsForm } from '#shared/systems/osr/rulings-form.ts';
import { hasActed } from '#shared/table/combat/actions/action.ts';
import { actingCombatant, fightOf } from '#shared/table/combat/fight/fight.ts';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import type { Glossary } from '#shared/table/core/reference/terms.ts';
import { cutInOf } from './cut-ins.ts';
import { EpisodeForm } from './episode-form.tsx';
import { knockDownButtons } from './knock-down.tsx';
import { Prompts } from './prompts.tsx';
import { AddRanger, RangerPicker } from './ranger-picker.tsx';

const SheetTab = lazyPart(async () => (await import('./sheet/sheet-tab.tsx')).SheetTab);

const glossary: Glossary = {
  attributes: ['attributes', 'STR', 'DEX', 'CON', 'WIS', 'CHA', 'INT'],
  colours: ['Special Ranger', 'colour'],
  levels: ['level', 'ability score'],
  health: ['morph', 'morphs', 'powers down', 'episode', 'knocked out'],
  abilities: ['Sonic Scream', 'Hardened Skin', 'Invisibility', 'Force Field', 'Teleportation'],
  flaws: ['Evil Taint', 'Power Drain', 'Berserker', 'berserk'],
  turns: ['initiative'],
  attacks: ['Defense', 'Ranger Weapon'],
  cannon: ['Ranger Cannon'],
  enemies: ['hit dice', 'minions', 'gimmick'],
};

/** A meter has room for one short word. */
const SHORT: Partial<Record<Ability['type'], string>> = {
  'sonic-scream': 'Scream',
  'hardened-skin': 'Skin',
  'force-field': 'Field',
  invisibility: 'Vanish',
  teleportation: 'Teleport',
};

/** The uses left today of each limited ability. */
function Counters({ actor }: { actor: ActorId }) {
  const counters = useViews((views) => {
    const ranger = views.get(Ranger, actor);
    return ranger?.abilities.flatMap((ability, key) => {
      const uses = usesOf(views, { ranger, ability });
      return uses ? { key, name: SHORT[ability.type] ?? ability.name, ...uses } : [];
    });
  });
  return counters?.map(({ key, name, left, most }) => (
    <Meter key={key} label={name} value={left} max={most} colour="var(--info)" />
  ));
}

export const osrUi: SystemUi = {
  rules: osrRules,
  rulingsForm,
  glossary,
  primer: [
    'Each player is a ranger. The GM plays the monsters.',
    'Most rolls are one twenty-sided die plus a bonus. High is good.',
    'An attack hits if it meets the target’s Defense, and takes away HP.',
    'Morphing makes a ranger harder to hit, and lets them use their Ranger Weapon.',
    'Every ranger has a special ability, and together they can fire the Ranger Cannon.',
  ],
  loadReference: async () => (await import('#shared/systems/osr/reference.ts')).reference,
  Vitals: Counters,
  Prompts,
  actionButtons: knockDownButtons,
  cutInOf,
  demoHint,
  Picker: RangerPicker,
  Recruits: AddRanger,
  EpisodeEnding: EpisodeForm,
  tabs: [sheetTab(SheetTab)],
};

function demoHint(views: Views): string | undefined {
  const round = fightOf(views)?.round;
  if (!round) return 'Kilnjaw has dug its way out. You can play everyone: press Start fight.';
  if (round === 2) return 'Wear Kilnjaw down to a third of its health to light the Ranger Cannon.';
  if (round > 2) return undefined;
  const [actor] = actingCombatant(views)?.members ?? [];
  if (!actor || hasActed(views, actor)) return 'Press End turn. The order holds all fight.';
  const ranger = views.get(Ranger, actor);
  if (!ranger) return 'Attack for the enemies, or let the robot button play them.';
  return ranger.morphed
    ? `Swing the ${ranger.weapon}, which lasts three rounds, or try an ability.`
    : 'Morph first: it is free, and raises every attribute.';
}
