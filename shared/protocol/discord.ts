/** What came of a post to Discord. */
export type Delivery =
  | { readonly state: 'posted' }
  /** Discord did not take it, and may later. */
  | { readonly state: 'delayed'; readonly problem: string; readonly retryAt: number }
  /** `unknown`: it may have arrived. `gone`: the webhook must not be used again. */
  | { readonly state: 'refused' | 'unknown' | 'gone'; readonly problem: string };

export type LastPost = Delivery & {
  readonly type: 'test' | 'start' | 'recap';
  readonly at: number;
};

/** What the GM is told about a table's webhook. It holds no part of the address. */
export interface DiscordReport {
  readonly connected: boolean;
  readonly inThread: boolean;
  readonly last: LastPost | null;
}
