import { z } from 'zod';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { isInParty } from '../../../table/core/actors/actor.ts';
import { matchKeyword } from '../../../table/core/characters/normalise.ts';
import { setArtwork } from '../../../table/core/portraits/artwork.ts';
import { checkControl, checkRule } from '../../../table/core/seats/permission.ts';
import { controls } from '../../../table/core/seats/seat.ts';
import {
  actorField,
  command,
  GM,
  imageField,
  lineField,
  nameField,
  SEATED,
  waiveField,
} from '../../../table/core/table/command.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { LONGEST_NAME } from '../../../table/core/table/wording.ts';
import { addToTally } from '../../../table/core/tallies/tally.ts';
import { aimAttack, makeAttack, whyNoAttack } from '../combat/attacking.ts';
import { rulingsOf } from '../house-rules.ts';
import { spendEnergy } from '../rangers/energy.ts';
import { Ranger, REACHES } from '../rangers/ranger.ts';
import { Team, teamOf } from '../rangers/team.ts';
import {
  leadersOf,
  type Option,
  optionsFor,
  QUESTIONS,
  type Question,
  Vote,
  voteOn,
  withNomination,
} from '../rangers/vote.ts';
import { combine } from '../zords/combining.ts';
import { renamingMachines } from '../zords/hangar.ts';
import { Machine } from '../zords/machine.ts';
import { HELPED, jointAttack, TeamAttack, whyNoHelp } from './team-attack.ts';

/** Runs a command as one more part of the open team attack. */
function partOfCall<Input>(
  run: (play: Play, call: TeamAttack, input: Input) => Refusal | undefined,
) {
  return (play: Play, input: Input) => {
    const call = play.seen.get(TeamAttack, 'team-attack') && play.tx.get(TeamAttack, 'team-attack');
    if (!call) return refuse('Nobody is calling a team attack.');
    play.action = call.action;
    return run(play, call, input);
  };
}

export const teamworkCommands = [
  command({
    type: 'team-attack.join',
    input: z.object({ actor: actorField, joining: z.boolean().default(true), waive: waiveField }),
    roles: SEATED,
    undo: 'joining a team attack',
    run: partOfCall((play, call, { actor, joining, waive }) => {
      const refusal = checkControl(play, actor);
      if (refusal) return refusal;
      const ranger = play.seen.get(Ranger, actor);
      if (!ranger || actor === call.leader)
        return refuse('Only the other rangers can help.', 'actor');
      const helpers = call.helpers.filter((id) => id !== actor);
      if (!joining) return void play.tx.update(TeamAttack, call.id, { helpers });

      const objection = whyNoHelp(play.seen, { ...call, helpers }, ranger);
      const excused = [...call.excused.filter((id) => id !== actor), ...(objection ? [actor] : [])];
      play.tx.update(TeamAttack, call.id, { helpers: [...helpers, actor], excused });
      return checkRule(play, objection, waive);
    }),
  }),

  command({
    type: 'team-attack.launch',
    input: z.object({ waive: waiveField }),
    roles: SEATED,
    undo: 'a team attack',
    run: partOfCall((play, call, { waive }) => {
      const { tx, seen } = play;
      const { leader, target, helpers } = call;
      const attack = jointAttack(seen, call);
      const objection =
        whyNoAttack(seen, leader, attack) ?? aimAttack(seen, leader, attack, target)?.objection;
      const refusal = checkControl(play, leader) ?? checkRule(play, objection, waive);
      if (refusal) return refusal;
      for (const helper of helpers) {
        spendEnergy(tx, helper, rulingsOf(seen).assistCost);
        addToTally(tx, helper, HELPED, 'round');
      }
      tx.remove(TeamAttack, call.id);
      return void makeAttack(play, leader, attack, target, helpers);
    }),
  }),

  command({
    type: 'team-attack.cancel',
    input: z.object({}),
    roles: SEATED,
    undo: 'calling off a team attack',
    run: partOfCall(
      (play, call) => checkControl(play, call.leader) ?? void play.tx.remove(TeamAttack, call.id),
    ),
  }),
] as const;

const answer = { question: z.enum(QUESTIONS), choice: lineField(60) };
/** A choice that is not on the ballot paper is written in. A new weapon needs its reach. */
const writeIn = { ...answer, reach: z.enum(REACHES).optional() };

/** Finds an option however it is capitalised or spaced, or else nominates it, and then changes the vote. */
function choose(
  play: Play,
  question: Question,
  { name: typed, reach }: Option,
  change: (vote: Vote, choice: string) => Partial<Vote>,
): Refusal | undefined {
  let vote = voteOn(play.seen, question);
  const options = optionsFor(play.seen, vote);
  const name = matchKeyword(
    options.map((option) => option.name),
    typed,
  );
  const known = options.find((option) => option.name === name);
  if (known?.reach && reach && known.reach !== reach)
    return refuse(`${name} is already on the list, as a ${known.reach} weapon.`, 'choice');
  if (!known) {
    if (question === 'name' && name.length > LONGEST_NAME)
      return refuse(`Keep the name to ${LONGEST_NAME} characters.`, 'choice');
    if (question === 'weapon' && !reach) return refuse('Say if it is melee or ranged.', 'reach');
    vote = withNomination(vote, question === 'weapon' ? { name, reach } : { name });
  }
  const changed = { ...vote, ...change(vote, name) };
  return renamingMachines(play, () => play.tx.put(Vote, changed));
}

export const teamCommands = [
  command({
    type: 'team.edit',
    input: z.object({
      name: nameField.optional(),
      catchphrase: lineField(120).optional(),
      weapon: nameField.optional(),
      megazord: nameField.optional(),
    }),
    roles: SEATED,
    undo: 'a change to the team',
    run(play, changes) {
      const { seen, tx } = play;
      const { megazord = teamOf(seen).megazord } = changes;
      if (megazord !== teamOf(seen).megazord && seen.get(Vote, 'name'))
        return refuse('The Megazord’s name is up for a vote. Write yours in there.', 'megazord');
      return renamingMachines(play, () => tx.update(Team, 'team', changes));
    },
  }),

  command({
    type: 'team.set-art',
    /** The Megazord's own art. A null image goes back to the built-in art. */
    input: z.object({ image: imageField.nullable() }),
    roles: SEATED,
    undo: false,
    run: ({ tx }, { image }) => setArtwork(tx, null, 'megazord', image),
  }),

  command({
    type: 'team.vote',
    input: z.object({ actor: actorField, ...writeIn }),
    roles: SEATED,
    undo: 'a vote',
    run(play, { actor, question, choice: name, reach }) {
      const refusal = checkControl(play, actor);
      if (refusal) return refusal;
      if (!play.seen.get(Ranger, actor) || !isInParty(play.seen, actor))
        return refuse('Only the team’s rangers have a vote.', 'actor');
      return choose(play, question, { name, reach }, ({ ballots }, choice) => ({
        ballots: [...ballots.filter(({ ranger }) => ranger !== actor), { ranger: actor, choice }],
      }));
    },
  }),

  command({
    type: 'team.nominate',
    /** The GM has no vote, but their nomination wins a tie. */
    input: z.object(writeIn),
    roles: GM,
    undo: 'a nomination',
    run: (play, { question, choice: name, reach }) =>
      choose(play, question, { name, reach }, (_vote, tieBreak) => ({ tieBreak })),
  }),

  command({
    type: 'team.break-tie',
    input: z.object(answer),
    roles: GM,
    undo: 'breaking a tie',
    run: (play, { question, choice: name }) =>
      leadersOf(play.seen, voteOn(play.seen, question)).includes(name)
        ? choose(play, question, { name }, (_vote, tieBreak) => ({ tieBreak }))
        : refuse('Pick one of the options that are tied for the lead.', 'choice'),
  }),
] as const;

export const combineCommand = command({
  type: 'zords.combine',
  input: z.object({ everyone: z.boolean().default(false) }),
  roles: SEATED,
  undo: 'combining the zords',
  run(play, { everyone }) {
    const { seen, viewer } = play;
    if (everyone && viewer.role !== 'gm') return refuse('Only the GM can agree for everyone.');
    const willing = seen.all(Machine).filter(({ ready }) => ready || everyone);
    if (willing.length < 2) return refuse('It takes two zords whose pilots agree.');
    if (!willing.some(({ id }) => controls(seen, viewer, id)))
      return refuse('Agree to combine first.');
    return void combine(play, willing);
  },
});
