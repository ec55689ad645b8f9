import type Konva from 'konva';
import { type ComponentProps, useRef } from 'react';
import { useCamera } from './camera/camera.ts';
import { COLOUR } from './canvas/context.ts';
import { Circle, Group, Path } from './konva.ts';
import { useOnCamera } from './parts.tsx';

/** Below this scale, icons would hide the map. */
const LEAST_SCALE = 16;

export const useShowsIcons = (): boolean => useCamera(({ scale }) => scale >= LEAST_SCALE);

type IconsProps = ComponentProps<typeof Group> & {
  /** How much each icon is enlarged at a scale of the camera. */
  sizeAt: (scale: number) => number;
};

/** A group whose children each stand at a point of the map, and are measured in pixels. */
export function Icons({ sizeAt, ...props }: IconsProps) {
  const group = useRef<Konva.Group>(null);
  useOnCamera(({ scale }) => {
    const size = sizeAt(scale) / scale;
    for (const icon of group.current?.getChildren() ?? []) icon.scaleX(size).scaleY(size);
  });
  return <Group ref={group} {...props} />;
}

/** An SVG path around the origin, on a disc of radius 10. */
export function Glyph({ path, colour }: { path: string; colour: string }) {
  const line = { stroke: colour, strokeWidth: 1.3, perfectDrawEnabled: false };
  return (
    <>
      <Circle radius={10} fill={COLOUR.plate} hitStrokeWidth={4} {...line} />
      <Path data={path} listening={false} {...line} />
    </>
  );
}
