import { clsx } from 'clsx';
import { CircleHelp, ScrollText } from 'lucide-react';
import { useState } from 'react';
import { type LinkView, linkViewOf } from '#app/connection/link-view.ts';
import { useViews } from '#app/connection/use-views.ts';
import { ActorCard } from '#app/panels/actors/actor-card.tsx';
import { Audience } from '#app/panels/audience/audience.tsx';
import { ReactionButtons } from '#app/panels/broadcast/reactions.tsx';
import { Announcer } from '#app/panels/captions/announcer.tsx';
import { Captions } from '#app/panels/captions/captions.tsx';
import { CutIns } from '#app/panels/cut-ins/cut-ins.tsx';
import { PageSlot } from '#app/panels/journal/page-slot.tsx';
import { ShownPage, ShownPagePopup } from '#app/panels/journal/shown-page.tsx';
import { MapMenu } from '#app/panels/map-menu/map-menu.tsx';
import { Music } from '#app/panels/music/music.tsx';
import { useParty } from '#app/panels/party/party.tsx';
import { ServerGoneNotice } from '#app/panels/people/server-gone.tsx';
import { BoardTools } from '#app/panels/toolbar/board-tools.tsx';
import { TurnStrip } from '#app/panels/turns/turn-strip.tsx';
import { ViewAsNotice } from '#app/panels/view-as/view-as.tsx';
import { useSystem } from '#app/state/system-ui.ts';
import { useIsStory } from '#app/state/use-scene.ts';
import { IconButton } from '#app/ui/button.tsx';
import { useIsNarrow } from '#app/ui/narrow.ts';
import { Panel } from '#app/ui/panel.tsx';
import { Popover } from '#app/ui/popover.tsx';
import { broadcastOf } from '#shared/engine/broadcast.ts';
import { tableOf } from '#shared/table/core/table/table.ts';
import { pollOf } from '#shared/table/story/audience/poll.ts';
import { Ambience } from '../layout/ambience.tsx';
import { Team } from '../layout/card-page.tsx';
import { Drawer } from '../layout/drawer.tsx';
import { Board } from '../layout/lazy-board.ts';
import { ClaimsNotice, ConnectionNotice, OfflineNotice } from '../layout/notices.tsx';
import layout from '../layout/overlay.module.css';
import { Overlay } from '../layout/overlay.tsx';
import { SideTabs } from '../layout/side-tabs.tsx';
import { StoryArea } from '../layout/story-area.tsx';
import { TopBar } from '../layout/top-bar.tsx';
import { StoryCamera, useBroadcastFraming } from './story-camera.tsx';
import styles from './watch-screen.module.css';

/**
 * With a dark colour scheme the browser paints an opaque background. This is not a `:root:has()`
 * rule, because that would restyle every page on each DOM change.
 */
const TRANSPARENT_PAGE = (
  <style>{':root { color-scheme: only light } body { background: none }'}</style>
);

/**
 * A spectator's page. While the broadcast is paused the seat has no views, so only the title card
 * is mounted.
 */
export function WatchScreen() {
  const [view] = useState(() => linkViewOf(location.href));
  const { card } = useViews(broadcastOf);
  return card === null ? <Broadcast view={view} /> : <TitleCard card={card} />;
}

function Broadcast({ view }: { view: LinkView | undefined }) {
  const story = useIsStory();
  useBroadcastFraming(view);
  return (
    <main>
      {view === 'overlay' ? TRANSPARENT_PAGE : !story && <Board />}
      {view ? <DisplayOverlay view={view} /> : <InteractiveOverlay />}
      {!view && !story && <MapMenu />}
      <Ambience />
      <CutIns />
      <Announcer />
    </main>
  );
}

/** The overlay for a stream or a TV, without controls. */
function DisplayOverlay({ view }: { view: LinkView }) {
  const { name } = useViews(tableOf);
  const story = useIsStory();
  const narrow = useIsNarrow();
  const hasColumn = view === 'tv' && !story;
  // A TV's map keeps its size, so the poll shares the party's column.
  const pollInColumn = hasColumn && !narrow;
  return (
    <Overlay layout={view === 'tv' ? 'tv' : 'broadcast'}>
      <h1 className="visually-hidden">{name}</h1>
      <div className={styles.turns}>
        <TurnStrip />
      </div>
      <div className={layout.notices}>
        <Music />
        <ConnectionNotice />
      </div>
      {story ? (
        <StoryArea announced transparent={view === 'overlay'} />
      ) : (
        <div className={layout.bottom}>
          {view === 'clean' && <StoryCamera />}
          <Captions broadcast />
          {view !== 'tv' && <CastStrip />}
        </div>
      )}
      {hasColumn && (
        <div className={layout.left}>
          {pollInColumn && <AudienceCorner display />}
          <CastStrip className={styles.column} />
        </div>
      )}
      {!pollInColumn && <AudienceCorner display />}
      <ShownPage />
    </Overlay>
  );
}

function InteractiveOverlay() {
  const { Prompts } = useSystem();
  const story = useIsStory();
  const narrow = useIsNarrow();
  return (
    <Overlay layout="broadcast">
      <TopBar />
      {story ? (
        <StoryArea announced />
      ) : (
        <div className={layout.rail}>
          <BoardTools />
        </div>
      )}
      <div className={layout.notices}>
        <Music />
        <OfflineNotice />
        <ServerGoneNotice />
        <ClaimsNotice />
        <ViewAsNotice />
        <ShownPagePopup />
        {Prompts && <Prompts />}
        {narrow && <Audience />}
      </div>
      {!narrow && <AudienceCorner />}
      <div className={layout.bottom}>
        {!story && <StoryCamera />}
        {!story && <Captions broadcast />}
        <Panel aria-label="Audience" className={styles.audience}>
          <Primer />
          <ReactionButtons />
        </Panel>
        {!story && <CastStrip />}
      </div>
      <div className={layout.right}>
        <Drawer label="Log" icon={<ScrollText />} tabbed folded>
          <SideTabs />
        </Drawer>
        <PageSlot />
      </div>
    </Overlay>
  );
}

function AudienceCorner({ display = false }: { display?: boolean }) {
  const polling = useViews((views) => pollOf(views) !== undefined);
  return (
    <div className={clsx(styles.poll, !display && styles.besideRail)} data-polling={polling}>
      <Audience display={display} />
    </div>
  );
}

/** A narrow screen puts a larger party in several rows. */
const MOST_ABREAST = 6;

/** The party, with each member's player and health. */
function CastStrip({ className = styles.row }: { className?: string }) {
  const cast = useParty();
  if (cast.length === 0) return null;
  return (
    <section
      aria-label="Party"
      className={clsx(styles.cast, className)}
      style={{ '--count': cast.length }}
      data-crowded={cast.length > MOST_ABREAST}
    >
      <ul>
        {cast.map(({ face, acting, player }) => (
          <li key={face.id} aria-current={acting} style={{ '--colour': face.colour }}>
            <ActorCard face={face} note={player?.name} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Primer() {
  const { primer } = useSystem();
  return (
    <Popover
      label="How the game works"
      align="start"
      className={styles.primer}
      trigger={<IconButton label="How the game works" icon={<CircleHelp />} />}
    >
      <h2>How the game works</h2>
      <ol>
        {primer.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
    </Popover>
  );
}

function TitleCard({ card }: { card: string }) {
  const name = useViews((views) => tableOf(views).name);
  return (
    <main className={styles.card}>
      <Team />
      <hgroup>
        <p>{name}</p>
        <h1>{card}</h1>
      </hgroup>
      <p role="status">The broadcast is paused. It will carry on here by itself.</p>
      <ConnectionNotice />
      <ViewAsNotice />
    </main>
  );
}
