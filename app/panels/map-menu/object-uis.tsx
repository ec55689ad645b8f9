import { CircleUser, LandPlot, Lightbulb } from 'lucide-react';
import { drawingUi } from '#app/board/drawing/object-ui.tsx';
import { propUi } from '#app/board/props/object-ui.tsx';
import { ZoneForm } from '#app/panels/zones/zone-form.tsx';
import type { ObjectUi } from '#app/state/object-ui.ts';
import { lazyPart } from '#app/ui/deferred.tsx';
import { asId } from '#shared/engine/id.ts';
import type { ObjectKind } from '#shared/table/map/objects/object.ts';

const EditForm = lazyPart(async () => (await import('../editing/edit-form.tsx')).EditForm);
const LightForm = lazyPart(async () => (await import('../lights/light-form.tsx')).LightForm);

export const OBJECT_UIS: Record<ObjectKind, ObjectUi> = {
  token: {
    icon: CircleUser,
    Editor: ({ id, onDone }) => <EditForm actor={asId(id)} onDone={onDone} />,
  },
  prop: propUi,
  zone: { icon: LandPlot, Editor: ZoneForm },
  drawing: drawingUi,
  light: { icon: Lightbulb, Editor: LightForm },
};
