import { isDeepStrictEqual } from 'node:util';
import { applyFrame } from '#shared/engine/frame.ts';
import { project } from '#shared/engine/projection.ts';
import { Rows } from '#shared/engine/rows.ts';
import { TableState } from '#shared/engine/table-state.ts';
import { GAMES } from '#shared/systems/registry.ts';

const plain = (value) => JSON.parse(JSON.stringify(value ?? null));
const byId = (views) => Object.fromEntries(views.map((view) => [view.id, view]));

/**
 * Checks a table's stored commits, replayed from the first, against what its seats were told.
 * Adds the kinds of record that the bots wrote to `written`.
 */
export async function audit(store, { id, system, bots, seats }, written: Set<string>) {
  const found = { lost: 0, doubled: 0, refusedButStored: 0, outOfTurn: 0, wrongViews: 0 };
  const state = new TableState();
  const copies = new Map();
  const senders = new Map();
  for await (const { body } of store.read(id, 0)) {
    const commit = JSON.parse(body);
    const restsOnState = ({ kind, id, before }) =>
      isDeepStrictEqual(before ?? null, state.records.get({ name: kind }, id) ?? null);
    if (commit.at <= state.latest || !commit.changes.every(restsOnState)) found.outOfTurn++;
    state.apply(commit);
    if (!commit.receipt) continue;
    for (const { kind } of commit.changes) written.add(kind);
    const { sender, count } = commit.receipt;
    if (!senders.has(sender)) senders.set(sender, commit.posts[0]?.entry.text);
    const command = `${senders.get(sender)}/${count}`;
    copies.set(command, (copies.get(command) ?? 0) + 1);
  }

  for (const { name, answers } of bots) {
    for (const [n, { type, ok }] of answers.entries()) {
      const stored = copies.get(`${name}/${n + 1}`) ?? 0;
      if (stored !== Number(ok)) console.error(`${name}'s ${type} is stored ${stored} times.`);
      if (ok && stored === 0) found.lost++;
      if (stored > 1) found.doubled++;
      if (!ok && stored > 0) found.refusedButStored++;
    }
  }

  const { kinds } = GAMES.get(system);
  for (const seat of seats) {
    const fresh = new Rows();
    applyFrame(fresh, plain(project(kinds, state, seat.viewer)));
    const isLevel =
      isDeepStrictEqual(seat.all('entry'), fresh.all({ name: 'entry' })) &&
      kinds.every((kind) => isDeepStrictEqual(byId(seat.all(kind.name)), byId(fresh.all(kind))));
    if (!isLevel) found.wrongViews++;
  }
  return found;
}
