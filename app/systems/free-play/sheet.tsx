import { Dices, IdCard, Megaphone, Minus, Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { faceOf } from '#app/panels/actors/face.ts';
import { DossierSections } from '#app/panels/dossier/dossier-sections.tsx';
import { FormDialog } from '#app/panels/forms/form-dialog.tsx';
import { CharacterSheet } from '#app/panels/sheets/character-sheet.tsx';
import { isRolled, LatestRoll } from '#app/panels/sheets/latest-roll.tsx';
import frame from '#app/panels/sheets/sheet.module.css';
import { SheetBrowser, type SheetProps } from '#app/panels/sheets/sheet-browser.tsx';
import { useRules } from '#app/state/system-ui.ts';
import { openTab } from '#app/state/ui-state.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { lazyPart } from '#app/ui/deferred.tsx';
import { NumberField, TextField } from '#app/ui/field.tsx';
import { Meter } from '#app/ui/meter.tsx';
import { colouredBars, MOST_NUMBER, Sheet, withValue } from '#shared/systems/free-play/sheet.ts';
import { type ActorId, nameOf } from '#shared/table/core/actors/actor.ts';
import { controls } from '#shared/table/core/seats/seat.ts';
import type { FigureBar } from '#shared/table/core/table/system.ts';
import styles from './free-play.module.css';
import { AddCharacter } from './joining.tsx';

const EditForm = lazyPart(async () => (await import('./forms.tsx')).EditForm);
const AskRollForm = lazyPart(async () => (await import('./roll-forms.tsx')).AskRollForm);
const RollForm = lazyPart(async () => (await import('./roll-forms.tsx')).RollForm);

const BarMeter = ({ name, value, max, colour }: FigureBar) => (
  <Meter label={name} value={value} max={max} colour={colour} />
);

/** A card has room for this many. The sheet shows them all. */
const BARS_ON_A_CARD = 2;

export function Bars({ actor }: { actor: ActorId }) {
  const sheet = useViews((views) => views.get(Sheet, actor));
  const bars = sheet ? colouredBars(sheet).slice(0, BARS_ON_A_CARD) : [];
  return bars.map((bar) => <BarMeter key={bar.name} {...bar} />);
}

export function Buttons({ actor }: { actor: ActorId }) {
  const name = useViews((views) => nameOf(views, actor));
  // The turn may pass while the form is open, and the form must stay with its actor.
  const [opened, setOpened] = useState({ actor, name });
  return (
    <>
      <FormDialog
        title={`Roll for ${opened.name}`}
        trigger={
          <Button icon={<Dices />} onClick={() => setOpened({ actor, name })}>
            Roll…
          </Button>
        }
      >
        {(close) => <RollForm actor={opened.actor} onDone={close} />}
      </FormDialog>
      <Button icon={<IdCard />} onClick={() => openTab('sheet', actor)}>
        Open sheet
      </Button>
    </>
  );
}

export const SheetTab = () => (
  <SheetBrowser team={(views) => views.all(Sheet)} Sheet={FreeSheet}>
    <FormDialog title="Ask for a roll" icon={<Megaphone />}>
      {(close) => <AskRollForm onDone={close} />}
    </FormDialog>
    <AddCharacter />
  </SheetBrowser>
);

function FreeSheet({ actor, printed }: SheetProps) {
  const { viewer } = useSeat();
  const rules = useRules();
  const send = useSend();
  const sheet = useViews((views) => views.get(Sheet, actor));
  const face = useViews((views) => views.get(Sheet, actor) && faceOf(rules, views, actor));
  const mine = useViews((views) => controls(views, viewer, actor)) && !printed;
  const [dice, setDice] = useDraft('sheet-dice', '1d20');
  if (!sheet || !face) return null;

  const { bars, values } = sheet;
  const roll = (name: string) =>
    void send({ type: 'sheet.roll', actor, formula: `${withValue(dice, name)} # ${name}` });
  return (
    <CharacterSheet actor={actor} printed={printed} face={face}>
      <section className={styles.section}>
        <h3>Bars</h3>
        {bars.length === 0 && <p>None yet.</p>}
        {colouredBars(sheet).map((bar) => (
          <div key={bar.name} className={styles.bar}>
            <BarMeter {...bar} />
            {mine && <BarControls actor={actor} name={bar.name} onRoll={() => roll(bar.name)} />}
          </div>
        ))}
      </section>
      <section className={styles.section}>
        <h3>Values {mine && values.length > 0 && <small>Press one to roll it</small>}</h3>
        {values.length === 0 && <p>None yet.</p>}
        <ul className={frame.skills}>
          {values.map(({ name, value }) => (
            <li key={name}>
              <button type="button" disabled={!mine} onClick={() => roll(name)}>
                {name} <b>{value}</b>
              </button>
            </li>
          ))}
        </ul>
        {mine && (
          <>
            <TextField
              label="Dice"
              hint="A roll from this sheet adds its number to these."
              autoCapitalize="none"
              value={dice}
              onChange={setDice}
            />
            <FormDialog title="Edit sheet" description={face.name} icon={<Pencil />}>
              {(close) => <EditForm sheet={sheet} onDone={close} />}
            </FormDialog>
          </>
        )}
      </section>
      <DossierSections actor={actor} />
      <LatestRoll actor={actor} shows={isRolled} className={frame.latest} />
    </CharacterSheet>
  );
}

interface BarControlsProps {
  actor: ActorId;
  name: string;
  onRoll: () => void;
}

/** Changes are sent as steps, so that two made at once both count. */
function BarControls({ actor, name, onRoll }: BarControlsProps) {
  const send = useSend();
  const [amount, setAmount] = useState(1);
  const change = (by: number) => void send({ type: 'bar.change', actor, bar: name, by });
  return (
    <div className={styles.line}>
      <IconButton
        repeatable
        label={`Lower ${name}`}
        icon={<Minus />}
        onClick={() => change(-amount)}
      />
      <NumberField
        hideLabel
        label={`Change ${name} by`}
        min={1}
        max={MOST_NUMBER}
        value={amount}
        onChange={setAmount}
      />
      <IconButton
        repeatable
        label={`Raise ${name}`}
        icon={<Plus />}
        onClick={() => change(amount)}
      />
      <IconButton label={`Roll ${name}`} icon={<Dices />} onClick={onRoll} />
    </div>
  );
}
