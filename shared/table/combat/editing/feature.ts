import { z } from 'zod';
import type { EntryLine } from '../../../engine/entry.ts';
import { refuse } from '../../../engine/result.ts';
import { EVERYONE, GM_ONLY } from '../../../engine/viewer.ts';
import { Actor, type ActorId, fullName } from '../../core/actors/actor.ts';
import { senderName } from '../../core/seats/seat.ts';
import { actorField, command, GM, nameField } from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import type { Play } from '../../core/table/system.ts';
import { NO_SUCH_TOKEN } from '../../map/tokens/token.ts';
import { Health } from '../health/health.ts';
import { checkSettings, editableStatsOf, type Setting, settingOf } from './editable-stat.ts';

export const settingsField = z
  .array(z.object({ dial: z.string().max(64), value: z.int() }))
  .max(200)
  .default([]);

declare module '../../core/table/feature.ts' {
  interface Feature {
    /** Runs after the GM has edited an actor's name or numbers. */
    editActor?(
      play: Play,
      actor: ActorId,
      name: string | undefined,
      settings: readonly Setting[],
    ): void;
  }
}

/** Outside the party, a visible actor takes the first number that no visible namesake has. */
export function rename({ tx }: Play, { id, side, known }: Actor, name: string): void {
  const namesakes = tx.all(Actor).filter((one) => one.known && one.name === name);
  let number = 1;
  while (namesakes.some((one) => one.number === number)) number++;
  tx.update(Actor, id, { name, number: side !== 'party' && known ? number : null });
}

export const editingFeature = {
  commands: [
    command({
      type: 'actor.edit',
      input: z.object({ actor: actorField, name: nameField.optional(), settings: settingsField }),
      roles: GM,
      undo: 'an edit',
      run(play, { actor: id, name, settings }) {
        const { tx, seen, rules } = play;
        const actor = seen.get(Actor, id);
        if (!actor) return NO_SUCH_TOKEN;
        const editableStats = editableStatsOf(rules, seen, id);
        const refusal = checkSettings(editableStats, settings);
        if (refusal) return refusal;

        const lines: EntryLine[] = [];
        if (name !== undefined && name !== actor.name) {
          rename(play, actor, name);
          lines.push({ text: `Now called ${name}.` });
        }
        lines.push(...(rules.beforeEdit?.(play, id, settings) ?? []));
        for (const stat of editableStats) {
          const value = settingOf(settings, stat.id);
          if (value === undefined) continue;
          stat.set(tx, value);
          lines.push({ text: `${stat.label}: ${stat.value} to ${value}.` });
        }
        const health = tx.get(Health, id);
        if (health && health.hp > health.max) {
          return refuse(`HP can be at most the maximum, ${health.max}.`, 'hp');
        }
        if (lines.length === 0) return refuse('Nothing is changed yet.');
        for (const feature of play.game.features)
          feature.editActor?.(play, id, name === actor.name ? undefined : name, settings);
        return void play.post(actor.side === 'party' ? EVERYONE : GM_ONLY, {
          type: 'actor.edited',
          text: `${senderName(play)} edited ${fullName(actor)}.`,
          lines,
        });
      },
    }),
  ],
} as const satisfies Feature;
