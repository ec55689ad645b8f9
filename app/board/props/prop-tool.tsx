import { useViews } from '#app/connection/use-views.ts';
import { useSearchable } from '#app/state/search.ts';
import { resetTool, setTool, useUiState } from '#app/state/ui-state.ts';
import { toast } from '#app/ui/toast.tsx';
import type { Point } from '#shared/grid/grid.ts';
import { useBoard } from '../board-context.ts';
import { useTemporary } from '../previews.ts';
import { useHover } from '../tools/pointer.ts';
import { useTool } from '../tools/use-tool.ts';
import { Picture } from './picture.tsx';
import { boxAt, type LibraryItem, libraryItems, placeProp } from './placing.ts';

interface Placement {
  readonly item: LibraryItem;
  readonly at: Point;
}

/** The tool that places a library item. It shows the item under the pointer, and until it arrives. */
export function PropTool() {
  const { seat, scene } = useBoard();
  const chosen = useUiState(({ tool }) => (tool.type === 'prop' ? tool.item : undefined));
  const item = useViews((views) =>
    chosen === undefined ? undefined : libraryItems(seat, views).find(({ id }) => id === chosen),
  );
  const [arriving, showUntil] = useTemporary<Placement>();

  async function place(placement: Placement) {
    const result = await showUntil(placeProp(seat, scene, placement.item, placement.at), placement);
    if (!result.ok) toast(result.reason, { tone: 'warning' });
  }

  useTool('prop', () => ({
    keyboard: true,
    tap({ at, shift }) {
      if (!shift) resetTool();
      if (item) void place({ item, at });
    },
  }));
  useSearchable((views) =>
    libraryItems(seat, views).map(({ id, name }) => ({
      id,
      group: 'Place a prop',
      label: name,
      run: () => setTool({ type: 'prop', item: id }),
    })),
  );

  return (
    <>
      {arriving.map(({ key, ...placement }) => (
        <Preview key={key} {...placement} />
      ))}
      {item && <UnderPointer item={item} />}
    </>
  );
}

function UnderPointer({ item }: { item: LibraryItem }) {
  const at = useHover((hover) => hover.at);
  return at && <Preview item={item} at={at} />;
}

function Preview({ item, at }: Placement) {
  const { seat, scene } = useBoard();
  const box = boxAt(seat, scene, item, at);
  return <Picture url={item.url} box={box} opacity={0.7} listening={false} />;
}
