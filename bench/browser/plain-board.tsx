import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Circle, Group, Layer, Image as Picture, Rect, Stage, Text } from 'react-konva';

// The board that react-konva's tutorials lead to: a draggable group for each token, and no tuning.

export interface PlainToken {
  readonly id: string;
  readonly name: string;
  readonly art: string;
  readonly colour: string;
  readonly x: number;
  readonly y: number;
}

export interface PlainScene {
  readonly columns: number;
  readonly rows: number;
  readonly tokens: readonly PlainToken[];
  readonly shot: { readonly x: number; readonly y: number; readonly scale: number };
}

const CELL = 64;

function useImage(src: string) {
  const [image, setImage] = useState<HTMLImageElement>();
  useEffect(() => {
    const loading = Object.assign(new Image(), { src });
    loading.addEventListener('load', () => setImage(loading));
  }, [src]);
  return image;
}

function Token({ name, art, colour, x, y }: PlainToken) {
  const image = useImage(art);
  return (
    <Group x={x * CELL} y={y * CELL} draggable>
      <Circle x={32} y={32} radius={27} fill="#18223d" stroke={colour} strokeWidth={4} />
      <Picture image={image} x={6} y={6} width={52} height={52} />
      <Rect x={12} y={46} width={40} height={5} fill="#39425a" />
      <Rect x={12} y={46} width={40} height={5} fill="#3ecf7a" />
      <Text text={name} y={53} width={CELL} align="center" fontSize={11} fill="white" wrap="none" />
    </Group>
  );
}

function PlainBoard({ columns, rows, tokens, shot }: PlainScene) {
  const [view, setView] = useState(shot);
  return (
    <Stage
      width={innerWidth}
      height={innerHeight}
      x={view.x}
      y={view.y}
      scaleX={view.scale / CELL}
      scaleY={view.scale / CELL}
      draggable
      onDragEnd={({ currentTarget }) => setView({ ...view, ...currentTarget.position() })}
      onWheel={({ evt: { clientX, clientY, deltaY } }) => {
        const zoom = Math.exp(-deltaY / 100);
        setView(({ x, y, scale }) => ({
          x: clientX - (clientX - x) * zoom,
          y: clientY - (clientY - y) * zoom,
          scale: scale * zoom,
        }));
      }}
    >
      <Layer>
        <Rect width={columns * CELL} height={rows * CELL} fill="#5b6478" />
        {tokens.map((token) => (
          <Token key={token.id} {...token} />
        ))}
      </Layer>
    </Stage>
  );
}

declare global {
  var showPlainBoard: (scene: PlainScene) => void;
}

globalThis.showPlainBoard = (scene) => createRoot(document.body).render(<PlainBoard {...scene} />);
