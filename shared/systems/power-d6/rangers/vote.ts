import { type Kind, sure, type Views } from '../../../engine/kind.ts';
import { type ActorId, isInParty } from '../../../table/core/actors/actor.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { rulingsOf } from '../house-rules.ts';
import { type PowerWeapon, Ranger } from './ranger.ts';
import { teamOf } from './team.ts';

export const QUESTIONS = ['name', 'weapon', 'finisher', 'trait'] as const;
export type Question = (typeof QUESTIONS)[number];

export interface Ballot {
  readonly ranger: ActorId;
  readonly choice: string;
}

/** An option on the ballot paper. Only a weapon has a reach. */
export interface Option {
  readonly name: string;
  readonly reach?: PowerWeapon['reach'] | undefined;
}

/** The players' open vote on one part of the Megazord. */
export interface Vote {
  readonly id: Question;
  readonly ballots: readonly Ballot[];
  /** The options that were written in, oldest first. */
  readonly nominations?: readonly Option[];
  /** The GM's choice, which counts only among options that are tied for the lead. */
  readonly tieBreak: string | null;
}

export const Vote: Kind<'vote', Vote> = {
  name: 'vote',
  view: ({ id, ballots, nominations = [], tieBreak }) => ({ id, ballots, nominations, tieBreak }),
};

const MAIN_WEAPONS: readonly PowerWeapon[] = [
  { name: 'Star Sabre', reach: 'melee' },
  { name: 'Quake Hammer', reach: 'melee' },
  { name: 'Nova Cannon', reach: 'ranged' },
];

const FINISHERS = ['Spectrum Break', 'Meteor Crash', 'Final Sunrise'];

export const voteOn = (views: Views, id: Question): Vote =>
  views.get(Vote, id) ?? { id, ballots: [], tieBreak: null };

/** Drops the ballots of rangers who have left the team. */
export function reconcileVotes({ tx, truth }: Play): void {
  for (const { id, ballots } of tx.all(Vote)) {
    const cast = ballots.filter(({ ranger }) => tx.get(Ranger, ranger) && isInParty(truth, ranger));
    if (cast.length < ballots.length) tx.update(Vote, id, { ballots: cast });
  }
}

function listedFor(views: Views, question: Question): readonly Option[] {
  if (question === 'name') return [{ name: teamOf(views).megazord }];
  if (question === 'finisher') return FINISHERS.map((name) => ({ name }));
  return question === 'weapon' ? MAIN_WEAPONS : rulingsOf(views).megazordTraits;
}

/** The listed options, then those written in. A ballot from format 1 may name a finisher by itself. */
export function optionsFor(views: Views, { id, ballots, nominations = [] }: Vote): Option[] {
  const voted = id === 'finisher' ? ballots.map(({ choice }) => ({ name: choice })) : [];
  return [...listedFor(views, id), ...nominations, ...voted].filter(
    (option, n, all) => all.findIndex(({ name }) => name === option.name) === n,
  );
}

/** How many nominations stay on the ballot paper without a vote. */
const MOST_UNBACKED = 5;

/** The vote with one more nomination. The oldest that nobody backs make room for it. */
export function withNomination(vote: Vote, option: Option): Vote {
  const { ballots, nominations = [], tieBreak } = vote;
  const backed = new Set([tieBreak, ...ballots.map(({ choice }) => choice)]);
  const dropped = nominations.filter(({ name }) => !backed.has(name)).slice(0, -MOST_UNBACKED);
  return { ...vote, nominations: [...nominations.filter((one) => !dropped.includes(one)), option] };
}

/** The options with the most votes. Before anyone votes, that is all of them. */
export function leadersOf(views: Views, vote: Vote): string[] {
  const options = optionsFor(views, vote).map(({ name }) => name);
  const votesFor = (option: string) =>
    vote.ballots.filter(({ choice }) => choice === option).length;
  const most = Math.max(...options.map(votesFor));
  return options.filter((option) => votesFor(option) === most);
}

/** The first tied option wins until the GM breaks the tie, so a vote never holds up play. */
export function winnerOf(views: Views, question: Question): string | undefined {
  const vote = voteOn(views, question);
  const leaders = leadersOf(views, vote);
  return leaders.find((option) => option === vote.tieBreak) ?? leaders[0];
}

/** Whether the winner is the team's own idea. */
export function isWrittenIn(views: Views, question: Question): boolean {
  const winner = winnerOf(views, question);
  return winner !== undefined && listedFor(views, question).every(({ name }) => name !== winner);
}

export const megazordName = (views: Views): string => sure(winnerOf(views, 'name'));

export function mainWeaponOf(views: Views): PowerWeapon {
  const winner = winnerOf(views, 'weapon');
  const options = optionsFor(views, voteOn(views, 'weapon'));
  const { name, reach = 'melee' } = sure(options.find((option) => option.name === winner));
  return { name, reach };
}
