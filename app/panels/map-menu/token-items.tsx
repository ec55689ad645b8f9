import { Flag, Heart, HeartOff, HeartPulse, Scaling, Tag, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { type FoundObject, nameOfAll, outsideParty, refsOf } from '#app/state/map-objects.ts';
import { useSystem } from '#app/state/system-ui.ts';
import { select, setTool, useUiState } from '#app/state/ui-state.ts';
import { ACTION_ICONS, Odds } from '#app/ui/action-label.tsx';
import { lazyPart } from '#app/ui/deferred.tsx';
import { MenuItem, MenuSeparator } from '#app/ui/menu.tsx';
import { asId } from '#shared/engine/id.ts';
import { Health } from '#shared/table/combat/health/health.ts';
import { countOf, targetsAmong, withHp } from '#shared/table/combat/stunts/targets.ts';
import { nameOf } from '#shared/table/core/actors/actor.ts';
import { controls } from '#shared/table/core/seats/seat.ts';
import { idsOf, type ObjectRef } from '#shared/table/map/objects/object.ts';
import { Token } from '#shared/table/map/tokens/token.ts';
import { HpForm } from '../editing/hp-form.tsx';
import { choicesAt } from './choices.ts';
import styles from './map-menu.module.css';

const ConditionForm = lazyPart(
  async () => (await import('../conditions/condition-form.tsx')).ConditionForm,
);
const GroupStuntForm = lazyPart(
  async () => (await import('../stunts/stunt-form.tsx')).GroupStuntForm,
);
const SideForm = lazyPart(async () => (await import('../actors/side-form.tsx')).SideForm);
const TokenSettingsForm = lazyPart(
  async () => (await import('../token-settings/token-settings-form.tsx')).TokenSettingsForm,
);

/** A dialog that a menu item opens, and that outlives the menu. */
export interface MenuForm {
  readonly title: string;
  readonly description?: string;
  content(close: () => void): ReactNode;
}

export type OpenForm = (form: MenuForm) => void;

export interface ItemsProps {
  objects: readonly FoundObject[];
  openForm: OpenForm;
}

type Choice = ReturnType<typeof choicesAt>[number];

/** A token's own actions, or those that can be aimed at it. */
export function ActionItems({ token: { id } }: { token: ObjectRef }) {
  const token = asId<'actor'>(id);
  const { rules, actionButtons } = useSystem();
  const { viewer } = useSeat();
  const send = useSend();
  const selected = useUiState((ui) => ui.selected[0]);
  const { choices, attacker } = useViews((views) => {
    const all = views.get(Token, token) ? choicesAt(rules, views, viewer, token, selected) : [];
    // An action that asks for a choice is left to its button in the action bar.
    const choices = all.filter(({ offer }) => !actionButtons?.[offer.id]);
    const actor = choices.find(({ target }) => target)?.actor;
    return { choices, attacker: actor && nameOf(views, actor) };
  });
  if (choices.length === 0) return null;

  function choose({ actor, offer, target }: Choice) {
    if (!target) select([token]);
    if (offer.targeted && !target) setTool({ type: 'aim', actor, action: offer.id });
    else void send({ type: 'actor.act', actor, action: offer.id, target: target?.id });
  }

  return (
    <>
      {attacker && (
        <p aria-hidden className={styles.heading}>
          As {attacker}
        </p>
      )}
      {choices.map((choice) => {
        const { offer, target } = choice;
        const Icon = ACTION_ICONS[offer.icon];
        const reason = viewer.role === 'gm' ? undefined : (offer.objection ?? target?.objection);
        return (
          <MenuItem key={offer.id} icon={<Icon />} reason={reason} onSelect={() => choose(choice)}>
            {offer.label} {offer.cost && <span className={styles.cost}>{offer.cost}</span>}
            {target && !reason && (
              <small>
                <Odds chance={target.chance} damage={target.damage} />
              </small>
            )}
          </MenuItem>
        );
      })}
      <MenuSeparator />
    </>
  );
}

/** What the GM can do to tokens, props with HP, and all that is under a template. */
export function TargetItems({ objects, openForm }: ItemsProps) {
  const refs = refsOf(objects);
  const { anyone, anyHp } = useViews((views) => {
    const targets = targetsAmong(views, refs);
    return { anyone: countOf(targets) > 0, anyHp: countOf(withHp(views, targets)) > 0 };
  });
  const hp: MenuForm = {
    title: 'Damage or heal',
    content: (close) => <HpForm objects={refs} onDone={close} />,
  };
  const stunt: MenuForm = {
    title: 'Stunt or gimmick',
    description: 'One roll counts for every target.',
    content: (close) => <GroupStuntForm objects={refs} onDone={close} />,
  };
  return (
    <>
      {anyHp && (
        <MenuItem icon={<HeartPulse />} onSelect={() => openForm(hp)}>
          Damage or heal…
        </MenuItem>
      )}
      {anyone && (
        <MenuItem icon={<WandSparkles />} onSelect={() => openForm(stunt)}>
          Target with a stunt…
        </MenuItem>
      )}
    </>
  );
}

/** The settings of the tokens that this seat controls. */
export function TokenItems({ objects, openForm }: ItemsProps) {
  const { viewer } = useSeat();
  const send = useSend();
  const isGm = viewer.role === 'gm';
  const own = useViews((views) =>
    objects.filter(({ ref }) => ref.kind === 'token' && controls(views, viewer, asId(ref.id))),
  );
  const foes = useViews((views) =>
    idsOf<'actor'>(refsOf(outsideParty(own)), 'token').flatMap((id) => views.get(Health, id) ?? []),
  );
  const tokens = idsOf<'actor'>(refsOf(own), 'token');
  const [actor] = tokens;
  if (!actor) return null;

  const name = nameOfAll(own);
  const label = isGm ? 'Size, height and aura' : 'Height and aura';
  const settings: MenuForm = {
    title: `${label}: ${name}`,
    content: (close) => <TokenSettingsForm tokens={tokens} onDone={close} />,
  };
  const conditions: MenuForm = {
    title: `Conditions: ${name}`,
    content: (close) => <ConditionForm actor={actor} onDone={close} />,
  };
  const side: MenuForm = {
    title: `Side: ${name}`,
    content: (close) => <SideForm actors={tokens} onDone={close} />,
  };
  const disclosed = foes.every((foe) => foe.disclosed);
  const disclose = () =>
    send({ type: 'health.disclose', actor: foes.map(({ id }) => id), disclosed: !disclosed });
  return (
    <>
      {isGm && tokens.length === 1 && (
        <MenuItem icon={<Tag />} onSelect={() => openForm(conditions)}>
          Conditions…
        </MenuItem>
      )}
      {isGm && (
        <MenuItem icon={<Flag />} onSelect={() => openForm(side)}>
          Change side…
        </MenuItem>
      )}
      {isGm && foes.length > 0 && (
        <MenuItem icon={disclosed ? <HeartOff /> : <Heart />} onSelect={() => void disclose()}>
          {disclosed ? 'Hide numbers' : 'Show numbers'}
        </MenuItem>
      )}
      <MenuItem icon={<Scaling />} onSelect={() => openForm(settings)}>
        {label}…
      </MenuItem>
    </>
  );
}
