import { Check } from 'lucide-react';
import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useFieldErrors } from '#app/connection/use-field-errors.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { faceOf } from '#app/panels/actors/face.ts';
import { CHOOSE_FIRST, DraftConflict } from '#app/panels/forms/draft-conflict.tsx';
import { ArtButton } from '#app/panels/portraits/portrait-button.tsx';
import { useArt } from '#app/panels/portraits/use-art.ts';
import { useRules } from '#app/state/system-ui.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Button } from '#app/ui/button.tsx';
import { Segmented } from '#app/ui/choice.tsx';
import { Form, TextField } from '#app/ui/field.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import type { Views } from '#shared/engine/kind.ts';
import { RANGER_COLOURS } from '#shared/rangers/colours.ts';
import { rulingsOf } from '#shared/systems/power-d6/house-rules.ts';
import { type PowerWeapon, Ranger, REACHES } from '#shared/systems/power-d6/rangers/ranger.ts';
import { teamOf } from '#shared/systems/power-d6/rangers/team.ts';
import {
  leadersOf,
  megazordName,
  type Option,
  optionsFor,
  QUESTIONS,
  type Question,
  Vote,
  voteOn,
  winnerOf,
} from '#shared/systems/power-d6/rangers/vote.ts';
import { MEGAZORD_ART } from '#shared/systems/power-d6/zords/machine.ts';
import { traitEffect } from '#shared/systems/power-d6/zords/traits.ts';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import { ownActor } from '#shared/table/core/seats/seat.ts';
import type { Rulebook } from '#shared/table/core/table/system.ts';
import { capitalised } from '#shared/table/core/table/wording.ts';
import styles from './team.module.css';

const FIELDS = [
  ['name', 'Team name'],
  ['catchphrase', 'Catchphrase'],
  ['weapon', 'Combined weapon'],
  ['megazord', 'Megazord'],
] as const;

/** Sends only the fields that were changed here, so that two people can edit at once. */
function TeamNames() {
  const watching = useSeat().viewer.role === 'spectator';
  const team = useViews(teamOf);
  const isVotedOn = useViews((views) => views.get(Vote, 'name') !== undefined);
  const fields = FIELDS.filter(([field]) => field !== 'megazord' || !isVotedOn);
  const [names, setNames, draft] = useDraft('team-names', team);
  const { submit, errorAt, busy } = useFieldErrors();

  async function save() {
    if (draft.conflict) return;
    const changed = fields.filter(([field]) => names[field] !== team[field]);
    const changes = Object.fromEntries(changed.map(([field]) => [field, names[field]]));
    const { ok } = await submit({ type: 'team.edit', ...changes });
    if (ok) draft.sent();
  }

  return (
    <Form onSubmit={() => void save()}>
      {fields.map(([field, label]) => (
        <TextField
          key={field}
          label={label}
          readOnly={watching}
          value={names[field]}
          error={errorAt(field)}
          onChange={(text) => setNames({ ...names, [field]: text })}
        />
      ))}
      <DraftConflict draft={draft} />
      {draft.dirty && (
        <Button
          type="submit"
          variant="primary"
          busy={busy}
          reason={draft.conflict ? CHOOSE_FIRST : null}
        >
          Save names
        </Button>
      )}
    </Form>
  );
}

const TITLES = {
  name: 'Name',
  weapon: 'Main weapon',
  finisher: 'Finishing move',
  trait: 'Third trait',
};

function noteOn(views: Views, question: Question, { name, reach }: Option): string | undefined {
  if (question !== 'trait') return reach;
  const trait = rulingsOf(views).megazordTraits.find((one) => one.name === name);
  return traitEffect(trait ?? { name, effect: 'story', amount: 0 });
}

function standingsOf(rules: Rulebook, views: Views, question: Question) {
  const vote = voteOn(views, question);
  const leaders = leadersOf(views, vote);
  const winner = winnerOf(views, question);
  return optionsFor(views, vote).map(({ name: choice, reach }) => ({
    choice,
    note: noteOn(views, question, { name: choice, reach }),
    winning: choice === winner,
    tied: leaders.length > 1 && leaders.includes(choice),
    voters: vote.ballots
      .filter((ballot) => ballot.choice === choice)
      .map(({ ranger }) => faceOf(rules, views, ranger)),
  }));
}

function Poll({ question }: { question: Question }) {
  const { viewer } = useSeat();
  const send = useSend();
  const rules = useRules();
  const actor = useViews((views) => {
    const own = ownActor(views, viewer);
    return own && views.get(Ranger, own)?.id;
  });
  const options = useViews((views) => standingsOf(rules, views, question));
  const voted = options.some(({ voters }) => voters.length > 0);
  return (
    <section aria-label={TITLES[question]} className={styles.poll}>
      <h4>
        {TITLES[question]}
        {options.some(({ tied }) => tied) && (
          <small> · {voted ? 'a tie is the GM’s call' : 'no votes yet'}</small>
        )}
      </h4>
      <ul>
        {options.map(({ choice, note, winning, tied, voters }) => (
          <li key={choice} aria-current={winning}>
            {winning && <Check />}
            <p>
              {choice} <small>{note}</small>
            </p>
            {voters.map(({ id, name, art, colour }) => (
              <Portrait key={id} art={art} colour={colour} size={24} label={name} />
            ))}
            {actor && !voters.some(({ id }) => id === actor) && (
              <Button
                size="small"
                aria-label={`Vote for ${choice}`}
                onClick={() => void send({ type: 'team.vote', actor, question, choice })}
              >
                Vote
              </Button>
            )}
            {viewer.role === 'gm' && tied && !winning && (
              <Button
                size="small"
                aria-label={`Pick ${choice}`}
                onClick={() => void send({ type: 'team.break-tie', question, choice })}
              >
                Pick
              </Button>
            )}
          </li>
        ))}
      </ul>
      {(actor || viewer.role === 'gm') && <WriteIn actor={actor} question={question} />}
    </section>
  );
}

const REACH_OPTIONS = REACHES.map((value) => ({ value, label: capitalised(value) }));

/** Without an `actor` it is the GM's, who has no vote. */
function WriteIn({ actor, question }: { actor: ActorId | undefined; question: Question }) {
  const [choice, setChoice, draft] = useDraft(`write-in:${question}`, '');
  const [reach, setReach] = useState<PowerWeapon['reach']>('melee');
  const { submit, refusal, busy } = useFieldErrors();

  async function vote() {
    const option = { question, choice, reach: question === 'weapon' ? reach : undefined };
    const { ok } = await submit(
      actor ? { type: 'team.vote', actor, ...option } : { type: 'team.nominate', ...option },
    );
    if (ok) draft.sent();
  }

  return (
    <Form onSubmit={() => void vote()}>
      <TextField
        label="Or name your own"
        value={choice}
        error={refusal?.reason}
        onChange={setChoice}
      />
      {choice && question === 'weapon' && (
        <Segmented label="Reach" options={REACH_OPTIONS} value={reach} onChange={setReach} />
      )}
      {choice && (
        <Button type="submit" busy={busy}>
          {actor ? 'Vote for it' : 'Nominate it'}
        </Button>
      )}
    </Form>
  );
}

function Megazord() {
  const watching = useSeat().viewer.role === 'spectator';
  const name = useViews(megazordName);
  const colour = RANGER_COLOURS.gold;
  return (
    <header className={styles.megazord}>
      <Portrait art={useArt(MEGAZORD_ART)} colour={colour} size={48} />
      <div>
        <h3>The Megazord vote</h3>
        <p>{name}</p>
      </div>
      {!watching && (
        <ArtButton
          of="the Megazord"
          art={MEGAZORD_ART}
          colour={colour}
          command={(image) => ({ type: 'team.set-art', image })}
        />
      )}
    </header>
  );
}

export function Team() {
  return (
    <div className={styles.team}>
      <TeamNames />
      <Megazord />
      {QUESTIONS.map((question) => (
        <Poll key={question} question={question} />
      ))}
    </div>
  );
}
