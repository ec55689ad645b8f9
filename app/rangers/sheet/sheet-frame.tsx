import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { imageUrl } from '#app/connection/images.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { DossierSections } from '#app/panels/dossier/dossier-sections.tsx';
import { FormDialog } from '#app/panels/forms/form-dialog.tsx';
import { ArtButton } from '#app/panels/portraits/portrait-button.tsx';
import { useArt } from '#app/panels/portraits/use-art.ts';
import { CharacterSheet } from '#app/panels/sheets/character-sheet.tsx';
import { isRolled, LatestRoll } from '#app/panels/sheets/latest-roll.tsx';
import styles from '#app/panels/sheets/sheet.module.css';
import { Button } from '#app/ui/button.tsx';
import { Emblem } from '#app/ui/emblem.tsx';
import { Meter } from '#app/ui/meter.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { emblemOf, RANGER_COLOURS } from '#shared/rangers/colours.ts';
import { helmetArt, type Teammates } from '#shared/rangers/looks.ts';
import { Health } from '#shared/table/combat/health/health.ts';
import { Actor } from '#shared/table/core/actors/actor.ts';
import { UploadedPortrait } from '#shared/table/core/portraits/portrait.ts';
import { controls } from '#shared/table/core/seats/seat.ts';
import { capitalised } from '#shared/table/core/table/wording.ts';

interface SheetFrameProps {
  ranger: Teammates[number];
  /** Follows the colour: "Level 3". */
  standing: string;
  printed: boolean | undefined;
  /** The headline numbers, by their labels. */
  scores: Readonly<Record<string, string | number>>;
  /** The game's own meters, beneath the HP. */
  vitals?: ReactNode;
  /** The types of log entry that the sheet's buttons lead to. */
  rolls: readonly string[];
  /** The form that changes the ranger's choices. */
  changeForm: (close: () => void) => ReactNode;
  children: ReactNode;
}

/** What the sheet of a ranger who morphs has, around the game's own sections. */
export function SheetFrame({
  ranger,
  standing,
  printed,
  scores,
  vitals,
  rolls,
  changeForm,
  children,
}: SheetFrameProps) {
  const actor = ranger.id;
  const name = useViews((views) => views.get(Actor, actor)?.name ?? '');
  const health = useViews((views) => views.get(Health, actor)?.points);
  const seat = useSeat();
  const own = useViews((views) => views.get(UploadedPortrait, actor));
  const mine = useViews((views) => controls(views, seat.viewer, actor));
  const helmet = useArt(helmetArt(ranger));
  const art = own ? imageUrl(seat, own.image) : ranger.portrait;
  const colour = RANGER_COLOURS[ranger.colour];
  return (
    <CharacterSheet
      actor={actor}
      printed={printed}
      face={{ name, art, colour }}
      badge={helmet}
      subtitle={
        <>
          <Emblem art={emblemOf(ranger.colour)} /> {capitalised(ranger.colour)} Ranger · {standing}
        </>
      }
    >
      <section className={styles.vitals}>
        <dl>
          {Object.entries(scores).map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {health && <Meter label="HP" value={health.hp} max={health.max} />}
        {vitals}
      </section>
      {children}
      {mine && !printed && (
        <section>
          <h3>Looks and choices</h3>
          <ul className={styles.powers}>
            <li>
              <Portrait art={helmet} colour={colour} size={44} />
              <p>
                <b>Helmet</b>
                <small>Shown while morphed</small>
              </p>
              <ArtButton
                of="the helmet"
                art={helmetArt(ranger)}
                colour={colour}
                command={(image) => ({ type: 'ranger.set-art', actor, part: 'helmet', image })}
              />
            </li>
            <li>
              <FormDialog
                title={`Change ${name}`}
                description="The log tells the table what changed."
                trigger={<Button icon={<Pencil />}>Change ranger…</Button>}
              >
                {changeForm}
              </FormDialog>
            </li>
          </ul>
        </section>
      )}
      <DossierSections actor={actor} />
      <LatestRoll
        actor={actor}
        shows={(entry) => isRolled(entry) || rolls.includes(entry.type)}
        className={styles.latest}
      />
    </CharacterSheet>
  );
}
