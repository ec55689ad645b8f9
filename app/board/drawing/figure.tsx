import { Text as TextNode } from 'konva/lib/shapes/Text';
import { useMemo, useSyncExternalStore } from 'react';
import { useDistance } from '#app/state/use-unit.ts';
import { TEXT_SIZES } from '#shared/table/map/drawings/drawing.ts';
import {
  cellsUnder,
  contourOf,
  frameOf,
  isTemplate,
  spanOf,
  turnedAbout,
  uprightContour,
} from '#shared/table/map/drawings/shapes.ts';
import { useBoard } from '../board-context.ts';
import { borderOf } from '../border.ts';
import { COLOUR, onFontsLoaded, TEXT_FONT } from '../canvas/context.ts';
import { GRIP } from '../handle.tsx';
import { Glyph } from '../icons.tsx';
import { Group, Path, Rect, Text } from '../konva.ts';
import { Caption, EdgedLine, Pinned, pathData } from '../parts.tsx';
import { type Draft, INKS } from './changes.ts';

/** Text is laid out at this size and then scaled, since browsers measure tiny fonts coarsely. */
const FONT = { ...TEXT_FONT, fontSize: 40 };
/** In cells. A dot or a level stroke still has a frame to hold. */
const LEAST_FRAME = 0.2;
/** A blue that shows on light maps and on dark ones. */
export const SELECTION = '#3b82f6';
const CROSSED_EYE = 'M-6.5 0Q0-7.5 6.5 0Q0 7.5-6.5 0ZM-5 5L5-5';

interface FigureProps {
  draft: Draft;
  /** The id of the node that a transformer can resize and rotate. */
  id?: string;
  selected?: boolean;
  /** Whether a template takes presses inside its outline too. */
  solid?: boolean;
}

/** How a drawing looks, whether it is stored or still being drawn. */
export function Figure({ draft, id, selected, solid }: FigureProps) {
  const { shape, hidden, colour } = draft;
  const textScale = (draft.size ?? TEXT_SIZES.usual) / FONT.fontSize;
  const textWidth = useTextWidth(shape === 'text' ? draft.text : '');
  const { middle, rotation, ...frame } = frameOf(draft);
  const [width, height] =
    shape === 'text'
      ? [textWidth * textScale, FONT.fontSize * textScale]
      : [Math.max(frame.width, LEAST_FRAME), Math.max(frame.height, LEAST_FRAME)];
  const corner = { x: middle.x - width / 2, y: middle.y - height / 2 };
  const [badge = middle] =
    shape === 'text' ? turnedAbout(middle, rotation, [corner]) : contourOf(draft);
  return (
    <>
      {isTemplate(shape) && <Area template={draft} listening={Boolean(solid)} />}
      <Group id={id} {...middle} offset={middle} rotation={rotation} opacity={hidden ? 0.7 : 1}>
        <Rect
          {...corner}
          width={width}
          height={height}
          visible={selected || shape === 'text'}
          listening={!isTemplate(shape) && shape !== 'line'}
          stroke={SELECTION}
          strokeEnabled={Boolean(selected)}
          strokeWidth={1.5}
          strokeScaleEnabled={false}
          dash={[4, 4]}
        />
        {shape === 'text' ? (
          <Text
            key={textWidth}
            {...FONT}
            {...corner}
            scaleX={textScale}
            scaleY={textScale}
            text={draft.text}
            fill={INKS[colour]}
            stroke={COLOUR.dark}
            strokeWidth={FONT.fontSize / 5}
            lineJoin="round"
            fillAfterStrokeEnabled
            perfectDrawEnabled={false}
            listening={false}
          />
        ) : (
          <EdgedLine
            points={uprightContour(draft)}
            colour={INKS[colour]}
            width={isTemplate(shape) ? 2 : 3.5}
            lineCap="round"
            hitStrokeWidth={GRIP}
            dash={[7, 9]}
            dashEnabled={Boolean(hidden)}
          />
        )}
      </Group>
      {isTemplate(shape) && <Length template={draft} />}
      {hidden && (
        <Pinned at={badge} offsetY={shape === 'text' ? 10 : 0} listening={false}>
          <Glyph path={CROSSED_EYE} colour={COLOUR.text} />
        </Pinned>
      )}
    </>
  );
}

function Area({ template, listening }: { template: Draft; listening: boolean }) {
  const { grid } = useBoard();
  const { shape, points, colour, hidden } = template;
  const data = useMemo(
    () => pathData(borderOf(grid, cellsUnder(grid, { shape, points }))),
    [grid, shape, points],
  );
  return (
    <Path data={data} fill={INKS[colour]} opacity={hidden ? 0.15 : 0.33} listening={listening} />
  );
}

function Length({ template }: { template: Draft }) {
  const { to, length } = spanOf(template);
  const distance = useDistance();
  const text = distance(Math.round(length * useBoard().scene.feetPerCell));
  return (
    <Caption at={to} lift={10} lines={[template.shape === 'circle' ? `${text} radius` : text]} />
  );
}

function widthOf(text: string): number {
  const node = new TextNode({ ...FONT, text });
  const width = node.width();
  node.destroy();
  return width;
}

/** Measures again when a font arrives. */
const useTextWidth = (text: string): number =>
  useSyncExternalStore(onFontsLoaded, () => (text ? widthOf(text) : 0));
