import { LightTools } from '../lights/light-tools.tsx';
import { PropHandles } from '../props/prop-handles.tsx';
import { PropTool } from '../props/prop-tool.tsx';
import { ZoneHandles } from '../zones/zone-handles.tsx';
import { ZoneDrawing } from '../zones/zone-tool.tsx';

/** The tools and handles for props, zones and lights, which only the GM downloads. */
export function GmTools() {
  return (
    <>
      <PropTool />
      <PropHandles />
      <ZoneDrawing />
      <ZoneHandles />
      <LightTools />
    </>
  );
}
