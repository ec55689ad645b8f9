import { ListOrdered } from 'lucide-react';
import { Logged } from '#app/connection/new-entries.ts';
import { sheetTab } from '#app/panels/sheets/side-tab.tsx';
import type { SystemUi } from '#app/state/system-ui.ts';
import type { Views } from '#shared/engine/kind.ts';
import { EVERYONE } from '#shared/engine/viewer.ts';
import { rulingsForm } from '#shared/systems/high-point/house-rules.ts';
import { RESULTS } from '#shared/systems/high-point/result.ts';
import { highPointRules } from '#shared/systems/high-point/rulebook.ts';
import { Token } from '#shared/table/map/tokens/token.ts';
import { AddRanger, CrewPicker } from './crew-picker.tsx';
import { SheetTab } from './sheet.tsx';
import { AskedTests, TestButtons } from './test-buttons.tsx';
import { CounterBar, Trackers } from './trackers.tsx';

function demoHint(views: Views): string | undefined {
  const happened = new Set(views.all(Logged).map(({ type }) => type));
  if (!happened.has('test.rolled')) {
    return 'A smuggler is stalling your cargo inspection. Select a ranger and press Test to search the hold.';
  }
  if (!happened.has('test.opposed')) return 'Now question the smuggler: press Opposed test.';
  if (!happened.has('counter.changed'))
    return 'Time is short. Count down to launch in the Trackers tab.';
  const lurker = views.all(Token).find(({ hidden }) => hidden);
  return (
    lurker &&
    `Only you can see the ${lurker.name}. Right-click or hold its token, and choose Reveal.`
  );
}

export const highPointUi: SystemUi = {
  rules: highPointRules,
  rulingsForm,
  glossary: {
    tests: ['Null die', 'difficulty'],
    results: [...RESULTS, 'Shift'],
  },
  primer: [
    'Each player is a ranger in a space opera. The GM plays everyone else.',
    'To try something risky, roll a handful of dice: more for skill, fewer for difficulty.',
    'Every 6 scores. One score is a success, two are exceptional and three are critical.',
    'The purple null die rolls again on a 6. If it shows 1 and nothing scores, that is a fumble.',
    'There are no hit points. Every kind of trouble is settled by these tests.',
  ],
  loadReference: async () => (await import('#shared/systems/high-point/reference.ts')).reference,
  Vitals: () => null,
  Prompts: () => (
    <>
      <AskedTests />
      <CounterBar />
    </>
  ),
  Buttons: TestButtons,
  Picker: CrewPicker,
  Recruits: AddRanger,
  tabs: [
    sheetTab(SheetTab),
    {
      id: 'trackers',
      label: 'Trackers',
      icon: <ListOrdered />,
      audience: EVERYONE,
      content: <Trackers />,
    },
  ],
  demoHint,
};
