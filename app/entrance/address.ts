import { linkViewOf, withLinkView } from '#app/watch/link-view.ts';
import { parseLink } from '#shared/client/link.ts';
import { type Pass, passesTo } from './passes.ts';
import { tabShelf } from './shelf.ts';

export interface Invitation {
  table: string;
  secret: string | undefined;
}

/** Leads back to a seat without showing its secret to anyone who can see the screen. */
export const addressOf = ({ table, role }: Pass) => `/t/${table}?as=${role}`;

/**
 * Finds this tab's secret and clears it from the address bar. The address wins, then what the tab
 * used last, then what the browser used last.
 */
export function takeInvitation(): Invitation {
  const { href, searchParams } = new URL(location.href);
  const link = parseLink(href);
  const table = link?.table ?? '';
  const bare = location.origin + (link ? `/t/${table}` : location.pathname);
  history.replaceState(history.state, '', withLinkView(bare, linkViewOf(href)));

  const passes = passesTo(table);
  const tabItem = `rollcall.tab.${table}`;
  const secret =
    link?.secret ||
    passes.find((pass) => pass.role === searchParams.get('as'))?.secret ||
    tabShelf.get(tabItem) ||
    passes[0]?.secret;

  if (secret) tabShelf.set(tabItem, secret);
  return { table, secret };
}
