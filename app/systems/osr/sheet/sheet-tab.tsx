import { ChevronsUp, Clapperboard, Dices, Megaphone } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { FormDialog } from '#app/panels/forms/form-dialog.tsx';
import { AskForm } from '#app/panels/requests/ask-form.tsx';
import frame from '#app/panels/sheets/sheet.module.css';
import { SheetBrowser, type SheetProps } from '#app/panels/sheets/sheet-browser.tsx';
import { SheetFrame } from '#app/rangers/sheet/sheet-frame.tsx';
import { useDraft } from '#app/state/use-draft.ts';
import { Button } from '#app/ui/button.tsx';
import { Segmented } from '#app/ui/choice.tsx';
import { lazyPart } from '#app/ui/deferred.tsx';
import { NumberField } from '#app/ui/field.tsx';
import { Meter } from '#app/ui/meter.tsx';
import { signed } from '#shared/dice/die.ts';
import { formulaOf } from '#shared/dice/pool.ts';
import { usesOf } from '#shared/systems/osr/abilities/uses.ts';
import { defenseOf } from '#shared/systems/osr/combat/fighter.ts';
import { rulingsOf } from '#shared/systems/osr/house-rules.ts';
import { ABILITY_LIST, FLAW_LIST } from '#shared/systems/osr/rangers/catalogue.ts';
import { boundForm, Draft, draftOf } from '#shared/systems/osr/rangers/draft.ts';
import { COUNTERS, isOvercome } from '#shared/systems/osr/rangers/flaws.ts';
import {
  ATTRIBUTES,
  type Attribute,
  hasTurned,
  modifierFor,
  Ranger,
  teamOf,
} from '#shared/systems/osr/rangers/ranger.ts';
import { abilityRoll, MOST_TARGET } from '#shared/systems/osr/rangers/rolls.ts';
import { Actor } from '#shared/table/core/actors/actor.ts';
import { controls, Seat } from '#shared/table/core/seats/seat.ts';
import { capitalised } from '#shared/table/core/table/wording.ts';
import { EpisodeForm } from '../episode-form.tsx';
import { AddRanger } from '../ranger-picker.tsx';
import styles from './sheet.module.css';

const ChangeRanger = lazyPart(
  async () => (await import('../builder/change-ranger.tsx')).ChangeRanger,
);

const ROLLS = ['check.rolled', 'ranger.levelled'];

function Sheet({ actor, printed }: SheetProps) {
  const { viewer } = useSeat();
  const send = useSend();
  const ranger = useViews((views) => views.get(Ranger, actor));
  const mine = useViews((views) => controls(views, viewer, actor));
  const turned = useViews((views) => hasTurned(views, actor));
  const rulings = useViews(rulingsOf);
  const defense = useViews((views) => views.get(Ranger, actor) && defenseOf(views, actor));
  if (!ranger || defense === undefined) return null;
  return (
    <SheetFrame
      ranger={ranger}
      standing={`${turned ? 'Turned evil · ' : ''}${ranger.flaw ? 'Special · ' : ''}Level ${ranger.level}`}
      changeForm={(close) => <ChangeRanger ranger={ranger} onDone={close} />}
      printed={printed}
      rolls={ROLLS}
      scores={{
        Defense: defense,
        'Ability score': ranger.abilityScore,
        Speed: `${rulings.speedFeet} ft`,
      }}
      vitals={
        <>
          {viewer.role === 'gm' && (
            <div className={frame.earned}>
              <Button
                icon={<ChevronsUp />}
                onClick={() => void send({ type: 'ranger.promote', actor })}
              >
                Level up
              </Button>
            </div>
          )}
          <FlawSection ranger={ranger} />
        </>
      }
    >
      <Powers ranger={ranger} mine={mine} />
      <Attributes ranger={ranger} mine={mine} morphed={false} />
      <Attributes ranger={ranger} mine={mine} morphed />
    </SheetFrame>
  );
}

type PartProps = { ranger: Ranger; mine: boolean };

/** One block of attributes. Only the current form's block can be rolled. */
function Attributes({ ranger, mine, morphed }: PartProps & { morphed: boolean }) {
  const send = useSend();
  const present = ranger.morphed === morphed;
  const scores = morphed ? ranger.rangerScores : ranger.civilianScores;
  return (
    <section>
      <h3>
        {morphed ? 'Ranger' : 'Civilian'}{' '}
        {present && <small>Present form{mine && ': press one to roll'}</small>}
      </h3>
      <div className={styles.scores} data-present={present}>
        {ATTRIBUTES.map((attribute) => (
          <button
            key={attribute}
            type="button"
            disabled={!(mine && present)}
            onClick={() => void send({ type: 'attribute.roll', actor: ranger.id, attribute })}
          >
            <small>{attribute}</small> <b>{signed(modifierFor(scores[attribute]))}</b>{' '}
            {scores[attribute]}
          </button>
        ))}
      </div>
    </section>
  );
}

function FlawSection({ ranger }: { ranger: Ranger }) {
  const { viewer } = useSeat();
  const send = useSend();
  const { id: actor, flaw } = ranger;
  if (!flaw) return null;
  const { label, limit } = COUNTERS[flaw.type];
  return (
    <section>
      <h3>Flaw</h3>
      <div className={styles.rows}>
        <p>
          <b>{flaw.name}</b>
          <small>{flaw.text || FLAW_LIST[flaw.type].about}</small>
        </p>
        {limit ? (
          <Meter label={label} value={flaw.count} max={limit} colour="var(--danger)" />
        ) : (
          `${label}: ${flaw.count}`
        )}
        {viewer.role === 'gm' && isOvercome(ranger) && (
          <Button onClick={() => void send({ type: 'flaw.judge', actor, turned: false })}>
            Redeem
          </Button>
        )}
      </div>
    </section>
  );
}

function Powers({ ranger, mine }: PartProps) {
  const send = useSend();
  const uses = useViews((views) =>
    ranger.abilities.map((ability) => usesOf(views, { ranger, ability })),
  );
  return (
    <section>
      <h3>Powers</h3>
      <ul className={styles.rows}>
        {[...ranger.abilities.entries()].map(([nth, ability]) => (
          <li key={nth}>
            <p>
              <b>{ability.name}</b>
              <small>{ability.text || ABILITY_LIST[ability.type].about}</small>
              <small>
                {uses[nth] ? `${uses[nth].left} of ${uses[nth].most} left today` : 'No daily limit'}
              </small>
            </p>
            <Button
              size="small"
              icon={<Dices />}
              reason={mine ? null : 'Only their player or the GM can roll this.'}
              onClick={() => void send({ type: 'ability.roll', actor: ranger.id, ability: nth })}
            >
              <span className="visually-hidden">Roll {ability.name}: </span>
              {formulaOf(abilityRoll(ranger, ability))}
            </Button>
          </li>
        ))}
        <li>
          <p>
            <b>{ranger.weapon}</b>
            <small>Ranger Weapon: 1d10 + STR while morphed, for three rounds a fight.</small>
          </p>
        </li>
      </ul>
    </section>
  );
}

const OPTIONS = ATTRIBUTES.map((value) => ({ value, label: value }));

function CheckForm({ onDone }: { onDone: () => void }) {
  const blank: { attribute: Attribute; target: number } = {
    attribute: 'STR',
    target: useViews(rulingsOf).abilityTarget,
  };
  const [{ attribute, target }, setTerms, draft] = useDraft('osr-check', blank);
  return (
    <AskForm
      team={teamOf}
      secretHint="Players see their roll. Only you see the target and the verdict."
      command={(terms) => ({ type: 'check.ask', ...terms, attribute, target })}
      onDone={() => {
        draft.sent();
        onDone();
      }}
    >
      <Segmented
        label="Attribute"
        options={OPTIONS}
        value={attribute}
        onChange={(value) => setTerms({ attribute: value, target })}
      />
      <NumberField
        label="Target to meet"
        min={1}
        max={MOST_TARGET}
        value={target}
        onChange={(value) => setTerms({ attribute, target: value })}
      />
    </AskForm>
  );
}

export function SheetTab() {
  return (
    <SheetBrowser team={(views) => views.all(Ranger)} Sheet={Sheet}>
      <FormDialog title="Ask for a check" icon={<Megaphone />}>
        {(close) => <CheckForm onDone={close} />}
      </FormDialog>
      <FormDialog title="End episode" icon={<Clapperboard />}>
        {(close) => <EpisodeForm onDone={close} />}
      </FormDialog>
      <FormDialog
        title="Roll colours"
        description="A d8 decides the colour of whoever then builds a ranger."
        icon={<Dices />}
      >
        {() => <Newcomers />}
      </FormDialog>
      <AddRanger />
    </SheetBrowser>
  );
}

/** The seats that have no ranger yet, and what the GM can do about their dice. */
function Newcomers() {
  const send = useSend();
  const seats = useViews((views) =>
    views
      .all(Seat)
      .filter(({ actor }) => !(actor && views.get(Actor, actor)))
      .map(({ id, name }) => ({
        seat: id,
        name,
        form: boundForm(views, draftOf(views, id)),
        begun: views.get(Draft, id) !== undefined,
      })),
  );
  return (
    <ul className={styles.rows}>
      {seats.map(({ seat, name, form, begun }) => (
        <li key={seat}>
          <p>
            <b>{name}</b>
            {form ? `${capitalised(form)} Ranger` : 'No colour yet'}
          </p>
          {begun && (
            <Button size="small" onClick={() => void send({ type: 'draft.discard', seat })}>
              Clear their dice
            </Button>
          )}
          {!form && (
            <Button
              size="small"
              aria-label={`Roll d8 for ${name}`}
              onClick={() => void send({ type: 'draft.deal-colour', seat })}
            >
              Roll d8
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}
