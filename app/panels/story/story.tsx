import { useArtOf } from '#app/connection/images.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useAll, useViews } from '#app/connection/use-views.ts';
import { focusChat, useFocusRecovery } from '#app/keyboard/focus.ts';
import { Captions } from '#app/panels/captions/captions.tsx';
import { useRules } from '#app/state/system-ui.ts';
import { useScene } from '#app/state/use-scene.ts';
import { artAttributes } from '#app/ui/portrait.tsx';
import type { Entry } from '#shared/engine/entry.ts';
import type { SceneId } from '#shared/table/map/scenes/scene.ts';
import { StoryScene } from '#shared/table/map/scenes/story-scene.ts';
import { type Person, peopleIn } from '#shared/table/story/story-scenes/people.ts';
import { Speaker } from '#shared/table/story/story-scenes/speaker.ts';
import { useSpeakingAs } from './speaking-as.ts';
import styles from './story.module.css';

/** The usual limit on portraits in a row, on a wide screen and on an upright one. */
const ROW = { wide: 7, upright: 4 };
/** Past this many rows, each row holds more instead. */
const MOST_ROWS = { wide: 2, upright: 3 };

interface Line extends Pick<Entry, 'id' | 'type' | 'text'> {
  readonly name: string | undefined;
  readonly speaker: Person | undefined;
}

/** The scene's latest line, unless the table has been rewound since. */
function useLine(scene: SceneId): Line | undefined {
  const latest = useViews((views) => views.get(Speaker, 'speaker'));
  const entry = useAll('entry').findLast(
    ({ id, type }) => id === latest?.entry || type === 'history.rewound',
  );
  if (latest?.scene !== scene || entry?.id !== latest.entry) return undefined;
  const { name, person, art, image, colour } = latest;
  const speaker = name ? { id: person ?? name, who: null, name, art, image, colour } : undefined;
  return { ...entry, name: name ?? entry.speaker, speaker };
}

interface StoryProps {
  /** Leaves out the backdrop, for a stream that has its own picture. */
  transparent?: boolean;
  /** Set where the screen's own live region already reads out the log. */
  announced?: boolean;
}

/** A story scene: its backdrop, the portraits of those present, and the latest line. */
export function Story({ transparent, announced }: StoryProps) {
  const rules = useRules();
  const { id, name } = useScene();
  const artOf = useArtOf();
  const story = useViews((views) => views.get(StoryScene, id));
  const present = useViews((views) => peopleIn(rules, views, id));
  const line = useLine(id);
  useFocusRecovery();

  const speaker = line?.speaker;
  const isPresent = present.some((person) => person.id === speaker?.id);
  const people = speaker && !isPresent ? [...present, speaker] : present;
  const rowsOf = (screen: keyof typeof ROW) =>
    Math.min(Math.ceil(people.length / ROW[screen]), MOST_ROWS[screen]);
  const layout = {
    '--count': people.length,
    '--wide-columns': Math.ceil(people.length / rowsOf('wide')),
    '--wide-rows': rowsOf('wide'),
    '--upright-columns': Math.ceil(people.length / rowsOf('upright')),
    '--upright-rows': rowsOf('upright'),
  };
  return (
    <section aria-label={`Story scene: ${name}`} className={styles.story}>
      {story && !transparent && (
        <div key={id} className={styles.backdrop} {...artAttributes({ art: artOf(story) })} />
      )}
      <div aria-hidden={announced} className={styles.captions}>
        <Captions />
      </div>
      {people.length > 0 && (
        <ul
          aria-label="Present"
          className={styles.people}
          style={layout}
          data-someone-speaks={!!speaker}
        >
          {people.map((person) => (
            <StagePortrait key={person.id} person={person} speaking={person.id === speaker?.id} />
          ))}
        </ul>
      )}
      <div aria-live={announced ? 'off' : 'polite'} className={styles.dialogue}>
        {line && <SpokenLine key={line.id} line={line} />}
      </div>
    </section>
  );
}

function StagePortrait({ person, speaking }: { person: Person; speaking: boolean }) {
  const { who, name, colour } = person;
  const { viewer, live } = useSeat();
  const artOf = useArtOf();
  const [speakingAs, speakAs] = useSpeakingAs();
  const chosen = speakingAs?.who === who;
  return (
    <li aria-current={speaking} style={{ '--colour': colour }}>
      <span {...artAttributes({ art: artOf(person) })} />
      <b>{name}</b>
      {speaking && <i className="visually-hidden">, speaking</i>}
      {viewer.role === 'gm' && live && who && (
        <button
          type="button"
          aria-label={`Speak as ${name}`}
          aria-pressed={chosen}
          onClick={() => {
            speakAs(chosen ? null : { who });
            if (!chosen) focusChat();
          }}
        />
      )}
    </li>
  );
}

function SpokenLine({ line: { type, name, text, speaker } }: { line: Line }) {
  return (
    <div className={styles.line} data-type={type} style={{ '--colour': speaker?.colour }}>
      {type !== 'chat.described' && <b className={styles.name}>{name}</b>}{' '}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long line scrolls, by keyboard too */}
      <p tabIndex={0}>{text}</p>
    </div>
  );
}
