export type Verb = RollVerb | 'whisper' | 'gm' | 'say' | 'me' | 'ooc' | 'as' | 'desc' | 'help';
export type RollVerb = 'roll' | 'gmroll' | 'blindroll' | 'selfroll';

export interface SlashCommand {
  readonly verb: Verb;
  /** The first is the one that completion offers. */
  readonly spellings: readonly [string, ...string[]];
  readonly example: string;
  readonly does: string;
  readonly gmOnly?: true;
  /** What it posts is kept from some of the table. */
  readonly private?: true;
}

const SLASH_COMMANDS: readonly SlashCommand[] = [
  {
    verb: 'roll',
    spellings: ['roll', 'r', 'publicroll', 'pr'],
    example: '/r 2d6+1',
    does: 'Roll for all to see',
  },
  {
    verb: 'gmroll',
    spellings: ['gmroll', 'gr', 'gmr'],
    example: '/gr d20',
    does: 'Roll for you and the GM',
    private: true,
  },
  {
    verb: 'blindroll',
    spellings: ['blindroll', 'br', 'broll'],
    example: '/br d20',
    does: 'Roll for the GM alone',
    private: true,
  },
  {
    verb: 'selfroll',
    spellings: ['selfroll', 'sr', 'sroll'],
    example: '/sr d20',
    does: 'Roll for yourself alone',
    private: true,
  },
  {
    verb: 'whisper',
    spellings: ['w', 'whisper'],
    example: '/w gm Psst',
    does: 'Whisper',
    private: true,
  },
  { verb: 'gm', spellings: ['gm'], example: '/gm Psst', does: 'Whisper to the GM', private: true },
  {
    verb: 'me',
    spellings: ['me', 'em', 'emote'],
    example: '/me ducks',
    does: 'Describe what you do',
  },
  { verb: 'ooc', spellings: ['ooc'], example: '/ooc Back soon', does: 'Speak out of character' },
  {
    verb: 'as',
    spellings: ['as'],
    example: '/as Name Kneel!',
    does: 'Speak as anyone',
    gmOnly: true,
  },
  {
    verb: 'desc',
    spellings: ['desc'],
    example: '/desc Night falls',
    does: 'Narrate',
    gmOnly: true,
  },
  {
    verb: 'say',
    spellings: ['say'],
    example: '/say Type /w to whisper',
    does: 'Quote a command for all to read',
  },
  { verb: 'help', spellings: ['help', '?'], example: '/help', does: 'List the commands' },
];

export const findCommand = (spelling: string): SlashCommand | undefined =>
  SLASH_COMMANDS.find(({ spellings }) => spellings.includes(spelling));

export const commandsFor = (isGm: boolean): SlashCommand[] =>
  SLASH_COMMANDS.filter(({ gmOnly }) => isGm || !gmOnly);
