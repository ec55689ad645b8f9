import { ListOrdered, Settings } from 'lucide-react';
import { useViews } from '#app/connection/use-views.ts';
import { type ActorRoll, RequestPrompt } from '#app/panels/requests/request-prompt.tsx';
import { sheetTab } from '#app/panels/sheets/side-tab.tsx';
import { TurnList } from '#app/panels/turns/turn-list.tsx';
import type { SystemUi } from '#app/state/system-ui.ts';
import { Button } from '#app/ui/button.tsx';
import { lazyPart } from '#app/ui/deferred.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { isMistake, readFormula } from '#shared/dice/formula/index.ts';
import { sure, type Views } from '#shared/engine/kind.ts';
import { GM_ONLY } from '#shared/engine/viewer.ts';
import { rulingsForm, rulingsOf } from '#shared/systems/free-play/house-rules.ts';
import { freePlayRules } from '#shared/systems/free-play/rulebook.ts';
import { Sheet, valuesOrZero } from '#shared/systems/free-play/sheet.ts';
import styles from './free-play.module.css';
import { AddCharacter, Picker } from './joining.tsx';
import { Bars, Buttons, SheetTab } from './sheet.tsx';

const HouseRulesForm = lazyPart(
  async () => (await import('#app/panels/house-rules/house-rules-form.tsx')).HouseRulesForm,
);

function TurnsTab() {
  const { turns, initiative } = useViews(rulingsOf);
  const how = {
    rolled: `Everyone rolls ${initiative}, and the highest goes first.`,
    popcorn: 'Whoever ends a turn picks who goes next.',
    'by-hand': 'Once the turns have started, you put everyone in order here.',
  }[turns];
  return (
    <div className={styles.tab}>
      <p>{how}</p>
      <Dialog
        title="Turn order and units"
        trigger={<Button icon={<Settings />}>Turn order and units</Button>}
      >
        <HouseRulesForm />
      </Dialog>
      {turns !== 'popcorn' && <TurnList />}
    </div>
  );
}

/** What an asked formula comes to for one character. */
function terms(views: Views, { id, test, secret }: ActorRoll): string {
  const formula = readFormula(test, valuesOrZero(sure(views.get(Sheet, id))));
  const reading = isMistake(formula) ? formula.mistake : formula.reading;
  return secret ? `In secret: ${reading}` : reading;
}

const Prompts = () => (
  <RequestPrompt terms={terms} answer={(roll) => ({ type: 'check.answer', ...roll })} />
);

export const freePlayUi: SystemUi = {
  rules: freePlayRules,
  rulingsForm,
  glossary: {},
  primer: [
    'This group brings its own game. The table keeps the map, the dice and the sheets.',
    'Each player has a character. The GM plays everyone else.',
    'The bars on a card count things that run out, such as health.',
    'Rolls appear in the log with their working, and the GM says what they mean.',
    'When the action is taken in turns, the strip at the top shows whose turn it is.',
  ],
  loadReference: async () => (await import('#shared/systems/free-play/reference.ts')).reference,
  Vitals: Bars,
  Prompts,
  Buttons,
  Picker,
  Recruits: AddCharacter,
  newEnemyLabel: 'New enemy with a sheet',
  tabs: [
    sheetTab(SheetTab),
    {
      id: 'turns',
      label: 'Turns',
      icon: <ListOrdered />,
      audience: GM_ONLY,
      content: <TurnsTab />,
    },
  ],
};
