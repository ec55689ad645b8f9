import { z } from 'zod';
import {
  type Formula,
  isMistake,
  LIMITS,
  type Mistake,
  readFormula,
  rollFormula,
} from '../../../dice/formula/index.ts';
import type { EntryLine, NewEntry } from '../../../engine/entry.ts';
import { sure } from '../../../engine/kind.ts';
import { refuse } from '../../../engine/result.ts';
import { ALL_BUT_GM, type Audience, EVERYONE, GM_ONLY } from '../../../engine/viewer.ts';
import { isInParty } from '../../core/actors/actor.ts';
import { namesNobodyHidden } from '../../core/actors/narrate.ts';
import { ownActor, Seat, type SeatView } from '../../core/seats/seat.ts';
import { actorField, command, lineField, nameField, SEATED } from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import type { Play } from '../../core/table/system.ts';
import { listed } from '../../core/table/wording.ts';
import { characterOf } from '../story-scenes/people.ts';
import { showLine, type Voice } from '../story-scenes/speaker.ts';
import { nameKey } from './normalise.ts';
import { type ChatMessage, LONGEST_LINE, parseMessage } from './parse-message.ts';
import { MOST_SAVED_ROLLS, SavedRolls } from './saved-rolls.ts';
import { chatScopeOf } from './scope.ts';
import { commandsFor } from './slash-commands.ts';

/** Rolls a message's dice and logs it for its audience. Nothing is posted if a roll goes wrong. */
function postMessage(play: Play, message: ChatMessage, chosen?: Voice): Mistake | undefined {
  const lines: EntryLine[] = [];
  const totals: number[] = [];
  let text = '';
  const lead = 'formula' in message ? message.formula : undefined;
  const { roller } = message;
  const usesSheet = (formula: Formula) => roller !== undefined && formula.text.includes('@');
  // Outside the party, the formula, the dice or the working would give away a sheet's values.
  const isSecret = (formula: Formula) => usesSheet(formula) && !isInParty(play.seen, sure(roller));
  for (const part of lead ? [lead, ...message.words] : message.words) {
    if (typeof part === 'string') {
      text += part;
      continue;
    }
    const rolled = rollFormula(part, play.roll);
    if (isMistake(rolled)) return rolled;
    totals.push(rolled.total);
    if (part !== lead) text += `[${rolled.total}]`;
    if (part !== lead && isSecret(part) && (!lead || message.verb === 'roll')) continue;
    const working = part === lead ? rolled.working : `${captioned(part)}: ${rolled.working}`;
    lines.push({ dice: rolled.dice, text: working, reading: part.reading });
  }
  const said = { text: text.trim(), lines: lines.length > 0 ? lines : undefined };
  const entry: NewEntry = lead
    ? {
        type: 'dice.rolled',
        text: captioned({ text: lead.text, label: said.text }),
        actor: ownActor(play.seen, play.viewer),
        roll: { total: sure(totals[0]) },
        lines,
      }
    : { type: 'chat.said', ...said };
  const own = ownActor(play.seen, play.viewer);
  // A roll with a token's values has its name, unless the players do not know of it.
  const isNamed =
    lead && usesSheet(lead) && roller !== own && namesNobodyHidden(play, { actor: sure(roller) });
  const rollingAs = isNamed ? characterOf(play.rules, play.seen, sure(roller)) : undefined;
  const speakingAs = message.verb === 'ooc' ? undefined : (chosen ?? rollingAs);
  const voice = speakingAs ?? (own && characterOf(play.rules, play.seen, own));
  for (const [audience, told] of deliveries(play, message, entry, speakingAs, voice)) {
    if (message.verb === 'roll' && isSecret(message.formula)) {
      play.post(ALL_BUT_GM, { ...told, text: said.text || 'a total of', lines: [] });
      play.post(GM_ONLY, told);
      continue;
    }
    const id = play.post(audience, told);
    if (STORY_VERBS.has(message.verb))
      showLine(play, id, message.verb === 'desc' ? undefined : voice);
  }
  return undefined;
}

/** What a story scene shows as its line. Each of these is read by everyone. */
const STORY_VERBS = new Set<ChatMessage['verb']>(['say', 'me', 'as', 'desc']);

const captioned = ({ text, label }: Pick<Formula, 'text' | 'label'>): string =>
  label ? `${text} (${label})` : text;

/** `speakingAs` is whom the GM speaks as. `voice` is that, or else the sender's own character. */
function deliveries(
  play: Play,
  message: ChatMessage,
  said: NewEntry,
  speakingAs: Voice | undefined,
  voice: Voice | undefined,
): [Audience, NewEntry][] {
  const { seen } = play;
  const seat = seatOf(play);
  const colour = voice?.colour;
  const entry = { ...said, speaker: speakingAs?.name ?? seat.name, colour };
  const isGm = seat.role === 'gm';
  switch (message.verb) {
    case 'say':
    case 'as':
    case 'roll':
      return [[EVERYONE, entry]];
    case 'me':
      return [[EVERYONE, { ...entry, type: 'chat.emoted', speaker: voice?.name ?? seat.name }]];
    case 'ooc':
      return [[EVERYONE, { ...entry, speaker: `${seat.name} (out of character)` }]];
    case 'desc':
      return [[EVERYONE, { ...said, type: 'chat.described', speaker: seat.name }]];
    case 'whisper': {
      const names = [...new Set(message.to)].map((id) => sure(seen.get(Seat, id)).name);
      const privacy = `Whisper to ${listed(names)}`;
      return [[[...new Set([seat.id, ...message.to])], { ...entry, privacy }]];
    }
    case 'selfroll':
      return [[[seat.id], { ...entry, privacy: 'Only you' }]];
    case 'gmroll':
      if (isGm) return [[GM_ONLY, { ...entry, privacy: 'GM only' }]];
      return [[['gm', seat.id], { ...entry, privacy: `${seat.name} and the GM only` }]];
    case 'blindroll': {
      const privacy = 'Blind roll: only the GM sees the result';
      const result: [Audience, NewEntry] = [GM_ONLY, { ...entry, privacy }];
      const text = `You rolled ${message.formula.text}.`;
      return isGm
        ? [result]
        : [result, [[seat.id], { type: 'dice.hidden', text, colour, privacy }]];
    }
    case 'help': {
      const lines = [
        ...commandsFor(isGm).map(({ example, does }) => `${does}: ${example}`),
        'Whisper to several: /w [Mina, Theo] Psst',
        'Roll within a message: I take [[1d6]] steps',
        'Keep, explode, reroll, count: 4d6kh3, 3d6!, 2d6ro1, 5d6>=5',
        'Advantage, the best of a set, rounding: d20+5 adv, {1d8,1d6}kh, floor(1d6/2)',
        'Start a new line: Shift+Enter',
        'Add a value from your sheet: type @ in a roll',
      ].map((text) => ({ text }));
      return [
        [[seat.id], { type: 'chat.helped', text: 'Chat commands', lines, privacy: 'Only you' }],
      ];
    }
  }
}

const seatOf = ({ seen, viewer }: Play): SeatView =>
  sure(seen.all(Seat).find(({ id }) => id === viewer.seat));

function savedBesides(play: Play, name: string): SavedRolls {
  const { id } = seatOf(play);
  const rolls = play.tx.get(SavedRolls, id)?.rolls ?? [];
  return { id, rolls: rolls.filter((roll) => nameKey(roll.name) !== nameKey(name)) };
}

/** Text that keeps its line breaks, however it was spaced. */
const messageField = z
  .string()
  .overwrite((text) =>
    text
      .split(/\r\n?|[\n\u2028\u2029]/)
      .map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim())
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
  )
  .min(1)
  .max(LONGEST_LINE);

/** Whom the GM speaks as: an actor or cast member by id, or any name. */
const speakerField = z.object({ who: z.string().max(64).optional(), name: nameField.optional() });

function voiceOf({ rules, seen }: Play, { who, name }: z.infer<typeof speakerField>) {
  const character = who === undefined ? undefined : characterOf(rules, seen, who);
  return name === undefined ? character : { ...character, name };
}

export const chatFeature = {
  kinds: [SavedRolls],
  commands: [
    command({
      type: 'chat.say',
      input: z.object({
        text: messageField,
        as: speakerField.optional(),
        selected: actorField.optional(),
      }),
      roles: SEATED,
      undo: false,
      run(play, { text, as, selected }) {
        if (as && play.viewer.role !== 'gm')
          return refuse('Only the GM can speak as someone else.', 'as');
        const scope = chatScopeOf(play.rules, play.seen, play.viewer, { as, selected });
        const message = parseMessage(text, scope);
        if (isMistake(message)) return refuse(message.mistake, 'text');
        const speaker = message.verb === 'as' ? message.speaker : as;
        const voice = speaker && voiceOf(play, speaker);
        if (speaker && !voice) return refuse('There is no such character to speak as.', 'as');
        const mistake = postMessage(play, message, voice);
        return mistake && refuse(mistake.mistake, 'text');
      },
    }),
    command({
      type: 'roll.save',
      input: z.object({
        name: nameField,
        formula: lineField(LIMITS.characters),
        private: z.boolean().default(false),
      }),
      roles: SEATED,
      undo: false,
      run(play, { name, formula, private: isPrivate }) {
        const { values, isGm } = chatScopeOf(play.rules, play.seen, play.viewer);
        // The GM's saved roll is made later, for anyone.
        const read = readFormula(formula, (value) => (isGm ? 1 : values[value]));
        if (isMistake(read)) return refuse(read.mistake, 'formula');
        const { id, rolls } = savedBesides(play, name);
        if (rolls.length >= MOST_SAVED_ROLLS)
          return refuse(`You can save ${MOST_SAVED_ROLLS} rolls. Forget one first.`, 'name');
        const saved = { name, formula: read.text, private: isPrivate };
        return void play.tx.put(SavedRolls, { id, rolls: [...rolls, saved] });
      },
    }),
    command({
      type: 'roll.forget',
      input: z.object({ name: nameField }),
      roles: SEATED,
      undo: false,
      run: (play, { name }) => void play.tx.put(SavedRolls, savedBesides(play, name)),
    }),
  ],
} as const satisfies Feature;
