import { type ComponentType, createContext, type ReactElement, use } from 'react';
import type { Tab } from '#app/ui/tabs.tsx';
import type { Entry } from '#shared/engine/entry.ts';
import { sure, type Views } from '#shared/engine/kind.ts';
import type { Audience } from '#shared/engine/viewer.ts';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import type { RulingsForm } from '#shared/table/core/house-rules/form.ts';
import type { Reference } from '#shared/table/core/reference/reference.ts';
import type { Glossary } from '#shared/table/core/reference/terms.ts';
import type { Art, Rulebook } from '#shared/table/core/table/system.ts';

export type SideTab = Tab & { readonly audience: Audience };

export interface RecruitsProps {
  /** Replaces the dialog's default button. */
  trigger?: ReactElement | undefined;
  /** Replaces the dialog's own words. */
  wording?: { readonly title: string; readonly description: string } | undefined;
}

/** What a game adds to the table's screen. */
export interface SystemUi {
  readonly rules: Rulebook;
  readonly rulingsForm: RulingsForm;
  readonly glossary: Glossary;
  /** The game in five lines, for spectators. Leave out numbers that a house rule can change. */
  readonly primer: readonly [string, string, string, string, string];
  /** The rules in words, downloaded when someone first reads them. */
  readonly loadReference: () => Promise<Reference>;
  /** The game's own meters, shown beside an actor's health if they have any. */
  readonly Vitals: ComponentType<{ actor: ActorId }>;
  /** Open questions, shown above the action bar. They never block play. */
  readonly Prompts?: ComponentType;
  /** The game's own buttons in the action bar, for actions that need a form. */
  readonly Buttons?: ComponentType<{ actor: ActorId }>;
  /** Custom buttons for actions that ask for a choice first, by action id. */
  readonly actionButtons?: Readonly<Record<string, ComponentType<{ actor: ActorId }>>>;
  /** Shown instead of the action bar to a player who has no character. */
  readonly Picker: ComponentType;
  /**
   * The GM's way to add to the party, shown beneath the enemies and among the first steps. The cast
   * tab redirects its commands with a `SendContext`, so it must not call `seat.send` itself.
   */
  readonly Recruits?: ComponentType<RecruitsProps>;
  /** The button that makes an enemy with `Recruits`, if it is not "New evil ranger". */
  readonly newEnemyLabel?: string;
  /** The form that ends an episode, if the game has rules for that. */
  readonly EpisodeEnding?: ComponentType<{ onDone: () => void }>;
  /** The game's own tabs in the side panel, after the log. */
  readonly tabs: readonly SideTab[];
  readonly cutInOf?: CutInOf;
  /** What the GM of the demo might try next. */
  readonly demoHint?: (views: Views) => string | undefined;
}

export const SystemContext = createContext<SystemUi | undefined>(undefined);

export const useSystem = (): SystemUi => sure(use(SystemContext));
export const useRules = (): Rulebook => useSystem().rules;

/** Someone who takes part in a cut-in. */
export interface Performer {
  readonly id: ActorId;
  readonly name: string;
  readonly art: Art;
  /** A CSS colour. */
  readonly colour: string;
  /** Written under the name in a line-up. */
  readonly role?: string;
  /** The URL of the portrait that changes into `art`. */
  readonly face?: string;
  /** The URL of a one-colour symbol. */
  readonly emblem?: string;
}

/** A full-screen card for a big moment. */
export interface CutIn {
  readonly layout:
    | 'title'
    | 'entrance'
    | 'growth'
    | 'morph'
    | 'summon'
    | 'line-up'
    | 'combine'
    | 'strike';
  /** A few words that lead up to the title. */
  readonly lead: string;
  readonly title: string;
  /** The picture at its centre. A title card, a morph and a line-up show their cast instead. */
  readonly art?: Art;
  /** Those who take part. Each colour among them is a stripe. */
  readonly cast: readonly Performer[];
}

/**
 * A game's own cut-in for a new log entry, if it has one. `together` are the actors who have just
 * had the same moment, in order, with the entry's among them.
 */
export type CutInOf = (
  views: Views,
  entry: Entry,
  rules: Rulebook,
  together: readonly ActorId[],
) => CutIn | undefined;
