export type Verb = 'roll' | 'gmroll' | 'blindroll' | 'whisper' | 'me' | 'ooc' | 'as' | 'help';

export interface SlashCommand {
  readonly verb: Verb;
  /** The first is the one that completion offers. */
  readonly spellings: readonly [string, ...string[]];
  readonly example: string;
  readonly does: string;
  readonly gmOnly?: true;
}

export const SLASH_COMMANDS: readonly SlashCommand[] = [
  { verb: 'roll', spellings: ['roll', 'r'], example: '/r 2d6+1', does: 'Roll for all to see' },
  {
    verb: 'gmroll',
    spellings: ['gmroll', 'gr', 'gmr'],
    example: '/gr d20',
    does: 'Roll for you and the GM',
  },
  {
    verb: 'blindroll',
    spellings: ['blindroll', 'br'],
    example: '/br d20',
    does: 'Roll for the GM alone',
  },
  { verb: 'whisper', spellings: ['w', 'whisper'], example: '/w gm Psst', does: 'Whisper' },
  { verb: 'me', spellings: ['me', 'em'], example: '/me ducks', does: 'Describe what you do' },
  { verb: 'ooc', spellings: ['ooc'], example: '/ooc Back soon', does: 'Speak out of character' },
  {
    verb: 'as',
    spellings: ['as'],
    example: '/as Name Kneel!',
    does: 'Speak as someone on the map',
    gmOnly: true,
  },
  { verb: 'help', spellings: ['help', '?'], example: '/help', does: 'List the commands' },
];

export const commandSpelt = (spelling: string): SlashCommand | undefined =>
  SLASH_COMMANDS.find(({ spellings }) => spellings.includes(spelling));

export const commandsFor = (isGm: boolean): SlashCommand[] =>
  SLASH_COMMANDS.filter(({ gmOnly }) => isGm || !gmOnly);
