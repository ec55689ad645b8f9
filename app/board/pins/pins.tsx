import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { openPage, useUiState } from '#app/state/ui-state.ts';
import type { Point } from '#shared/grid/grid.ts';
import { Handout, isPrivate } from '#shared/table/story/handouts/handout.ts';
import { type HandoutPin, pinsIn } from '#shared/table/story/handouts/pin.ts';
import { useBoard } from '../board-context.ts';
import { COLOUR } from '../canvas/context.ts';
import { minus, onMap, plus } from '../geometry.ts';
import type { Gesture } from '../gestures/gesture.ts';
import { Group, Path } from '../konva.ts';
import { Caption, Pinned } from '../parts.tsx';
import { createPreviews } from '../previews.ts';
import { useIsSelecting } from '../selection.ts';
import { takePress } from '../tools/use-tool.ts';

/** In pixels, with the pin's point at the origin. */
const OUTLINE = 'M0 0L-10-12A13 13 0 1 1 10-12Z';
const PAGE = 'M-4.5-26.5H1.5L4.5-23.5V-14.5H-4.5ZM-2-21H2M-2-18H2';
const HEIGHT = 36;

/** The pins that open journal pages. */
export function Pins() {
  const { seat, scene } = useBoard();
  const selecting = useIsSelecting();
  const pins = useViews((views) => views.find(pinsIn, scene.id));
  if (seat.viewer.role === 'spectator') return null;
  return (
    <Group listening={selecting && seat.live}>
      {pins.map((pin) => (
        <Pin key={pin.id} {...pin} />
      ))}
    </Group>
  );
}

const previews = createPreviews<HandoutPin['id'], Point>();

/** The pin of a private page is dashed. The GM drags a pin to move it. */
function Pin({ id, scene, at }: HandoutPin) {
  const { isGm, grid, send } = useBoard();
  const page = useViews((views) => views.get(Handout, id));
  const isOpen = useUiState((ui) => ui.page?.id === id);
  const [hovered, setHovered] = useState(false);
  const dragged = previews.usePreview(id);
  if (!page) return null;

  function drag({ at: grabbed }: { at: Point }): Gesture {
    let to = at;
    return {
      move(pointer) {
        to = onMap(grid, minus(plus(at, pointer), grabbed));
        previews.hold([[id, to]]);
      },
      commit: () =>
        void previews.showUntil(send({ type: 'handout.pin', handout: id, scene, at: to }), [
          [id, to],
        ]),
      cancel: previews.letGo,
    };
  }

  const line = {
    stroke: isPrivate(page) ? COLOUR.warning : COLOUR.info,
    strokeWidth: 1.5,
    perfectDrawEnabled: false,
  };
  return (
    <>
      <Pinned
        at={dragged ?? at}
        onPointerDown={takePress({ tap: () => openPage(id), ...(isGm && { drag }) })}
        onMouseEnter={() => setHovered(true)}
        onMouseLeave={() => setHovered(false)}
      >
        <Path
          data={OUTLINE}
          fill={COLOUR.plate}
          dash={isPrivate(page) ? [4, 3] : []}
          hitStrokeWidth={14}
          {...line}
        />
        <Path data={PAGE} listening={false} {...line} />
      </Pinned>
      {(hovered || isOpen) && <Caption at={dragged ?? at} lines={[page.title]} lift={HEIGHT} />}
    </>
  );
}
