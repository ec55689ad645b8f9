import { clsx } from 'clsx';
import { History, Pause, Play, Radio, StepBack, StepForward, Trophy, Users } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { imageUrl } from '#app/connection/images.ts';
import { SeatContext, useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useTimeText } from '#app/connection/use-time-text.ts';
import { useAll } from '#app/connection/use-views.ts';
import { Captions } from '#app/panels/captions/captions.tsx';
import { CutIns } from '#app/panels/cut-ins/cut-ins.tsx';
import { MapMenu } from '#app/panels/map-menu/map-menu.tsx';
import { Party } from '#app/panels/party/party.tsx';
import { ServerGoneNotice } from '#app/panels/people/server-gone.tsx';
import { useSounds } from '#app/panels/sounds/use-sounds.ts';
import { VolumeControl } from '#app/panels/sounds/volumes.tsx';
import { TurnStrip } from '#app/panels/turns/turn-strip.tsx';
import { YourTurn } from '#app/panels/turns/your-turn.tsx';
import { backToLive, type ReplayRequest } from '#app/state/replay.ts';
import { SystemContext, useSystem } from '#app/state/system-ui.ts';
import { useIsStory } from '#app/state/use-scene.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Button, IconButton } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Select } from '#app/ui/field.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { toast } from '#app/ui/toast.tsx';
import { withPortraits } from '#shared/table/core/portraits/portrait.ts';
import { ErrorPage, LoadingPage } from '../layout/card-page.tsx';
import { Drawer } from '../layout/drawer.tsx';
import { Board } from '../layout/lazy-board.ts';
import { ClaimsNotice, OfflineNotice } from '../layout/notices.tsx';
import layout from '../layout/overlay.module.css';
import { Overlay } from '../layout/overlay.tsx';
import { StoryArea } from '../layout/story-area.tsx';
import bar from '../layout/top-bar.module.css';
import { StoryCamera } from '../watch/story-camera.tsx';
import type { PastSeat } from './past-seat.ts';
import { RecapCard } from './recap-card.tsx';
import styles from './replay.module.css';
import { type Playback, SPEEDS, usePlayback } from './use-playback.ts';
import { type Recording, useRecording } from './use-recording.ts';

const SPEED_OPTIONS = SPEEDS.map((speed) => ({ value: String(speed), label: `${speed}×` }));

function PlaybackControls({ playback, children }: { playback: Playback; children: ReactNode }) {
  const { position, last, at, playing, speed, setSpeed, seek, stepBy, toggle } = playback;
  const timeText = useTimeText();
  useSounds();
  const latest = useAll('entry').at(-1);
  return (
    <Panel aria-label="Replay controls" className={styles.controls}>
      <WithMap>
        <p className={styles.latest}>
          {latest?.speaker && `${latest.speaker}: `}
          {latest?.text ?? 'The story begins.'}
        </p>
      </WithMap>
      <div className={styles.scrubber}>
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={`${position + 1} of ${last + 1}, at ${timeText(at, 'time')}`}
          max={last}
          value={position}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
        <time>{timeText(at, 'time')}</time>
      </div>
      <div className={styles.buttons}>
        <IconButton
          label="Step back"
          tooltip="Step back (←)"
          icon={<StepBack />}
          repeatable
          onClick={() => stepBy(-1)}
        />
        <IconButton
          variant="primary"
          label={playing ? 'Pause' : 'Play'}
          tooltip={`${playing ? 'Pause' : 'Play'} (Space)`}
          icon={playing ? <Pause /> : <Play />}
          onClick={toggle}
        />
        <IconButton
          label="Step forward"
          tooltip="Step forward (→)"
          icon={<StepForward />}
          repeatable
          onClick={() => stepBy(1)}
        />
        <Select
          label="Speed"
          hideLabel
          options={SPEED_OPTIONS}
          value={String(speed)}
          onChange={(value) => setSpeed(Number(value))}
        />
        <VolumeControl />
      </div>
      <div className={styles.buttons}>{children}</div>
    </Panel>
  );
}

export function Replay({ request }: { request: ReplayRequest }) {
  const recording = useRecording(request.at);
  if (!recording) return <LoadingPage />;
  if ('past' in recording) return <ReplayScreen recording={recording} autoplay={request.playing} />;
  return (
    <ErrorPage title="The replay cannot be shown">
      <p>{recording.reason}</p>
      <Button variant="primary" size="large" onClick={backToLive}>
        Back to live
      </Button>
    </ErrorPage>
  );
}

/** Provides the replay's seat. Portraits are fetched as of the past, since they may have been removed. */
function PastSeatProvider({ past, children }: { past: PastSeat; children: ReactNode }) {
  const live = useSystem();
  const system = useMemo(() => {
    const urlOf = (image: string) => imageUrl(past, image);
    return { ...live, rules: withPortraits(live.rules, urlOf) };
  }, [live, past]);
  return (
    <SeatContext value={past}>
      <SystemContext value={system}>{children}</SystemContext>
    </SeatContext>
  );
}

/** Shows its children while the replay's moment has a map, and `otherwise` in a story scene. */
function WithMap({ children, otherwise }: { children?: ReactNode; otherwise?: ReactNode }) {
  return useIsStory() ? otherwise : children;
}

/** The table's usual board and panels, reading from the replay's seat. */
function ReplayScreen({ recording, autoplay }: { recording: Recording; autoplay: boolean }) {
  const seat = useSeat();
  const isGm = seat.viewer.role === 'gm';
  const send = useSend();
  const [recapping, setRecapping] = useState(false);
  const playback = usePlayback(recording, autoplay, () => setRecapping(true));
  const timeText = useTimeText();
  const { episode, past, complete } = recording;

  async function rewind() {
    playback.setPlaying(false);
    if (!(await send({ type: 'history.rewind', to: playback.at })).ok) return;
    backToLive();
    toast('The table is rewound. Undo brings back what was there.', { tone: 'success' });
  }

  return (
    <PastSeatProvider past={past}>
      <main>
        <WithMap>
          <Board />
          <MapMenu />
        </WithMap>
        <Overlay layout="replay">
          <header className={bar.bar}>
            <div className={bar.place}>
              <Badge tone="warning">Replay</Badge>
              <hgroup>
                <h1>{episode.title}</h1>
                <p>{timeText(episode.from, 'date')}</p>
              </hgroup>
            </div>
            <TurnStrip />
            <div className={bar.controls}>
              <Button icon={<Radio />} onClick={backToLive}>
                Back to live
              </Button>
            </div>
          </header>
          <WithMap otherwise={<StoryArea />} />
          <div className={layout.notices}>
            <SeatContext value={seat}>
              <OfflineNotice />
              <ServerGoneNotice />
              <ClaimsNotice />
            </SeatContext>
            <WithMap>
              <StoryCamera />
            </WithMap>
          </div>
          <div className={layout.bottom}>
            <WithMap>
              <Captions />
            </WithMap>
            <PlaybackControls playback={playback}>
              <Dialog
                title="Recap"
                description={episode.title}
                open={recapping}
                onOpenChange={(open) => {
                  playback.setPlaying(false);
                  setRecapping(open);
                }}
                trigger={
                  <Button icon={<Trophy />} busy={!complete}>
                    Recap
                  </Button>
                }
              >
                <RecapCard recording={recording} />
              </Dialog>
              {isGm && (
                <Button
                  icon={<History />}
                  tooltip="Puts the whole table back to this moment. It can be undone."
                  onClick={() => void rewind()}
                >
                  Rewind to here
                </Button>
              )}
            </PlaybackControls>
          </div>
          <WithMap>
            <div className={clsx(layout.left, styles.party)}>
              <Drawer label="Party" icon={<Users />} titled>
                <Party />
              </Drawer>
            </div>
          </WithMap>
          {/* The live table carries on, so the viewer is still told when it is their turn. */}
          <SeatContext value={seat}>
            <YourTurn />
          </SeatContext>
        </Overlay>
        <CutIns />
      </main>
    </PastSeatProvider>
  );
}
