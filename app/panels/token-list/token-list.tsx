import { useCallback, useState } from 'react';
import { announceMove } from '#app/announcements/moves.ts';
import { bearing, describePosition } from '#app/announcements/position.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { type Send, useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { faceOf } from '#app/panels/actors/face.ts';
import { hasPhrase } from '#app/panels/search/matching.ts';
import { useRules } from '#app/state/system-ui.ts';
import {
  pressCell,
  selectAndLocate,
  type Tool,
  toggleSelected,
  useUiState,
} from '#app/state/ui-state.ts';
import { useScene } from '#app/state/use-scene.ts';
import { Button } from '#app/ui/button.tsx';
import { TextField } from '#app/ui/field.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { toast } from '#app/ui/toast.tsx';
import { useDeferredRows } from '#app/ui/use-deferred-rows.ts';
import type { CommandMessage, Seat } from '#shared/client/index.ts';
import type { Views } from '#shared/engine/kind.ts';
import { type Cell, sameCell } from '#shared/grid/grid.ts';
import { actionOf } from '#shared/table/combat/actions/offers.ts';
import { isActing } from '#shared/table/combat/fight/fight.ts';
import { Health } from '#shared/table/combat/health/health.ts';
import { approach } from '#shared/table/combat/movement/approach.ts';
import { whyImmobile } from '#shared/table/combat/movement/movement.ts';
import { Hold } from '#shared/table/combat/sides/hold.ts';
import { groupOf } from '#shared/table/combat/squads/squad.ts';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import { controls, ownActor } from '#shared/table/core/seats/seat.ts';
import type { Rulebook } from '#shared/table/core/table/system.ts';
import { capitalised } from '#shared/table/core/table/wording.ts';
import { gridOf, type SceneId } from '#shared/table/map/scenes/scene.ts';
import { measureIn } from '#shared/table/map/tokens/range.ts';
import { type TokenView, tokenOf, tokensIn } from '#shared/table/map/tokens/token.ts';
import { unitOf } from '#shared/table/map/units.ts';
import { MOST_LISTED, ObjectList } from './object-list.tsx';
import styles from './token-list.module.css';

/**
 * The scene's tokens whose names contain `query`, nearest first. Distances are measured from the
 * first of `origins` in the scene, or else from whoever is acting, or a party member.
 */
function tokenRows(
  rules: Rulebook,
  views: Views,
  scene: SceneId,
  origins: readonly ActorId[],
  query: string,
) {
  const tokens = views.find(tokensIn, scene);
  const origin =
    origins.map((id) => tokenOf(views, id)).find((token) => token?.scene === scene) ??
    tokens.find(({ id }) => isActing(views, id)) ??
    tokens.find(({ side }) => side === 'party') ??
    tokens[0];
  if (!origin) return undefined;
  const grid = gridOf(views, scene);
  const measure = measureIn(views, scene);
  const found = tokens
    .filter(({ name }) => hasPhrase(name, query))
    .sort(
      (a, b) => grid.distance(origin, a) - grid.distance(origin, b) || a.name.localeCompare(b.name),
    );
  const rows = found.slice(0, MOST_LISTED).map((token) => {
    const { barrier, adjacent } = measure(origin, token);
    const health = views.get(Health, token.id);
    const state = health?.points ? `${health.points.hp} of ${health.points.max} HP` : health?.band;
    const where = `${bearing(grid, origin, token, unitOf(rules, views))}${barrier ? `, behind a ${barrier}` : ''}`;
    const facts = [
      { party: 'team', bystanders: 'bystander', foes: 'other side' }[token.side],
      views.get(Hold, token.id)?.state,
      state,
      isActing(views, token.id) && 'acting',
      token.hidden && 'hidden',
    ];
    return {
      token,
      face: faceOf(rules, views, token.id),
      where: token.id === origin.id ? describePosition(views, token) : capitalised(where),
      beside: adjacent && !barrier,
      facts: facts.flatMap((fact) => (fact ? capitalised(fact) : [])).join(' · '),
    };
  });
  return { origin, rows, unlisted: found.length - rows.length };
}

const places = ({ type }: Tool) => type === 'place' || type === 'prop';

/** The map as a list. Distances are from a player's own token, or from the selection for anyone else. */
export function TokenList({ onDone }: { onDone: () => void }) {
  const seat = useSeat();
  const rules = useRules();
  const send = useSend();
  const scene = useScene();
  const { selected, tool } = useUiState();
  const [query, setQuery] = useState('');
  const found = useViews(
    useCallback(
      (views: Views) => {
        const own = ownActor(views, seat.viewer);
        return tokenRows(rules, views, scene.id, own ? [own] : selected, query);
      },
      [rules, seat, scene.id, selected, query],
    ),
  );
  const rows = useDeferredRows(found?.rows ?? []);
  const actionButton = ({ label, reason, ...rowAction }: RowAction, name: string) => (
    <Button
      size="small"
      aria-label={`${label} ${name}`}
      reason={reason}
      onClick={() => {
        onDone();
        void rowAction.run();
      }}
    >
      {label}
    </Button>
  );

  const middle = { x: Math.floor(scene.columns / 2), y: Math.floor(scene.rows / 2) };
  const inTheMiddle =
    places(tool) &&
    actionButton({ label: 'Place in the middle', run: () => pressCell(middle) }, 'of the map');
  const search = <TextField label="Find by name" value={query} onChange={setQuery} autoFocus />;
  const objects = <ObjectList origin={found?.origin} query={query} onDone={onDone} />;
  if (!found) {
    return (
      <div className={styles.list}>
        {search}
        <p>Nobody is on this map. {inTheMiddle}</p>
        {objects}
      </div>
    );
  }
  const { origin, unlisted } = found;
  return (
    <div className={styles.list}>
      {search}
      <ul aria-label={`Measured from ${origin.name}`}>
        {rows.map(({ token, face, where, beside, facts }) => {
          const rowAction = rowActionFor({ seat, rules, tool, origin, send }, token, beside);
          return (
            <li key={token.id}>
              <button
                type="button"
                aria-pressed={selected.includes(token.id)}
                onClick={({ shiftKey }) =>
                  shiftKey && seat.viewer.role === 'gm'
                    ? toggleSelected({ kind: 'token', id: token.id })
                    : selectAndLocate(token.id)
                }
              >
                <Portrait art={face.art} colour={face.colour} size={34} />
                <span>
                  <b>{token.name}</b> {where} <small>{facts}</small>
                </span>
              </button>
              {rowAction && actionButton(rowAction, token.name)}
            </li>
          );
        })}
      </ul>
      {inTheMiddle}
      <p role="status">
        {rows.length === 0 ? 'Nobody has that name.' : `Measured from ${origin.name}.`}
        {unlisted > 0 && ` ${unlisted} more are farther off; find them by name.`}
      </p>
      {objects}
    </div>
  );
}

interface RowAction {
  /** Screen readers hear the token's name after it. */
  readonly label: string;
  readonly reason?: string | undefined;
  run(): void | Promise<void>;
}

interface RowContext {
  readonly seat: Seat;
  readonly rules: Rulebook;
  readonly tool: Tool;
  readonly origin: TokenView;
  readonly send: Send;
}

/** A row's action: the same as clicking its token, or dropping the selected token on it. */
function rowActionFor(
  context: RowContext,
  target: TokenView,
  beside: boolean,
): RowAction | undefined {
  const { seat, rules, tool, origin, send } = context;
  const { views, viewer } = seat;
  if (places(tool)) return { label: 'Place near', run: () => pressCell(target.cell) };
  if (tool.type === 'aim') return aimAt(context, tool, target);
  if (target.id === origin.id || !controls(views, viewer, origin.id)) return undefined;

  async function go(command: CommandMessage) {
    if ((await send(command)).ok) announceMove(rules, seat.views, origin.id);
  }
  const squad = groupOf(views, [origin.id]);
  if (squad.length > 1 && target.side !== 'foes') {
    return {
      label: `Send all ${squad.length} at`,
      run: () => go({ type: 'squad.charge', tokens: [...squad], target: target.id }),
    };
  }
  if (beside) return undefined;
  return {
    label: 'Move next to',
    reason: viewer.role === 'gm' ? undefined : whyImmobile(views, origin),
    async run() {
      const to = approach(rules, seat.views, origin, target, 'adjacent');
      if (sameCell(to, origin.cell)) toast(`${origin.name} can get no nearer to ${target.name}.`);
      else await go({ type: 'token.move', token: origin.id, to });
    },
  };
}

function aimAt(
  { seat: { views }, rules }: RowContext,
  { actor, action: id }: Extract<Tool, { type: 'aim' }>,
  target: TokenView,
): RowAction | undefined {
  const action = actionOf(rules, views, actor, id);
  if (!action?.cells) {
    const aim = action?.aim?.(target.id);
    return (
      aim && { label: 'Aim at', reason: aim.objection, run: () => pressCell(target.cell, target) }
    );
  }
  return {
    label: 'Aim near',
    run() {
      const grid = gridOf(views, target.scene);
      const miss = (cell: Cell) => grid.distance({ cell, size: 1 }, target);
      const [nearest] = (action.cells?.() ?? []).toSorted((a, b) => miss(a) - miss(b));
      pressCell(nearest ?? target.cell);
    },
  };
}
