import { Award, ChevronsUp, Dices, Lock, Sunrise } from 'lucide-react';
import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { FormDialog } from '#app/panels/forms/form-dialog.tsx';
import { named } from '#app/panels/forms/picks.tsx';
import { ArtButton } from '#app/panels/portraits/portrait-button.tsx';
import { useArt } from '#app/panels/portraits/use-art.ts';
import { AskForm } from '#app/panels/requests/ask-form.tsx';
import styles from '#app/panels/sheets/sheet.module.css';
import { SheetBrowser, type SheetProps } from '#app/panels/sheets/sheet-browser.tsx';
import { SheetFrame } from '#app/rangers/sheet/sheet-frame.tsx';
import { Button } from '#app/ui/button.tsx';
import { lazyPart } from '#app/ui/deferred.tsx';
import { NumberField, Select } from '#app/ui/field.tsx';
import { Meter } from '#app/ui/meter.tsx';
import { isNarrow } from '#app/ui/narrow.ts';
import { Portrait } from '#app/ui/portrait.tsx';
import { toast } from '#app/ui/toast.tsx';
import { signed } from '#shared/dice/die.ts';
import { formulaOf } from '#shared/dice/pool.ts';
import type { Views } from '#shared/engine/kind.ts';
import { helmetArt } from '#shared/rangers/looks.ts';
import { campaignOf, TOP_LEVEL, xpFor } from '#shared/systems/power-d6/advancement/levels.ts';
import { effectOf } from '#shared/systems/power-d6/advancement/upgrades.ts';
import { checkPool } from '#shared/systems/power-d6/checks/check.ts';
import { guardOf } from '#shared/systems/power-d6/combat/fighter.ts';
import { rulingsOf } from '#shared/systems/power-d6/house-rules.ts';
import {
  attackNames,
  colourOf,
  Ranger,
  skillOf,
  speedOf,
  WEAPON_LEVEL,
  ZORD_LEVEL,
} from '#shared/systems/power-d6/rangers/ranger.ts';
import { skillGroups, skillsOf } from '#shared/systems/power-d6/rangers/skills.ts';
import { zordArt } from '#shared/systems/power-d6/zords/machine.ts';
import { type ActorId, partySheets } from '#shared/table/core/actors/actor.ts';
import { controls } from '#shared/table/core/seats/seat.ts';
import { capitalised, listed } from '#shared/table/core/table/wording.ts';
import { AwardForm } from '../advancement/award-form.tsx';
import { Earned } from '../advancement/earned.tsx';
import { Energy } from '../energy.tsx';
import { AddRanger } from '../ranger-picker.tsx';
import { Suggestions } from '../suggestions.tsx';

const ChangeRanger = lazyPart(
  async () => (await import('../builder/change-ranger.tsx')).ChangeRanger,
);

function SkillLists({ ranger, mine }: { ranger: Ranger; mine: boolean }) {
  const send = useSend();
  const groups = useViews((views) => skillsOf(views, ranger));
  return groups.map(({ name, skills }) => (
    <section key={name}>
      <h3>
        {capitalised(name)} skills {mine && <small>Press one to roll</small>}
      </h3>
      <ul className={styles.skills}>
        {skills.map((skill) => {
          const { value } = skillOf(ranger, skill);
          return (
            <li key={skill}>
              <button
                type="button"
                disabled={!mine}
                data-sign={Math.sign(value)}
                onClick={() => void send({ type: 'check.roll', actor: ranger.id, skill })}
              >
                {skill} <b>{value === 0 ? 0 : signed(value)}</b>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  ));
}

function factsOf(views: Views, actor: ActorId) {
  const ranger = views.get(Ranger, actor);
  if (!ranger) return undefined;
  const { dodge, defense } = guardOf(views, actor);
  const dice = formulaOf({ ...checkPool(views, ranger, ''), parts: [] });
  return {
    ranger,
    nextXp: xpFor(views, ranger.level + 1),
    scores: { Dice: dice, Dodge: dodge, Defense: defense, Speed: `${speedOf(ranger)} ft` },
  };
}

const OWN_ROLLS = ['check.rolled', 'ranger.levelled'];

function Sheet({ actor, printed }: SheetProps) {
  const { viewer } = useSeat();
  const facts = useViews((views) => factsOf(views, actor));
  const mine = useViews((views) => controls(views, viewer, actor));
  if (!facts) return null;
  const { ranger, nextXp, scores } = facts;
  return (
    <SheetFrame
      ranger={ranger}
      standing={`Level ${ranger.level}`}
      changeForm={(close) => <ChangeRanger ranger={ranger} onDone={close} />}
      printed={printed}
      scores={scores}
      rolls={OWN_ROLLS}
      vitals={
        <>
          <Energy actor={actor} />
          <Meter label="XP" value={ranger.xp} max={nextXp} colour="var(--warning)" />
          <div className={styles.earned}>{mine && <Earned ranger={ranger} />}</div>
        </>
      }
    >
      <Powers ranger={ranger} editable={mine && !printed} />
      <SkillLists ranger={ranger} mine={mine} />
    </SheetFrame>
  );
}

function Powers({ ranger, editable }: { ranger: Ranger; editable: boolean }) {
  const { weapon, zord, upgrades, level } = ranger;
  const [carried, ...others] = zord.traits;
  const traits = carried
    ? listed([`${carried} (carries into the Megazord)`, ...others])
    : 'No traits';
  const attacks = Object.values(attackNames(zord)).filter(Boolean);
  const [helmet, body] = [useArt(helmetArt(ranger)), useArt(zordArt(ranger))];
  const powers = [
    {
      name: weapon.name,
      at: WEAPON_LEVEL,
      art: helmet,
      about: `${capitalised(weapon.reach)} Power Weapon, while morphed`,
    },
    {
      name: zord.name,
      at: ZORD_LEVEL,
      art: body,
      about: attacks.length > 0 ? `${traits}. Attacks with ${listed(attacks)}.` : traits,
    },
  ];
  return (
    <section>
      <h3>Powers</h3>
      <ul className={styles.powers}>
        {powers.map(({ name, at, art, about }) => (
          <li key={at}>
            <Portrait art={art} colour={colourOf(ranger)} size={44} />
            <p>
              <b>{name}</b>
              <small>{about}</small>
              {level < at && (
                <small className={styles.locked}>
                  <Lock /> Unlocks at level {at}
                </small>
              )}
            </p>
            {editable && at === ZORD_LEVEL && (
              <ArtButton
                of="the zord"
                art={zordArt(ranger)}
                colour={colourOf(ranger)}
                command={(image) => ({
                  type: 'ranger.set-art',
                  actor: ranger.id,
                  part: 'zord',
                  image,
                })}
              />
            )}
          </li>
        ))}
        {[...upgrades.entries()].map(([nth, upgrade]) => (
          <li key={nth}>
            <p>
              <b>{upgrade.name}</b>
              <small>{upgrade.choice ?? effectOf(upgrade)}</small>
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function SheetTab() {
  const send = useSend();

  async function newDay() {
    const { ok } = await send({ type: 'party.new-day' });
    // This tab covers the log, and only a narrow screen has captions.
    if (ok && !isNarrow()) toast('A new day: the team is rested.');
  }

  return (
    <SheetBrowser team={(views) => views.all(Ranger)} Sheet={Sheet}>
      <FormDialog title="Ask for a check" icon={<Dices />}>
        {(close) => <CheckForm onDone={close} />}
      </FormDialog>
      <FormDialog title="Award XP" icon={<Award />}>
        {(close) => <AwardForm onDone={close} />}
      </FormDialog>
      <FormDialog title="Starting level" icon={<ChevronsUp />}>
        {(close) => <StartingLevelForm onDone={close} />}
      </FormDialog>
      <Button icon={<Sunrise />} onClick={() => void newDay()}>
        New day
      </Button>
      <AddRanger />
    </SheetBrowser>
  );
}

function StartingLevelForm({ onDone }: { onDone: () => void }) {
  const [level, setLevel] = useState(useViews(campaignOf).startingLevel);
  const submission = useSubmission(onDone);
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'party.start-at', level }}
      verb="Set the level"
    >
      <NumberField
        label="Level"
        hint="Rangers below it rise to it now, and new ones join at it. Zords come at level 3."
        min={1}
        max={TOP_LEVEL}
        value={level}
        onChange={setLevel}
        error={submission.errorAt('level')}
      />
    </CommandForm>
  );
}

function CheckForm({ onDone }: { onDone: () => void }) {
  const rulings = useViews(rulingsOf);
  const skills = skillGroups(rulings)
    .flatMap((group) => group.skills)
    .toSorted();
  const [skill, setSkill] = useState(skills[0] ?? '');
  const [target, setTarget] = useState(rulings.hardCheck);
  return (
    <AskForm
      team={(views) => partySheets(views, Ranger)}
      secretHint="Players see their roll. Only you see the target and the verdict."
      command={(terms) => ({ type: 'check.ask', ...terms, skill, target })}
      onDone={onDone}
    >
      <Select label="Skill" options={named(skills)} value={skill} onChange={setSkill} />
      <NumberField label="Target to beat" min={0} max={99} value={target} onChange={setTarget} />
      <Suggestions
        amounts={{ Easy: rulings.easyCheck, Hard: rulings.hardCheck, Heroic: rulings.heroicCheck }}
        onPick={setTarget}
      />
    </AskForm>
  );
}
