import { Check, Drama, Image, Upload, Users } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useArtOf, useImageUpload } from '#app/connection/images.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useRules, useSystem } from '#app/state/system-ui.ts';
import { resetTool, useUiState } from '#app/state/ui-state.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { useScene } from '#app/state/use-scene.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { Form, TextField } from '#app/ui/field.tsx';
import { FileButton } from '#app/ui/file-button.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { PICTURE_TYPES } from '#app/ui/picture-drop.tsx';
import { Popover } from '#app/ui/popover.tsx';
import { artAttributes, Portrait } from '#app/ui/portrait.tsx';
import { toast } from '#app/ui/toast.tsx';
import { asId } from '#shared/engine/id.ts';
import { Actor, type ActorId } from '#shared/table/core/actors/actor.ts';
import { BACKDROPS } from '#shared/table/core/portraits/built-in-art.ts';
import { LONGEST_NAME } from '#shared/table/core/table/wording.ts';
import { NEEDS_MAP, StoryScene } from '#shared/table/map/scenes/story-scene.ts';
import { nameKey } from '#shared/table/story/chat/normalise.ts';
import {
  type Character,
  candidatesFor,
  characterOf,
  charactersOf,
  peopleIn,
} from '#shared/table/story/story-scenes/people.ts';
import styles from './controls.module.css';
import { useSpeakingAs } from './speaking-as.ts';

/** What replaces the action bar in a story scene: the game's own rolls, and the GM's controls. */
export function StoryControls({ actor }: { actor: ActorId | undefined }) {
  const { Buttons } = useSystem();
  const isGm = useSeat().viewer.role === 'gm';
  const [speakingAs] = useSpeakingAs();
  const roller = useViews((views) => views.get(Actor, asId(speakingAs?.who ?? ''))?.id) ?? actor;
  const rolls = Buttons && roller && <Buttons actor={roller} />;
  if (!isGm && !rolls) return null;
  return (
    <Panel aria-label="Story scene" className={styles.bar} data-action-bar>
      {rolls}
      {isGm && <GmControls />}
    </Panel>
  );
}

function GmControls() {
  const { id: scene } = useScene();
  const send = useSend();
  const story = useViews((views) => views.get(StoryScene, scene));
  const hasTool = useUiState(({ tool }) => tool.type !== 'select');

  // Panels such as the enemies' offer tools that wait for a press on the map.
  useEffect(() => {
    if (!hasTool) return;
    resetTool();
    toast(NEEDS_MAP.reason, { tone: 'info' });
  }, [hasTool]);

  return (
    <>
      <Popover
        label="Who is here"
        side="top"
        className={styles.popover}
        trigger={<Button icon={<Users />}>Who is here</Button>}
      >
        <Attendance />
      </Popover>
      <Popover
        label="Backdrop"
        side="top"
        className={styles.popover}
        trigger={<Button icon={<Image />}>Backdrop</Button>}
      >
        <Backdrops
          verb="Show"
          current={story?.image ? undefined : story?.art}
          onPick={({ backdrop, image }) =>
            void send({ type: 'story.backdrop', scene, backdrop, image })
          }
        />
      </Popover>
    </>
  );
}

function Attendance() {
  const rules = useRules();
  const { id: scene } = useScene();
  const send = useSend();
  const candidates = useViews((views) => candidatesFor(rules, views, scene));
  const present = useViews((views) => peopleIn(rules, views, scene).map(({ who }) => who));
  return (
    <>
      <CharacterList
        characters={candidates}
        chosen={present}
        onPick={(who) =>
          void send({ type: 'story.present', scene, who, present: !present.includes(who) })
        }
      />
      <p className={styles.note}>The party and the cast. Players get only a name and a face.</p>
    </>
  );
}

interface CharacterListProps {
  characters: readonly Character[];
  chosen: readonly (string | null | undefined)[];
  onPick: (who: string) => void;
}

function CharacterList({ characters, chosen, onPick }: CharacterListProps) {
  const artOf = useArtOf();
  return (
    <ul className={styles.list}>
      {characters.map(({ who, name, colour, ...picture }) => (
        <li key={who}>
          <button type="button" aria-pressed={chosen.includes(who)} onClick={() => onPick(who)}>
            <Portrait art={artOf(picture)} colour={colour} size={32} />
            {name}
            {chosen.includes(who) && <Check />}
          </button>
        </li>
      ))}
    </ul>
  );
}

interface BackdropsProps {
  /** Starts each button's accessible name. */
  verb: string;
  current?: string | undefined;
  onPick: (choice: { backdrop?: string; image?: string }) => void;
}

/** The built-in backdrops, and a button to upload another. */
export function Backdrops({ verb, current, onPick }: BackdropsProps) {
  const { upload, busy, error } = useImageUpload();
  async function pickFile(file: File) {
    const image = await upload(file, { for: 'handout' });
    if (image) onPick({ image });
  }
  return (
    <>
      <ul className={styles.backdrops}>
        {BACKDROPS.map(({ name, art }) => (
          <li key={name}>
            <Button
              variant="quiet"
              aria-label={`${verb} ${name}`}
              aria-current={art === current}
              onClick={() => onPick({ backdrop: name })}
            >
              <span {...artAttributes({ art })} />
              {name}
            </Button>
          </li>
        ))}
      </ul>
      <FileButton
        icon={<Upload />}
        accept={PICTURE_TYPES}
        busy={busy}
        onPick={(file) => void pickFile(file)}
      >
        Upload a backdrop
      </FileButton>
      {error && <p role="alert">{error}</p>}
    </>
  );
}

/** The chat form's button for choosing whom the GM speaks as. */
export function SpeakerPicker() {
  const rules = useRules();
  const artOf = useArtOf();
  const [choice, choose, name] = useSpeakingAs();
  const face = useViews((views) => (choice?.who ? characterOf(rules, views, choice.who) : null));
  const [open, setOpen] = useState(false);
  const icon = face ? <Portrait art={artOf(face)} colour={face.colour} size={28} /> : <Drama />;
  return (
    <Popover
      label="Speak as"
      side="top"
      align="start"
      open={open}
      onOpenChange={setOpen}
      className={styles.popover}
      trigger={
        <IconButton
          label={name ? `Speaking as ${name}` : 'Speak as…'}
          variant={name && !face ? 'primary' : 'quiet'}
          icon={icon}
        />
      }
    >
      <SpeakerChoices
        onPick={(next) => {
          choose(next);
          setOpen(false);
        }}
      />
    </Popover>
  );
}

const MOST_LISTED = 50;

function SpeakerChoices({ onPick }: { onPick: ReturnType<typeof useSpeakingAs>[1] }) {
  const rules = useRules();
  const [choice] = useSpeakingAs();
  const [typed, setTyped, draft] = useDraft('speaker-name', '');
  const name = typed.trim();
  const found = useViews((views) =>
    charactersOf(views)
      .filter((one) => nameKey(one.name).includes(nameKey(name)))
      .slice(0, MOST_LISTED)
      .flatMap(({ who }) => characterOf(rules, views, who) ?? []),
  );
  const exact = found.find((one) => nameKey(one.name) === nameKey(name));
  const pick: typeof onPick = (next) => {
    draft.clear();
    onPick(next);
  };
  return (
    <>
      <Form onSubmit={() => name && pick(exact ? { who: exact.who } : { name })}>
        <TextField
          label="Find someone, or type any name"
          maxLength={LONGEST_NAME}
          value={typed}
          onChange={setTyped}
        />
      </Form>
      <CharacterList characters={found} chosen={[choice?.who]} onPick={(who) => pick({ who })} />
      {name && !exact && <Button onClick={() => pick({ name })}>Speak as “{name}”</Button>}
      {choice && <Button onClick={() => pick(null)}>Speak as yourself</Button>}
    </>
  );
}
