import { Video } from 'lucide-react';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import {
  type CameraView,
  camera,
  clearArea,
  cutTo,
  framing,
  glideTo,
  LEAST_NAMED_SCALE,
  toScreen,
  useCamera,
  useClearAreaResize,
} from '#app/board/camera/camera.ts';
import { initialView } from '#app/board/camera/initial-view.ts';
import type { LinkView } from '#app/connection/link-view.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { followStory, openingEvent, type StoryEvent } from '#app/panels/captions/story-events.ts';
import { useScene } from '#app/state/use-scene.ts';
import { Button } from '#app/ui/button.tsx';
import type { Seat } from '#shared/client/index.ts';
import type { Views } from '#shared/engine/kind.ts';
import { type Box, boxAround, holds } from '#shared/geometry/box.ts';
import { fightOf } from '#shared/table/combat/fight/fight.ts';
import { gridOf, type SceneId } from '#shared/table/map/scenes/scene.ts';
import { tokenOf } from '#shared/table/map/tokens/token.ts';

/** The margin around the subjects, in cells. A major event gets a close-up. */
const MARGIN = { major: 1.5, minor: 4.5 };
const CLOSE_UP_SCALE = 104;

/** The camera view for an event, or undefined if the camera should stay. */
export function storyShot(views: Views, scene: SceneId, event: StoryEvent): CameraView | undefined {
  const tokens = event.subjects
    .flatMap((id) => tokenOf(views, id) ?? [])
    .filter((token) => token.scene === scene);
  if (tokens.length === 0) return undefined;
  const centres = tokens.map(gridOf(views, scene).centreOf);
  const radius = Math.max(...tokens.map(({ size }) => size)) / 2;
  const closeUp = framing(boxAround(centres, radius + MARGIN.major), 0, CLOSE_UP_SCALE);
  if (event.major) return closeUp;

  const shot = camera().goal ?? camera();
  const inView = centres.every((at) =>
    holds(clearArea(), toScreen(at, shot), -radius * shot.scale),
  );
  if (inView && event.entries.length === 0) return undefined;
  // A small screen first drops the margin, then zooms out past names, so that every subject shows.
  const least = Math.min(closeUp.scale, LEAST_NAMED_SCALE);
  return framing(boxAround(centres, radius + MARGIN.minor), least);
}

/** The view of whoever is acting and of the last thing that happened, or else of everyone. */
export const openingShot = (seat: Pick<Seat, 'all' | 'views'>, scene: SceneId): CameraView =>
  storyShot(seat.views, scene, openingEvent(seat)) ?? initialView(seat.views, scene);

/** Follows the events that have someone to frame. In a fight, a move keeps those of the caption too. */
export function followSubjects(
  seat: Pick<Seat, 'all' | 'get' | 'on' | 'views'>,
  show: (event: StoryEvent) => void,
): () => void {
  let captioned = openingEvent(seat).subjects;
  return followStory(
    seat,
    ({ subjects }) => subjects.length > 0,
    (event) => {
      if (event.entries.length > 0) captioned = event.subjects;
      const kept = fightOf(seat.views) ? captioned : [];
      show({ ...event, subjects: [...new Set([...event.subjects, ...kept])] });
    },
  );
}

const GLIDE_MS = 700;

const release = () => useCamera.setState({ steered: false });

function frame(views: Views, scene: SceneId, event: StoryEvent): void {
  const shot = !camera().steered && storyShot(views, scene, event);
  if (shot) glideTo(shot, GLIDE_MS);
}

/** Makes the camera follow events. After the viewer moves it, shows a button to resume. */
export function StoryCamera() {
  const seat = useSeat();
  const scene = useScene().id;
  const steered = useCamera((state) => state.steered);
  const [latest, setLatest] = useState<StoryEvent>();

  useEffect(() => {
    release();
    return followSubjects(seat, setLatest);
  }, [seat, scene]);

  // This runs once the event's caption has taken its room, so the caption covers no subject.
  const follow = useEffectEvent((event: StoryEvent) => frame(seat.views, scene, event));
  useEffect(() => {
    if (latest) follow(latest);
  }, [latest]);

  // A panel that opens over the subjects, such as a poll on a phone, moves the camera too.
  useClearAreaResize(() => {
    const { subjects } = latest ?? openingEvent(seat);
    frame(seat.views, scene, { entries: [], subjects, major: false });
  });

  // After a jump in time, the last shot may show an empty patch of map.
  useEffect(
    () =>
      seat.on('reset', () => {
        setLatest(undefined);
        if (camera().steered || !seat.get('scene', scene)) return;
        glideTo(openingShot(seat, scene), GLIDE_MS);
      }),
    [seat, scene],
  );

  function resumeFollowing() {
    release();
    const shot = latest && storyShot(seat.views, scene, latest);
    glideTo(shot ?? openingShot(seat, scene), GLIDE_MS);
  }

  if (!steered) return null;
  return (
    <Button variant="primary" icon={<Video />} onClick={resumeFollowing}>
      Follow the action
    </Button>
  );
}

const wholeMap = (extent: Box) => framing(extent, 0, Infinity);

/** Frames the board between a spectator's strips. A TV gets the whole map. */
export function useBroadcastFraming(view: LinkView | undefined): void {
  const seat = useSeat();
  const scene = useScene().id;
  const width = useCamera((camera) => camera.width);
  const height = useCamera((camera) => camera.height);
  const extent = useCamera((camera) => camera.extent);
  const framed = useRef<SceneId>(undefined);

  useLayoutEffect(() => {
    if (width === 0 || height === 0) return;
    if (framed.current !== scene) release();
    framed.current = scene;
    if (useCamera.getState().steered) return;
    cutTo(view === 'tv' ? wholeMap(extent) : openingShot(seat, scene));
  }, [seat, scene, view, width, height, extent]);

  useClearAreaResize(() => {
    if (view === 'tv' && !camera().steered) cutTo(wholeMap(extent));
  });

  useLayoutEffect(() => {
    useCamera.setState({ distant: view === 'tv' });
    return release;
  }, [view]);
}
