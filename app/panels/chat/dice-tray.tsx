import { Dices, Lock, X } from 'lucide-react';
import { useState } from 'react';
import { useQuietSend, useSend } from '#app/connection/use-send.ts';
import { useAll } from '#app/connection/use-views.ts';
import { useGmChoices } from '#app/panels/story/speaking-as.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { Segmented } from '#app/ui/choice.tsx';
import { Die } from '#app/ui/die.tsx';
import { Form, TextField } from '#app/ui/field.tsx';
import { Popover } from '#app/ui/popover.tsx';
import styles from './chat.module.css';

const MODIFIER = /(?:^|\s*([-+]))\s*(\d+)$/;

function split(formula: string): [dice: string, modifier: number] {
  const match = MODIFIER.exec(formula.trim());
  if (!match) return [formula.trim(), 0];
  return [formula.trim().slice(0, match.index), Number(`${match[1] ?? ''}${match[2]}`)];
}

function join(dice: string, modifier: number): string {
  if (modifier === 0) return dice;
  return dice ? `${dice} ${modifier < 0 ? '-' : '+'} ${Math.abs(modifier)}` : String(modifier);
}

function withModifier(formula: string, change: number): string {
  const [dice, modifier] = split(formula);
  return join(dice, modifier + change);
}

function withDie(formula: string, sides: number): string {
  const [dice, modifier] = split(formula);
  const same = new RegExp(`(^|\\+ *)(\\d*)d${sides}(?= *(?:[-+]|$))`, 'i');
  const more = same.test(dice)
    ? dice.replace(same, (_all, sign, count) => `${sign}${Number(count || 1) + 1}d${sides}`)
    : `${dice && `${dice} + `}1d${sides}`;
  return join(more, modifier);
}

const SIDES = [4, 6, 8, 10, 12, 20, 100];
const AUDIENCES = [
  { value: '/roll', label: 'Public' },
  { value: '/gmroll', label: 'Private' },
];

const BLANK = { formula: '', command: '/roll', name: '' };

function TrayForm({ onRolled }: { onRolled: () => void }) {
  const send = useSend();
  const sendQuietly = useQuietSend();
  const choices = useGmChoices();
  // Kept after a roll, so that the next one takes one press and has the same audience.
  const [{ formula, command, name }, setTray] = useDraft('dice-tray', BLANK);
  const change = (part: Partial<typeof BLANK>) => setTray((tray) => ({ ...tray, ...part }));
  const saved = useAll('saved-rolls').flatMap(({ rolls }) => rolls);
  const [refusal, setRefusal] = useState<string>();
  const empty = formula.trim() ? null : 'Pick some dice first.';

  function setFormula(next: string) {
    change({ formula: next });
    setRefusal(undefined);
  }

  async function roll(dice: string, alwaysPrivate = false) {
    const text = `${alwaysPrivate ? '/gmroll' : command} ${dice}`;
    const result = await sendQuietly({ type: 'chat.say', text, ...choices });
    if (result.ok) onRolled();
    else setRefusal(result.reason);
  }

  async function save() {
    const result = await send({ type: 'roll.save', name, formula, private: command === '/gmroll' });
    if (result.ok) change({ name: '' });
  }

  return (
    <div className={styles.tray}>
      <div className={styles.keys}>
        {SIDES.map((sides) => (
          <Button
            key={sides}
            repeatable
            aria-label={`Add a d${sides}`}
            onClick={() => setFormula(withDie(formula, sides))}
          >
            <Die sides={sides} value={sides} />
          </Button>
        ))}
        <Button repeatable onClick={() => setFormula(withModifier(formula, -1))}>
          −1
        </Button>
        <Button repeatable onClick={() => setFormula(withModifier(formula, 1))}>
          +1
        </Button>
        <Button aria-label="Clear the dice" icon={<X />} onClick={() => setFormula('')} />
      </div>
      <Segmented
        label="Who sees it"
        hideLabel
        options={AUDIENCES}
        value={command}
        onChange={(chosen) => change({ command: chosen })}
      />
      <Form className={styles.form} onSubmit={() => void roll(formula)}>
        <TextField
          label="Dice"
          hideLabel
          placeholder="2d6 + 1"
          value={formula}
          error={refusal}
          onChange={setFormula}
        />
        <Button type="submit" variant="primary" reason={empty}>
          Roll
        </Button>
      </Form>
      <div className={styles.form}>
        <TextField
          label="Save as"
          hideLabel
          placeholder="Name it to keep it"
          maxLength={40}
          value={name}
          onChange={(typed) => change({ name: typed })}
        />
        <Button
          reason={empty ?? (name.trim() ? null : 'Give it a name first.')}
          onClick={() => void save()}
        >
          Save
        </Button>
      </div>
      <ul aria-label="Saved rolls" className={styles.saved} hidden={saved.length === 0}>
        {saved.map((one) => (
          <li key={one.name} className={styles.form}>
            <Button onClick={() => void roll(`${one.formula} # ${one.name}`, one.private)}>
              {one.name}{' '}
              <small>
                {one.formula}
                {one.private && <Lock role="img" aria-label="Private" size={12} />}
              </small>
            </Button>
            <IconButton
              label={`Forget ${one.name}`}
              icon={<X />}
              onClick={() => void send({ type: 'roll.forget', name: one.name })}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function DiceTray() {
  const [open, setOpen] = useState(false);
  return (
    <Popover
      label="Dice tray"
      side="top"
      align="start"
      open={open}
      onOpenChange={setOpen}
      trigger={<IconButton label="Dice tray" tooltip={null} icon={<Dices />} />}
    >
      <TrayForm onRolled={() => setOpen(false)} />
    </Popover>
  );
}
