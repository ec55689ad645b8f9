import { nanoid } from 'nanoid';
import { linkViewOf, withLinkView } from '#app/connection/link-view.ts';
import { savedLinkFor, savedLinksTo, saveLink } from '#app/connection/saved-links.ts';
import { sessionStore } from '#app/ui/browser-storage.ts';
import { setFlash } from '#app/ui/flash.ts';
import {
  type ConnectOptions,
  connect,
  JoinError,
  type Lobby,
  type Seat,
} from '#shared/client/index.ts';
import { parseLink } from '#shared/client/link.ts';
import type { LiveSeat } from '#shared/client/seat.ts';
import { sure } from '#shared/engine/kind.ts';
import { linkTo } from '#shared/table/core/seats/link.ts';
import { findName, isSameName, OWNER_NAME } from '#shared/table/core/seats/seat.ts';
import { tableOf } from '#shared/table/core/table/table.ts';
import { showOpeningProgress } from '../layout/opening-progress.tsx';
import { loadGame } from './screen-script.tsx';

/** The player link has been accepted, and this browser has no seat yet. */
export interface InLobby {
  step: 'lobby';
  tableName: string;
  /** The id of the table's game. */
  system: string | undefined;
  lobby: Lobby;
  /** The claim that the GM has yet to answer. */
  waiting: Lobby['claim'];
  /** Says why the last claim gave no seat. */
  declined: string | undefined;
  /** The GM or the connected player whose name was typed. Nothing has been asked for yet. */
  namesake?: string;
}

type LobbyCode = 'name-needed' | 'waiting' | 'declined';

export type JoinResult =
  | { step: 'seated'; seat: LiveSeat; tableName: string; system: string }
  | InLobby
  | { step: 'no-secret' }
  | { step: Exclude<JoinError['code'], LobbyCode>; message: string };

/** Whether trying again later may succeed. */
export const isTemporary = ({ step }: JoinResult): boolean =>
  step === 'unreachable' || step === 'refused';

/** A name to join with, or a seat to claim. With neither, only the lobby is fetched. */
export type JoinRequest = Pick<ConnectOptions, 'name' | 'claim'>;

/** Joins the table, resuming this browser's seat if it has one. A valid link is saved. */
export async function join(
  { table, secret }: Invitation,
  request: JoinRequest,
): Promise<JoinResult> {
  if (!secret) return { step: 'no-secret' };
  const known = savedLinkFor(table, secret);
  let result = await openLink(table, secret, { key: known?.key });
  if (result.step !== 'lobby') return result;
  // The link is now known to be a player link. Sending a player's key with another kind would mix
  // up two seats.
  const kept = savedLinksTo(table).find(({ role }) => role === 'player')?.key;
  const key = kept ?? nanoid();
  saveLink({ table, tableName: result.tableName, secret, role: 'player', key });
  if (kept && kept !== known?.key) result = await openLink(table, secret, { key });

  const { name, claim } = request;
  if (result.step !== 'lobby' || (name === undefined && claim === undefined)) return result;
  if (name === undefined) return openLink(table, secret, { key, claim });

  const { absent, present } = result.lobby;
  const namesake = findName([...absent, ...present, OWNER_NAME], name);
  // Typing an absent player's name is the same as pressing it.
  if (namesake && absent.includes(namesake))
    return openLink(table, secret, { key, claim: namesake });
  if (namesake) return { ...result, namesake };

  result = await openLink(table, secret, { key, name });
  if (result.step === 'seated') noteRenaming(name, result.seat);
  return result;
}

/** The lobby as it is now. It is asked for without a key, so that no seat or claim is touched. */
export async function fetchLobby({ table, secret }: Invitation): Promise<Lobby | undefined> {
  const result = await openLink(table, sure(secret), {});
  return result.step === 'lobby' ? result.lobby : undefined;
}

/** The server numbers a name that someone else took a moment earlier. This says so. */
function noteRenaming(typed: string, seat: Seat): void {
  const name = seat.viewer.seat && seat.get('seat', seat.viewer.seat)?.name;
  if (name && !isSameName(name, typed))
    setFlash('news', `Someone else has just joined as ${typed}, so you are ${name}.`);
}

async function openLink(
  table: string,
  secret: string,
  options: ConnectOptions,
): Promise<JoinResult> {
  try {
    const seat = await connect(linkTo(location.origin, table, secret), {
      ...options,
      onProgress: showOpeningProgress,
    });
    trackSavedLink(seat, secret);
    const { name, system } = tableOf(seat.views);
    return { step: 'seated', seat, tableName: name, system };
  } catch (error) {
    if (!(error instanceof JoinError)) throw error;
    const { code, message, system, tableName = '' } = error;
    if (code !== 'name-needed' && code !== 'waiting' && code !== 'declined')
      return { step: code, message };
    // Preload the game while the name is typed. The table's screen reports any failure.
    if (system) loadGame(system).catch(() => {});
    const lobby = sure(error.lobby);
    const waiting = code === 'waiting' ? lobby.claim : undefined;
    const declined = code === 'declined' ? message : undefined;
    return { step: 'lobby', tableName, system, lobby, waiting, declined };
  }
}

/** Saves the link, and updates the owner's copy whenever the GM link is replaced. */
function trackSavedLink(seat: Seat, opening: string): void {
  let kept: string | undefined;
  function keep() {
    const gmLink = seat.get('link', 'gm');
    const secret = gmLink?.secret ?? opening;
    if (secret === kept) return;
    kept = secret;
    const { table, key, viewer } = seat;
    const coGm = viewer.role === 'gm' && !gmLink;
    const tableName = tableOf(seat.views).name;
    saveLink({ table, tableName, secret, key, coGm, role: coGm ? 'player' : viewer.role });
  }
  keep();
  seat.on('frame', keep);
  seat.on('reset', keep);
}

export interface Invitation {
  table: string;
  secret: string | undefined;
}

/**
 * Finds this tab's secret and removes it from the address bar. It looks in the URL first, then at
 * the tab's last secret, then at the browser's.
 */
export function takeInvitation(): Invitation {
  const { href, searchParams } = new URL(location.href);
  const link = parseLink(href);
  const table = link?.table ?? '';
  const bare = location.origin + (link ? `/t/${table}` : location.pathname);
  history.replaceState(history.state, '', withLinkView(bare, linkViewOf(href)));

  const links = savedLinksTo(table);
  const tabItem = `rollcall.tab.${table}`;
  const secret =
    link?.secret ||
    links.find((saved) => saved.role === searchParams.get('as'))?.secret ||
    sessionStore.get(tabItem) ||
    links[0]?.secret;

  if (secret) sessionStore.set(tabItem, secret);
  return { table, secret };
}
