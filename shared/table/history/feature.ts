import { z } from 'zod';
import { refuse } from '../../engine/result.ts';
import { rewindTo } from '../../engine/undo.ts';
import { EVERYONE, GM_ONLY } from '../../engine/viewer.ts';
import { senderName } from '../core/seats/seat.ts';
import { command, GM, lineField } from '../core/table/command.ts';
import type { Feature } from '../core/table/feature.ts';
import { Table } from '../core/table/table.ts';
import { undoCommands } from './undo.ts';

export const historyFeature = {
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
  ],
} as const satisfies Feature;
