import { Deferred, lazyPart } from '#app/ui/deferred.tsx';
import { useBoard } from '../board-context.ts';
import { SCALES } from '../camera/camera.ts';
import { StillLayer } from '../canvas/still-layer.tsx';
import { Drawings } from '../drawing/drawings.tsx';
import { EntryEffects } from '../effects/entries.tsx';
import { Pings } from '../effects/pings.tsx';
import { Fog } from '../fog/fog.tsx';
import { DraggedBox } from '../gestures/box-select.tsx';
import { Layer } from '../konva.ts';
import { Darkness } from '../lighting/darkness.tsx';
import { Ground } from '../map/ground.tsx';
import { Pins } from '../pins/pins.tsx';
import { Props } from '../props/props.tsx';
import { Rulers } from '../ruler/rulers.tsx';
import { Crowd, Ghosts, MovingTokens } from '../tokens/crowd.tsx';
import { FoePreview, Reach, RouteLengths, Routes, TokenCaption } from '../tokens/overlays.tsx';
import { Doors } from '../walls/doors.tsx';
import { Walls } from '../walls/walls.tsx';
import { Weather } from '../weather/weather.tsx';
import { Zones } from '../zones/zones.tsx';
import { Cursor, Entrance, Markings } from './overlays.tsx';

const RestingLights = lazyPart(async () => (await import('../lights/icons.tsx')).RestingLights);

const WaitingEnemies = lazyPart(async () => (await import('./waiting-enemies.tsx')).WaitingEnemies);

const LitWindows = lazyPart(async () => (await import('../weather/lit-windows.tsx')).LitWindows);

const GmTools = lazyPart(async () => (await import('./gm-tools.tsx')).GmTools);
const EditingTools = lazyPart(async () => (await import('./editing-tools.tsx')).EditingTools);

/** Everything on the board, from the back to the front. Each layer is a canvas, so there are few. */
export function Layers() {
  return (
    <>
      <GroundLayer />
      <Weather />
      <TokenLayer />
      <LiveLayer />
    </>
  );
}

/** The map, and whatever lies under the tokens. */
function GroundLayer() {
  return (
    <StillLayer>
      <Ground />
      <Zones />
      <Props />
      <Darkness>
        <Deferred>
          <LitWindows />
        </Deferred>
      </Darkness>
      <Reach />
      <Markings />
      <Drawings />
      <Entrance />
      <Fog />
      <Walls />
    </StillLayer>
  );
}

/** The tokens at rest, which a drag does not draw again. */
function TokenLayer() {
  const { isGm, seat } = useBoard();
  return (
    <StillLayer mostScale={SCALES.tappable}>
      <Deferred>{isGm && seat.live && <RestingLights />}</Deferred>
      <Pins />
      <Deferred>{isGm && seat.live && <WaitingEnemies />}</Deferred>
      <Crowd />
      <Doors />
    </StillLayer>
  );
}

/** Whatever moves or follows the pointer. */
function LiveLayer() {
  const { isGm, seat } = useBoard();
  return (
    <Layer>
      <Routes />
      <Ghosts />
      <MovingTokens />
      <RouteLengths />
      <Rulers />
      <Deferred>{seat.viewer.role !== 'spectator' && <EditingTools />}</Deferred>
      {isGm && seat.live && (
        <Deferred>
          <GmTools />
        </Deferred>
      )}
      <DraggedBox />
      <Cursor />
      <FoePreview />
      <TokenCaption />
      <Pings />
      <EntryEffects />
    </Layer>
  );
}
