import { IdCard, ListOrdered } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { EVERYONE } from '#shared/engine/viewer.ts';
import { rulingsForm } from '#shared/systems/high-point/house-rules.ts';
import { highPointRules } from '#shared/systems/high-point/rulebook.ts';
import type { SystemUi } from '../system-ui.ts';
import { AddRanger, CrewPicker } from './crew-picker.tsx';
import { demoHint } from './demo-hint.ts';
import { AskedTests, TestButtons } from './test-buttons.tsx';
import { Trackers } from './trackers.tsx';

const SheetTab = lazy(async () => ({ default: (await import('./sheet.tsx')).SheetTab }));

export const highPointUi: SystemUi = {
  rules: highPointRules,
  rulingsForm,
  glossary: { tests: ['Null die', 'difficulty'], results: ['Fumble', 'Shift'] },
  loadReference: async () => (await import('#shared/systems/high-point/reference.ts')).reference,
  Vitals: () => null,
  Prompts: AskedTests,
  Buttons: TestButtons,
  Picker: CrewPicker,
  Recruits: AddRanger,
  tabs: [
    {
      id: 'sheet',
      label: 'Sheet',
      icon: <IdCard />,
      audience: EVERYONE,
      content: (
        <Suspense>
          <SheetTab />
        </Suspense>
      ),
    },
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
