import type { ReactNode } from 'react';
import { entriesIn } from '#app/connection/new-entries.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useAnimation } from '#app/state/use-animation.ts';
import { Deferred, lazyPart } from '#app/ui/deferred.tsx';
import type { Impact } from '#shared/engine/entry.ts';
import { clamp } from '#shared/geometry/box.ts';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import { tokenOf } from '#shared/table/map/tokens/token.ts';
import { useBoard, useSeatEvent } from '../board-context.ts';
import { camera } from '../camera/camera.ts';
import { COLOUR, DISPLAY_FONT } from '../canvas/context.ts';
import { Circle, Group, Star, Text } from '../konva.ts';
import { Pinned } from '../parts.tsx';
import { Effect, scaled, usePlaying } from './effect.tsx';
import { type Strike, strikesIn } from './strike.ts';

const Strikes = lazyPart(async () => (await import('./strikes.tsx')).Strikes);

const IMPACT_MS = 1800;
const FLASH_MS = 1100;
const IMPACT_COLOURS = {
  damage: COLOUR.danger,
  heal: COLOUR.success,
  miss: COLOUR.text,
  note: COLOUR.warning,
};
/** In pixels. An impact's text is centred in a box this wide. */
const TEXT_BOX = 2000;

/** Animates new log entries over their tokens. */
export function EntryEffects() {
  return (
    <>
      <Group listening={false}>
        <Attacks />
      </Group>
      <Impacts />
    </>
  );
}

function Attacks() {
  const board = useBoard();
  const { playing, play, end } = useAnimation<readonly Strike[]>('effects');
  useSeatEvent('frame', (frame) => {
    const strikes = strikesIn(entriesIn(board.seat, frame), board.seat.views, board);
    if (strikes.length > 0) play(strikes);
  });
  return (
    <Deferred>
      {playing && (
        <Strikes key={playing.key} strikes={playing.subject} brief={playing.brief} onEnd={end} />
      )}
    </Deferred>
  );
}

function Impacts() {
  const { seat } = useBoard();
  const [playing, play] = usePlaying<{ ms: number; actor: ActorId; effect: ReactNode }>();

  useSeatEvent('frame', (frame) => {
    const entries = entriesIn(seat, frame);
    const { scale } = camera();
    for (const { moment, actor, colour = COLOUR.text } of entries) {
      if (moment !== 'morph' || !actor) continue;
      play({ ms: FLASH_MS, actor, effect: <Flash colour={colour} radius={scale} /> });
    }
    const stacked = new Map<ActorId, number>();
    for (const impact of entries.flatMap(({ impacts = [] }) => impacts)) {
      const row = stacked.get(impact.on) ?? 0;
      stacked.set(impact.on, row + 1);
      const effect = <RisingText impact={impact} row={row} size={clamp(scale / 2, 20, 40)} />;
      play({ ms: IMPACT_MS, actor: impact.on, effect });
    }
  });

  return playing.map(({ key, actor, effect }) => (
    <OverToken key={key} actor={actor}>
      {effect}
    </OverToken>
  ));
}

function OverToken({ actor, children }: { actor: ActorId; children: ReactNode }) {
  const { scene, grid } = useBoard();
  const token = useViews((views) => tokenOf(views, actor));
  return token?.scene === scene.id && <Pinned at={grid.centreOf(token)}>{children}</Pinned>;
}

function RisingText({ impact, row, size }: { impact: Impact; row: number; size: number }) {
  return (
    <Effect ms={IMPACT_MS} from={{ y: -(row + 0.8) * size }} to={{ y: -(row + 2.2) * size }}>
      <Text
        {...DISPLAY_FONT}
        text={impact.text}
        fontSize={size}
        x={-TEXT_BOX / 2}
        width={TEXT_BOX}
        align="center"
        fill={IMPACT_COLOURS[impact.type]}
        stroke={COLOUR.dark}
        strokeWidth={size / 4}
        lineJoin="round"
        fillAfterStrokeEnabled
        perfectDrawEnabled={false}
      />
    </Effect>
  );
}

function Flash({ colour, radius }: { colour: string; radius: number }) {
  return (
    <Effect ms={FLASH_MS} from={scaled(0.5)} to={{ ...scaled(2.2), rotation: 30 }}>
      <Star
        numPoints={14}
        innerRadius={radius * 0.45}
        outerRadius={radius}
        fillRadialGradientEndRadius={radius}
        fillRadialGradientColorStops={[0, '#fff6', 0.18, '#fff9', 0.4, colour]}
      />
      <Circle radius={radius * 0.8} stroke="#fff" strokeWidth={3} strokeScaleEnabled={false} />
    </Effect>
  );
}
