import { Shield } from 'lucide-react';
import type { SideTab } from '#app/systems/system-ui.ts';
import { EVERYONE } from '#shared/engine/viewer.ts';
import { QUESTIONS } from '#shared/systems/power-d6/teamwork/vote.ts';
import { Poll } from './poll.tsx';
import styles from './team.module.css';
import { TeamNames } from './team-names.tsx';

export const TEAM_TAB: SideTab = {
  id: 'team',
  label: 'Team',
  icon: <Shield />,
  audience: EVERYONE,
  content: (
    <div className={styles.team}>
      <TeamNames />
      <h3>The Megazord vote</h3>
      {QUESTIONS.map((question) => (
        <Poll key={question} question={question} />
      ))}
    </div>
  ),
};
