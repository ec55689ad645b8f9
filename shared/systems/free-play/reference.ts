import { type Article, type Reference, ruling } from '../../table/core/reference/reference.ts';
import { DEFAULT_RULINGS, type Rulings, rulingsOf } from './house-rules.ts';
import { MOST_BARS, MOST_VALUES } from './sheet.ts';

const turnOrder = ({ turns, initiative }: Rulings) =>
  ({
    rolled: `Everyone rolls ${initiative}, and the highest goes first. A value that a sheet lacks counts as 0. The party wins a tie.`,
    popcorn:
      'The GM picks who is first. Whoever ends a turn picks who is next, until all have had one.',
    'by-hand': 'The GM orders the list, and the turn goes down it.',
  })[turns];

const articlesFor = (rulings: Rulings): Article[] => [
  {
    id: 'characters',
    title: 'Characters',
    rules: [
      ruling(
        `A character has a picture, up to ${MOST_BARS} bars and up to ${MOST_VALUES} named values.`,
      ),
      ruling('A bar runs from 0 to its maximum. Nothing happens by itself when it runs out.'),
      ruling('Everyone sees the party’s bars and values. Only the GM sees anyone else’s.'),
    ],
  },
  {
    id: 'rolls',
    title: 'Rolls',
    rules: [
      ruling('A roll can use any value on your sheet, as in /r 1d20 + @str.'),
      ruling('The GM can ask the party for a roll. A value that a sheet lacks counts as 0.'),
      ruling('A bar called HP gives @hp and @maxhp. Capitals and spaces in a name do not count.'),
    ],
  },
  {
    id: 'turns',
    title: 'Turns',
    rules: [
      ruling(turnOrder(rulings)),
      ruling('The GM can move anyone up or down the list.'),
      ruling('The GM chooses between a rolled formula, popcorn and an order set by hand.'),
    ],
  },
  {
    id: 'movement',
    title: 'Movement',
    rules: [
      ruling(`A usual cell measures ${rulings.cell}.`),
      ruling('There is no speed limit. Walls still block the way.'),
    ],
  },
];

export const reference: Reference = {
  title: 'Free play',
  ours: articlesFor(DEFAULT_RULINGS),
  current: (views) => articlesFor(rulingsOf(views)),
};
