import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { GM } from '#shared/table/core/table/command.ts';
import { parseWebhook } from '../discord/webhook.ts';
import type { Services } from '../services.ts';
import { readJson, smallBody } from './bodies.ts';
import { atTable, rateLimited, type TableEnv } from './middleware.ts';

/** Lets the GM set, try and remove the table's webhook. No route gives the address back. */
export function discordRoutes(services: Services) {
  const { rooms, discord } = services;
  const changing = [atTable(rooms, GM), rateLimited(services, 'discord')] as const;
  const report = async (c: Context<TableEnv>) => c.json(await discord.report(c.var.room.id));
  const post = (type: 'test' | 'recap') => async (c: Context<TableEnv>) => {
    const refusal = await discord.postNow(c.var.room, type);
    return refusal ? c.json({ error: refusal.reason }, 409) : report(c);
  };
  return new Hono<TableEnv>()
    .get('/discord', atTable(rooms, GM), report)
    .put('/discord', ...changing, smallBody, async (c) => {
      const { address } = await readJson(c, z.object({ address: z.string() }));
      const webhook = parseWebhook(address);
      if (!webhook.ok) return c.json({ error: webhook.reason }, 400);
      await discord.connect(c.var.room, webhook.value);
      return report(c);
    })
    .delete('/discord', atTable(rooms, GM), async (c) => {
      await discord.disconnect(c.var.room.id);
      return report(c);
    })
    .post('/discord/test', ...changing, post('test'))
    .post('/discord/recap', ...changing, post('recap'));
}
