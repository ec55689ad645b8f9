import { Copy, HeartPulse, Pencil, Trash2, VenetianMask } from 'lucide-react';
import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { SendContext, useQuietSend, useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { CastFileButtons } from '#app/panels/files/file-buttons.tsx';
import { useSubmission } from '#app/panels/forms/command-form.tsx';
import { hasWords } from '#app/panels/search/matching.ts';
import { useRules, useSystem } from '#app/state/system-ui.ts';
import { openTab, useUiState } from '#app/state/ui-state.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { Segmented } from '#app/ui/choice.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Form, TextField } from '#app/ui/field.tsx';
import { MenuItem, MoreMenu } from '#app/ui/menu.tsx';
import { PAGE_ROWS, PagedList } from '#app/ui/paged-list.tsx';
import { toast } from '#app/ui/toast.tsx';
import type { CommandMessage } from '#shared/client/index.ts';
import { type CastEntry, castOf } from '#shared/table/combat/bestiary/bestiary.ts';
import { CastMember } from '#shared/table/combat/bestiary/member.ts';
import { woundsOf } from '#shared/table/combat/health/health.ts';
import { SIDES, type Side } from '#shared/table/core/actors/actor.ts';
import { capitalised } from '#shared/table/core/table/wording.ts';
import { Scene } from '#shared/table/map/scenes/scene.ts';
import { tokenOf } from '#shared/table/map/tokens/token.ts';
import styles from './cast.module.css';
import { MemberForm, SIDE_OPTIONS } from './member-form.tsx';
import { PlaceButton, type Placing, usePlacing } from './placing.tsx';

const HEADINGS = { party: 'Friends', bystanders: 'Bystanders', foes: 'Enemies' } as const;

export function Cast() {
  const rules = useRules();
  const cast = useViews((views) => castOf(rules, views));
  const placing = usePlacing();
  const [typed, setTyped] = useState('');
  const found = cast.filter(({ name, member }) => hasWords(`${name} ${member.notes}`, typed));

  return (
    <div className={styles.panel}>
      {/* In a long list the newcomer could be past the last row shown, so the search finds them. */}
      <AddMember onAdded={(name) => setTyped(cast.length < PAGE_ROWS ? '' : name)} />
      {cast.length === 0 ? (
        <p>
          The people of your story live here. A name is enough, and players meet them only when you
          bring them on.
        </p>
      ) : (
        <>
          <TextField
            label="Search the cast"
            hideLabel
            placeholder="Search names and notes"
            type="search"
            value={typed}
            onChange={setTyped}
          />
          <p>
            {found.length > 0
              ? 'Drag someone onto the map, or pick them and press where they arrive.'
              : 'Nobody matches that.'}
          </p>
          {placing.hiddenSwitch}
        </>
      )}
      {SIDES.map((side) => {
        const entries = found.filter(({ member }) => member.side === side);
        return (
          entries.length > 0 && (
            <section key={side}>
              <h3>{HEADINGS[side]}</h3>
              <PagedList rows={entries}>
                {(entry) => <MemberRow key={entry.id} entry={entry} placing={placing} />}
              </PagedList>
            </section>
          )
        );
      })}
      <div className={styles.buttons}>
        <BuildEnemy />
        <CastFileButtons />
      </div>
      <MemberDialog />
    </div>
  );
}

function AddMember({ onAdded }: { onAdded: (name: string) => void }) {
  const [name, setName, draft] = useDraft('new-member', '');
  const [side, setSide] = useState<Side>('bystanders');
  const { send, busy, refused } = useSubmission(() => onAdded(name), draft);
  return (
    <Form className={styles.add} onSubmit={() => busy || send({ type: 'cast.save', name, side })}>
      <TextField
        label="Add to the cast"
        placeholder="Their name"
        value={name}
        error={refused?.reason}
        onChange={setName}
      />
      <Segmented
        label="Their side"
        hideLabel
        options={SIDE_OPTIONS}
        value={side}
        onChange={setSide}
      />
      <Button type="submit" variant="primary" busy={busy}>
        Add
      </Button>
    </Form>
  );
}

function MemberRow({ entry, placing }: { entry: CastEntry; placing: Placing }) {
  const { id, name, knownAs, actor, unique, sheet, notes, wounds: carried } = entry.member;
  const { character } = useRules();
  const send = useSend();
  const wounds = useViews((views) => (actor ? woundsOf(views, actor) : carried));
  const scene = useViews((views) => {
    const token = actor && tokenOf(views, actor);
    return token && views.get(Scene, token.scene)?.name;
  });
  const facts = [
    knownAs && `“${knownAs}” to players`,
    sheet && capitalised(character.one),
    scene ? `In ${scene}` : unique ? 'Not on a map' : 'One of many',
    wounds > 0 && `${wounds} HP down`,
  ];
  return (
    <li className={styles.member}>
      <PlaceButton foe={entry} placing={placing}>
        {facts.filter(Boolean).join(' · ')}
      </PlaceButton>
      <IconButton label={`Edit ${name}`} icon={<Pencil />} onClick={() => openTab('cast', id)} />
      <MoreMenu label={`More for ${name}`} size="medium" tooltip>
        {wounds > 0 && (
          <MenuItem
            icon={<HeartPulse />}
            onSelect={() => void send({ type: 'cast.save', member: id, wounds: 0 })}
          >
            Heal their wounds
          </MenuItem>
        )}
        <MenuItem
          icon={<Copy />}
          onSelect={() => void send({ type: 'cast.duplicate', member: id })}
        >
          Duplicate
        </MenuItem>
        <MenuItem
          danger
          icon={<Trash2 />}
          onSelect={() => void send({ type: 'foe.forget', foe: id })}
        >
          Delete from the cast
        </MenuItem>
      </MoreMenu>
      {notes && <small className={styles.notes}>{notes}</small>}
    </li>
  );
}

/** Edits the member that the tab was opened at, from its row, a link or the search box. */
function MemberDialog() {
  const id = useUiState(({ side }) => side.at);
  const member = useViews((views) => (id ? views.get(CastMember, id) : undefined));
  const close = () => openTab('cast');
  return (
    <Dialog
      title={`Edit ${member?.name ?? ''}`}
      description="Players see only the name and face, once they have met."
      open={member !== undefined}
      onOpenChange={close}
    >
      {member && <MemberForm member={member} onDone={close} />}
    </Dialog>
  );
}

/** Opens the game's own builder and ready-made characters, to make an enemy with a player's kind of sheet. */
function BuildEnemy() {
  const { Recruits, newEnemyLabel: title = 'New evil ranger' } = useSystem();
  const { views } = useSeat();
  const send = useQuietSend();
  // A new key closes the game's dialog.
  const [built, setBuilt] = useState(0);

  async function sendToCast(command: CommandMessage) {
    const before = new Set(views.all(CastMember).map(({ id }) => id));
    const result = await send({ type: 'cast.build', command });
    const added = views.all(CastMember).find(({ id }) => !before.has(id));
    if (added) {
      setBuilt((count) => count + 1);
      toast(`${added.name} is in the cast. The players know nothing yet.`, { tone: 'success' });
    }
    return result;
  }

  return (
    Recruits && (
      <SendContext value={sendToCast}>
        <Recruits
          key={built}
          wording={{
            title,
            description:
              'They join the cast as an enemy. Players see nothing until you place them.',
          }}
          trigger={<Button icon={<VenetianMask />}>{title}</Button>}
        />
      </SendContext>
    )
  );
}
