import { z } from 'zod';
import { refuse } from '../../engine/result.ts';
import { rewindTo } from '../../engine/undo.ts';
import { EVERYONE, GM_ONLY } from '../../engine/viewer.ts';
import { senderName } from '../core/seats/seat.ts';
import { command, GM, idField, lineField } from '../core/table/command.ts';
import type { Feature } from '../core/table/feature.ts';
import { Table } from '../core/table/table.ts';
import { HighlightChoice, MOST_CHOICES } from './highlight.ts';
import { Screening } from './screening.ts';
import { undoCommands } from './undo.ts';

export const historyFeature = {
  kinds: [HighlightChoice, Screening],
  commands: [
    ...undoCommands,

    command({
      type: 'history.rewind',
      input: z.object({ to: z.number() }),
      roles: GM,
      undo: 'the rewind',
      recalls: ({ to }) => to,
      run(play, { to }) {
        if (!play.past?.get(Table, 'table')) return refuse('This table was not there yet.', 'to');
        rewindTo(play, play.past);
        const text = `${senderName(play)} rewound the table to an earlier moment.`;
        const type = 'history.rewound';
        return void play.post(EVERYONE, { type, text, mark: 'rewind', backTo: to });
      },
    }),

    command({
      type: 'history.mark',
      input: z.object({ name: lineField(60) }),
      roles: GM,
      undo: false,
      run: (play, { name }) =>
        void play.post(GM_ONLY, {
          type: 'history.marked',
          text: `“${name}”`,
          mark: 'point',
          privacy: 'Restore point',
        }),
    }),

    command({
      type: 'episode.begin',
      input: z.object({ name: lineField(60) }),
      roles: GM,
      undo: false,
      run: (play, { name }) =>
        void play.post(EVERYONE, {
          type: 'episode.began',
          moment: 'opening',
          text: `“${name}”`,
          mark: 'episode',
        }),
    }),

    command({
      type: 'recap.choose',
      input: z.object({
        entry: idField<'entry'>(),
        at: z.number(),
        starred: z.boolean().optional(),
        cut: z.boolean().optional(),
      }),
      roles: GM,
      undo: false,
      run({ tx }, { entry: id, at, ...change }) {
        const old = tx.get(HighlightChoice, id);
        const starred = change.starred ?? old?.starred ?? false;
        // Starring a line that was cut brings it back.
        const cut = change.cut ?? (!change.starred && (old?.cut ?? false));
        if (!starred && !cut) return void tx.remove(HighlightChoice, id);
        if (!old && tx.all(HighlightChoice).length >= MOST_CHOICES)
          return refuse(`A table holds ${MOST_CHOICES} starred or cut lines. Unstar some first.`);
        return void tx.put(HighlightChoice, { id, at, starred, cut });
      },
    }),

    command({
      type: 'recap.play',
      input: z.object({ at: z.number() }),
      roles: GM,
      undo: false,
      run: ({ tx, now }, { at }) =>
        void tx.put(Screening, { id: 'screening', episode: at, startedAt: now }),
    }),

    command({
      type: 'recap.stop',
      input: z.object({}),
      roles: GM,
      undo: false,
      run: ({ tx }) => void tx.remove(Screening, 'screening'),
    }),
  ],
} as const satisfies Feature;
