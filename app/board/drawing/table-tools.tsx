import { Pencil, Ruler, ScanEye } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { pickUp, putDown, type Tool, useFocus } from '#app/table/focus.ts';
import { useScene } from '#app/table/use-scene.ts';
import { IconButton } from '#app/ui/button.tsx';
import { currentView } from '../camera/camera.ts';

const PEN: Tool = { type: 'draw', nib: 'pen', colour: 'yellow', text: '' };

/** The toolbar's buttons for measuring, drawing and showing. */
export function TableTools() {
  const seat = useSeat();
  const { id: scene } = useScene();
  const inHand = useFocus((focus) => focus.tool.type);
  if (seat.viewer.role === 'spectator') return null;
  const toggle = (tool: Tool) => ({
    pressed: inHand === tool.type,
    onClick: () => (inHand === tool.type ? putDown() : pickUp(tool)),
  });
  return (
    <>
      <IconButton label="Ruler" icon={<Ruler />} {...toggle({ type: 'ruler' })} />
      <IconButton label="Draw" icon={<Pencil />} {...toggle(PEN)} />
      {seat.viewer.role === 'gm' && (
        <IconButton
          label="Bring everyone here"
          icon={<ScanEye />}
          onClick={() => seat.signal({ type: 'gather', scene, ...currentView() })}
        />
      )}
    </>
  );
}
