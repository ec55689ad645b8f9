import { use } from 'react';
import { useSeat, useStatus } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useWaiting } from '#app/connection/waiting.ts';
import { InviteButton } from '#app/panels/invite/invite-button.tsx';
import { Presence } from '#app/panels/people/presence.tsx';
import { SearchButton } from '#app/panels/search/search-button.tsx';
import { VolumeControl } from '#app/panels/sounds/volumes.tsx';
import { TableMenu } from '#app/panels/table-menu/table-menu.tsx';
import { TimelineButton } from '#app/panels/timeline/timeline-button.tsx';
import { UndoControls } from '#app/panels/timeline/undo-controls.tsx';
import { FightControls } from '#app/panels/turns/fight-controls.tsx';
import { TurnStrip } from '#app/panels/turns/turn-strip.tsx';
import { BrandingContext } from '#app/state/branding.ts';
import { useIsStory, useScene } from '#app/state/use-scene.ts';
import { useDistance } from '#app/state/use-unit.ts';
import { Badge } from '#app/ui/badge.tsx';
import { fightOf } from '#shared/table/combat/fight/fight.ts';
import { tableOf } from '#shared/table/core/table/table.ts';
import { capitalised } from '#shared/table/core/table/wording.ts';
import styles from './top-bar.module.css';

export function TopBar() {
  const { role } = useSeat().viewer;
  const connection = useStatus();
  const slow = useWaiting((waiting) => waiting.slow);
  const status = connection === 'online' && slow ? 'waiting' : connection;
  const table = useViews(tableOf);
  const scene = useScene();
  const distance = useDistance();
  const { logo } = use(BrandingContext);
  const story = useIsStory();
  const fighting = useViews((views) => fightOf(views) !== undefined);
  return (
    <header className={styles.bar} data-role={role}>
      <div className={styles.place}>
        <a href="/" className={styles.home} style={{ '--logo': `url(${logo})` }}>
          <span className="visually-hidden">Rollcall’s front page</span>
        </a>
        <hgroup>
          <h1>{table.name}</h1>
          <p>
            <span className={styles.status} data-status={status}>
              {capitalised(status)}
            </span>{' '}
            · {!story && `${distance(scene.feetPerCell)} grid · `}
            {scene.name}
          </p>
        </hgroup>
      </div>
      <TurnStrip />
      <div className={styles.controls}>
        {role === 'spectator' ? <Badge>Watching</Badge> : <UndoControls />}
        {role === 'gm' && (!story || fighting) && <FightControls />}
        <SearchButton />
        <TimelineButton />
        <VolumeControl />
        <Presence />
        <InviteButton />
        {role === 'gm' && <TableMenu />}
      </div>
    </header>
  );
}
