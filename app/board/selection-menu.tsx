import { Eye, EyeOff, Heart, HeartOff, Trash2 } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { useFocus } from '#app/table/focus.ts';
import { IconButton } from '#app/ui/button.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { Health } from '#shared/table/health/health.ts';
import { gapBetween } from '#shared/table/tokens/range.ts';
import { Token } from '#shared/table/tokens/token.ts';
import styles from './board.module.css';
import type { BoardState } from './board-state.ts';
import { boxAround, clamp, middleOf } from './camera/box.ts';
import { clearArea, toScreen, useCamera } from './camera/camera.ts';

/** Room for the menu itself at the edge of the clear area. */
const ROOM = { side: 70, top: 56 };

/** What the GM can do to the selected enemies, floating over them. */
export function SelectionMenu({ board }: { board: BoardState }) {
  const selected = useFocus((focus) => focus.selected);
  const idle = useFocus((focus) => focus.tool.type === 'select');
  const foes = useViews((views) =>
    selected
      .flatMap((id) => views.get(Token, id) ?? [])
      .filter(({ side }) => side !== 'party')
      .map((token) => ({ ...token, disclosed: views.get(Health, token.id)?.disclosed })),
  );
  // The menu floats clear of the rangers whom these enemies stand against, too.
  const beset = useViews((views) =>
    views
      .all(Token)
      .filter(({ side }) => side === 'party')
      .filter(({ id }) => selected.some((foe) => gapBetween(views, foe, id)?.adjacent)),
  );
  const menu = useRef<HTMLElement>(null);
  const shown = idle && foes.length > 0;

  useEffect(() => {
    if (!shown) return;
    const tops = [...foes, ...beset].map((token) => {
      const { x, y } = board.grid.centreOf(token);
      return { x, y: y - token.size / 2 };
    });
    const box = boxAround(tops);
    function place() {
      const { x, y } = toScreen({ x: middleOf(box).x, y: box.top });
      const { left, top, right, bottom } = clearArea();
      menu.current?.style.setProperty('left', `${clamp(x, left + ROOM.side, right - ROOM.side)}px`);
      menu.current?.style.setProperty('top', `${clamp(y, top + ROOM.top, bottom)}px`);
    }
    place();
    return useCamera.subscribe(place);
  }, [board, foes, beset, shown]);

  if (!shown) return null;
  const ids = foes.map(({ id }) => id);
  const hidden = foes.every((foe) => foe.hidden);
  const disclosed = foes.every((foe) => foe.disclosed);
  return (
    <Panel ref={menu} className={styles.menu} aria-label="Selected enemies">
      <IconButton
        size="small"
        label={hidden ? 'Reveal' : 'Hide'}
        icon={hidden ? <Eye /> : <EyeOff />}
        onClick={() => board.send({ type: 'token.hide', token: ids, hidden: !hidden })}
      />
      <IconButton
        size="small"
        label={disclosed ? 'Hide numbers' : 'Show numbers'}
        icon={disclosed ? <HeartOff /> : <Heart />}
        onClick={() => board.send({ type: 'health.disclose', actor: ids, disclosed: !disclosed })}
      />
      <IconButton
        size="small"
        label="Remove"
        icon={<Trash2 />}
        onClick={() => board.send({ type: 'token.remove', token: ids })}
      />
    </Panel>
  );
}
