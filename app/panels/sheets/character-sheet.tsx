import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { PortraitButton } from '#app/panels/portraits/portrait-button.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import styles from './sheet.module.css';
import type { SheetProps } from './sheet-browser.tsx';

interface CharacterSheetProps extends SheetProps {
  face: { name: string; art: string; colour: string };
  /** A line under the name. */
  subtitle?: ReactNode;
  /** A picture for the header of the printed sheet. */
  badge?: string;
  children: ReactNode;
}

/** The layout and header of every game's sheet. */
export function CharacterSheet(props: CharacterSheetProps) {
  const { actor, printed, face, subtitle, badge, children } = props;
  const { name, art, colour } = face;
  return (
    <article
      aria-label={`${name}’s sheet`}
      className={clsx(styles.sheet, printed && styles.printed)}
      style={{ '--character': colour, '--badge': badge && `url(${JSON.stringify(badge)})` }}
    >
      <header>
        <Portrait art={art} colour={colour} size={subtitle ? 64 : 56} />
        <div>
          <h2>{name}</h2>
          {subtitle && <p>{subtitle}</p>}
        </div>
        {!printed && <PortraitButton compact actor={actor} />}
      </header>
      {children}
    </article>
  );
}
