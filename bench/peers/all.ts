import { relay } from './relay.ts';
import { rollcall } from './rollcall.ts';

export const OURS = [rollcall('level'), rollcall('redis')] as const;
export const PEERS = [relay, ...OURS];
