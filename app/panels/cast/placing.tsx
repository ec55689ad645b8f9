import { type ReactNode, useState } from 'react';
import { useArtOf } from '#app/connection/images.ts';
import { resetTool, setTool, useUiState } from '#app/state/ui-state.ts';
import { Switch } from '#app/ui/field.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { FOE_COLOUR } from '#shared/rangers/colours.ts';
import { asMember, type Foe } from '#shared/table/combat/bestiary/bestiary.ts';
import styles from './cast.module.css';

export type Placing = ReturnType<typeof usePlacing>;

/** The entry that the GM is about to put on the map, and the switch for whether it arrives hidden. */
export function usePlacing() {
  const [hidden, setHidden] = useState(false);
  const held = useUiState(({ tool }) => (tool.type === 'place' ? tool.foe : undefined));

  function hide(next: boolean) {
    setHidden(next);
    if (held) setTool({ type: 'place', foe: held, hidden: next });
  }

  return {
    held,
    hold: (foe: Foe) => setTool({ type: 'place', foe, hidden }),
    hiddenSwitch: <Switch label="Arrive hidden" value={hidden} onChange={hide} />,
  };
}

interface PlaceButtonProps {
  foe: Foe;
  placing: Placing;
  /** A line under the name. */
  children: ReactNode;
}

/** An entry's face and name. It can be dragged onto the map, or pressed and then placed. */
export function PlaceButton({ foe, placing, children }: PlaceButtonProps) {
  const artOf = useArtOf();
  const { image, side } = asMember(foe);
  const art = artOf({ art: foe.art, image });
  const isHeld = placing.held?.id === foe.id;
  const hold = () => placing.hold({ ...foe, art });
  return (
    <button
      type="button"
      className={styles.place}
      aria-pressed={isHeld}
      draggable
      onDragStart={(event) => {
        event.dataTransfer.setData('text/plain', foe.name);
        hold();
      }}
      onDragEnd={resetTool}
      onClick={isHeld ? resetTool : hold}
    >
      <Portrait art={art} colour={side === 'foes' ? FOE_COLOUR : undefined} />
      <span>
        <b>{foe.name}</b> <small>{children}</small>
      </span>
    </button>
  );
}
