import { IdCard, ScrollText, Users } from 'lucide-react';
import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { focusChat } from '#app/keyboard/focus.ts';
import type { ShortcutId } from '#app/keyboard/shortcuts.ts';
import { useShortcut } from '#app/keyboard/use-shortcut.ts';
import { ActionBar } from '#app/panels/actions/action-bar.tsx';
import { Audience } from '#app/panels/audience/audience.tsx';
import { useAutopilot } from '#app/panels/bots/autopilot.ts';
import { PausedNotice } from '#app/panels/broadcast/paused-notice.tsx';
import { Announcer } from '#app/panels/captions/announcer.tsx';
import { Captions } from '#app/panels/captions/captions.tsx';
import { CutIns } from '#app/panels/cut-ins/cut-ins.tsx';
import { HandoutPopup } from '#app/panels/journal/handout-popup.tsx';
import { PageSlot } from '#app/panels/journal/page-slot.tsx';
import { MapMenu } from '#app/panels/map-menu/map-menu.tsx';
import { Music } from '#app/panels/music/music.tsx';
import { Party } from '#app/panels/party/party.tsx';
import { KeepLinkNotice } from '#app/panels/people/keep-gm-link.tsx';
import { ServerGoneNotice } from '#app/panels/people/server-gone.tsx';
import { Proposals } from '#app/panels/stunts/proposals.tsx';
import { BoardTools, ToolOptions } from '#app/panels/toolbar/board-tools.tsx';
import {
  useFightOpening,
  useFollowBody,
  useFollowTurn,
  useKeepUncovered,
} from '#app/panels/turns/follow-turn.ts';
import { YourTurn } from '#app/panels/turns/your-turn.tsx';
import { ViewAsNotice } from '#app/panels/view-as/view-as.tsx';
import { useSystem } from '#app/state/system-ui.ts';
import { openTab, useUiState } from '#app/state/ui-state.ts';
import { useIsStory } from '#app/state/use-scene.ts';
import { useIsViewingAs } from '#app/state/view-as.ts';
import { Button } from '#app/ui/button.tsx';
import { Deferred, lazyPart } from '#app/ui/deferred.tsx';
import { useIsNarrow } from '#app/ui/narrow.ts';
import { activePilot } from '#shared/table/combat/fight/fight.ts';
import { currentActor } from '#shared/table/combat/sides/side.ts';
import { Actor } from '#shared/table/core/actors/actor.ts';
import { Ambience } from '../layout/ambience.tsx';
import { Drawer } from '../layout/drawer.tsx';
import { Board } from '../layout/lazy-board.ts';
import { ClaimsNotice, DemoHint, OfflineNotice } from '../layout/notices.tsx';
import styles from '../layout/overlay.module.css';
import { Overlay } from '../layout/overlay.tsx';
import { hasRoomForPanel, SidePanel } from '../layout/side-panel.tsx';
import { SideTabs } from '../layout/side-tabs.tsx';
import { StoryArea } from '../layout/story-area.tsx';
import { TopBar } from '../layout/top-bar.tsx';

const SceneNotices = lazyPart(
  async () => (await import('#app/panels/scenes/scene-notices.tsx')).SceneNotices,
);
const StoryControls = lazyPart(
  async () => (await import('#app/panels/story/controls.tsx')).StoryControls,
);
const EpisodeNotices = lazyPart(
  async () => (await import('#app/panels/episode/next.tsx')).EpisodeNotices,
);
const Sky = lazyPart(async () => (await import('#app/panels/lights/sky.tsx')).Sky);

const SHEET = (
  <Button size="small" icon={<IdCard />} onClick={() => openTab('sheet')}>
    Sheet
  </Button>
);

/** The map, or a story scene's backdrop, fills the window, and everything else floats over it. */
export function TableScreen() {
  const isGm = useSeat().viewer.role === 'gm';
  const narrow = useIsNarrow();
  const [folded, setFolded] = useState(() => !hasRoomForPanel());
  const onLog = useUiState(({ side }) => side.tab === 'log');
  const story = useIsStory();
  const label = isGm ? 'Log and more' : 'Log';
  return (
    <main>
      {!story && <Board />}
      {!story && <MapMenu />}
      <Overlay>
        <TopBar />
        {story && <StoryArea announced />}
        <div className={styles.notices}>
          {/* First, so that no notice moves Next from under the pointer. */}
          <Deferred>{isGm && <EpisodeNotices />}</Deferred>
          <Music />
          <OfflineNotice />
          <ServerGoneNotice />
          <ClaimsNotice />
          <ViewAsNotice />
          <PausedNotice />
          <Audience />
          <Deferred>{isGm && <SceneNotices />}</Deferred>
          <KeepLinkNotice />
          <DemoHint />
          <HandoutPopup />
        </div>
        {/* With the log out of sight, a roll's result must show somewhere. */}
        {!story && (narrow || folded || !onLog) && (
          <div aria-hidden className={styles.captions}>
            <Captions />
          </div>
        )}
        <div data-shortcut="answer" className={styles.bottom}>
          <BottomBar />
        </div>
        {!story && (
          <>
            <div className={styles.rail}>
              <BoardTools />
            </div>
            <div className={styles.left}>
              <Deferred>{isGm && <Sky />}</Deferred>
              <ToolOptions />
              {/* Turning a tablet round starts it afresh: open beside the map, or folded as a sheet. */}
              <Drawer key={String(narrow)} label="Party" icon={<Users />} titled>
                <Party />
              </Drawer>
            </div>
          </>
        )}
        <div className={styles.right}>
          {narrow ? (
            <Drawer label={label} icon={<ScrollText />} tabbed shortcut={!isGm && SHEET}>
              <SideTabs />
            </Drawer>
          ) : (
            <SidePanel label={label} folded={folded} onFold={setFolded} />
          )}
          {narrow && <PageSlot />}
        </div>
        <YourTurn />
      </Overlay>
      <Ambience />
      <CutIns />
      <Announcer />
    </main>
  );
}

/** Panels mark the controls that a shortcut targets with `data-shortcut`. */
const controlsOf = (id: ShortcutId) => [
  ...document.querySelectorAll<HTMLElement>(`[data-shortcut=${id}] button`),
];

/** The shortcuts for the bottom bar and the chat. */
function useTableKeys(): void {
  useShortcut('action', ({ code }) => {
    const button = controlsOf('action')[Number(code.at(-1)) - 1];
    button?.focus();
    button?.click();
  });
  useShortcut('pass', () => controlsOf('pass')[0]?.focus());
  useShortcut('answer', () => controlsOf('answer')[0]?.focus());
  useShortcut('chat', focusChat);
}

/** The prompts and actions for this seat. */
function BottomBar() {
  const { Prompts, Picker } = useSystem();
  const { viewer } = useSeat();
  const selected = useUiState((ui) => ui.selected);
  const onlyLooking = useIsViewingAs();
  const isGm = viewer.role === 'gm';
  const actor = useViews((views) => {
    if (!isGm) return currentActor(views, viewer, selected);
    const chosen = selected.find((id) => views.get(Actor, id));
    return chosen && activePilot(views, chosen);
  });
  const story = useIsStory();
  useFollowBody(actor);
  useFollowTurn();
  useKeepUncovered();
  useFightOpening();
  useAutopilot();
  useTableKeys();
  return (
    <>
      <Proposals />
      {Prompts && <Prompts />}
      {!story && (isGm || actor) && <ActionBar actor={actor} />}
      <Deferred>{story && <StoryControls actor={actor} />}</Deferred>
      {viewer.role === 'player' && !actor && !onlyLooking && <Picker />}
    </>
  );
}
