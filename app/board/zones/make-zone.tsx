import { Mountain, TriangleAlert, Waves } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { findAdded } from '#app/state/map-objects.ts';
import { editObject } from '#app/state/ui-state.ts';
import { useScene } from '#app/state/use-scene.ts';
import { MenuItem } from '#app/ui/menu.tsx';
import type { CommandMessage } from '#shared/client/index.ts';
import { asId } from '#shared/engine/id.ts';
import { Drawing } from '#shared/table/map/drawings/drawing.ts';
import { contourOf } from '#shared/table/map/drawings/shapes.ts';
import { ZONE_NAMES, ZONE_TYPES, Zone } from '#shared/table/map/zones/zone.ts';

const ZONE_ICONS = { difficult: <Mountain />, water: <Waves />, hazard: <TriangleAlert /> };

/** Sends a command that adds a zone. A new hazard's form opens, since it does nothing yet. */
export function useAddZone() {
  const { views } = useSeat();
  const scene = useScene();
  const send = useSend();
  return async (command: CommandMessage) => {
    const { added } = await findAdded(views, scene.id, () => send(command));
    const hazard = added.findLast(({ id }) => views.get(Zone, asId(id))?.harm);
    if (hazard) editObject(hazard);
  };
}

/** The GM's menu items for one drawing that has an area. */
export function MakeZoneItems({ ids: [id = '', ...others] }: { ids: readonly string[] }) {
  const { role } = useSeat().viewer;
  const add = useAddZone();
  const drawing = useViews((views) => views.get(Drawing, asId(id)));
  if (role !== 'gm' || others.length > 0 || !drawing || contourOf(drawing).length < 3) return null;
  return ZONE_TYPES.map((terrain) => (
    <MenuItem
      key={terrain}
      icon={ZONE_ICONS[terrain]}
      onSelect={() => void add({ type: 'zone.convert', drawing: id, terrain })}
    >
      Make it {terrain === 'hazard' ? 'a hazard' : ZONE_NAMES[terrain].toLowerCase()}
    </MenuItem>
  ));
}
