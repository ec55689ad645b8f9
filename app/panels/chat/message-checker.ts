import type { Seat } from '#shared/client/index.ts';
import { isMistake } from '#shared/dice/formula/index.ts';
import type { Rulebook } from '#shared/table/core/table/system.ts';
import { completionsOf } from '#shared/table/story/chat/completion.ts';
import { parseMessage } from '#shared/table/story/chat/parse-message.ts';
import { chatScopeOf, type GmChoices } from '#shared/table/story/chat/scope.ts';

/** Checks a message as it is typed. The server checks it again, so chat works before this has loaded. */
export function messageChecker(rules: Rulebook, seat: Seat) {
  const scope = (choices: GmChoices) => chatScopeOf(rules, seat.views, seat.viewer, choices);
  return {
    completionsOf: (typed: string, choices: GmChoices) => completionsOf(typed, scope(choices)),
    mistakeIn(text: string, choices: GmChoices) {
      const message = parseMessage(text, scope(choices));
      return isMistake(message) ? message : undefined;
    },
  };
}

export type MessageChecker = ReturnType<typeof messageChecker>;
