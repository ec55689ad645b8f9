import { z } from 'zod';
import { refuse } from '../../../engine/result.ts';
import { isOnMap } from '../../../grid/grid.ts';
import { Actor, type ActorId, fullName } from '../../core/actors/actor.ts';
import { removeOrphans } from '../../core/actors/removal.ts';
import { UploadedPortrait } from '../../core/portraits/portrait.ts';
import {
  actorField,
  cellField,
  command,
  GM,
  imageField,
  nameField,
  sceneField,
} from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import type { Play } from '../../core/table/system.ts';
import { tableOf } from '../../core/table/table.ts';
import { gridOf, NO_SUCH_SCENE, Scene } from '../../map/scenes/scene.ts';
import { NO_SUCH_TOKEN, Token } from '../../map/tokens/token.ts';
import { storeGimmicks } from '../actions/gimmick.ts';
import { type Setting, settingOf } from '../editing/editable-stat.ts';
import { settingsField } from '../editing/feature.ts';
import { woundsOf } from '../health/health.ts';
import { checkStunt } from '../stunts/stunt.ts';
import { ActorAttacks } from './attacks.ts';
import { asMember, baseOf, foeOf, MOST_IN_A_SQUAD, NO_SUCH_FOE } from './bestiary.ts';
import { buildInSecret, memberFrom } from './building.ts';
import { checkDeploy, deploy, dossierOf, setWounds } from './deploy.ts';
import { CastMember, memberOf, newMember, publicName } from './member.ts';
import { gimmickField, memberFields } from './member-fields.ts';
import { copyOf, freeCastName, saveMember } from './saving.ts';

const foeField = z.string().max(64);

/** A new name that the GM types is the one that players get too. */
const nameOnceTyped = (old: CastMember, name: string) => ({
  name,
  knownAs: name === old.name ? old.knownAs : null,
});

const commands = [
  command({
    type: 'foe.place',
    input: z.object({
      foe: foeField,
      scene: sceneField.optional(),
      at: cellField,
      count: z.int().min(1).max(MOST_IN_A_SQUAD).optional(),
      hidden: z.boolean().default(false),
      /** Gives them a name and an uploaded picture of their own. They keep the foe's numbers. */
      as: z.object({ name: nameField, image: imageField }).optional(),
    }),
    roles: GM,
    undo: 'placing tokens',
    run(play, { foe: id, scene = tableOf(play.seen).stage, at, count, hidden, as }) {
      const { seen } = play;
      const listed = foeOf(play.rules, seen, id);
      if (!listed) return NO_SUCH_FOE;
      if (!seen.get(Scene, scene)) return NO_SUCH_SCENE;
      if (!isOnMap(gridOf(seen, scene), { cell: at, size: 1 }))
        return refuse('That is off the map.', 'at');
      if (as && listed.member?.unique)
        return refuse(`${listed.name} is one of a kind. Pick someone else’s numbers.`, 'foe');
      const foe = { ...listed, name: as?.name ?? listed.name, count: count ?? listed.count };
      const spot = { scene, near: at, hidden };
      const refusal = checkDeploy(play, foe, spot);
      if (refusal) return refusal;
      for (const actor of deploy(play, foe, spot))
        if (as) play.tx.put(UploadedPortrait, { id: actor, image: as.image });
      return undefined;
    },
  }),

  command({
    type: 'cast.save',
    /** Without `member` it makes a new one. What is left out stays as it was. */
    input: memberFields.partial().extend({
      member: foeField.optional(),
      asNew: z.boolean().default(false),
    }),
    roles: GM,
    undo: 'saving to the cast',
    run(play, { member: id, asNew, gimmicks, ...fields }) {
      const listed = id === undefined ? undefined : foeOf(play.rules, play.seen, id);
      if (id !== undefined && !listed) return { ...NO_SUCH_FOE, field: 'member' };
      const old: CastMember = listed
        ? asMember(listed)
        : { ...newMember(play.newId(), ''), side: 'bystanders', unique: true };
      const edited: CastMember = {
        ...old,
        ...fields,
        ...(gimmicks && storeGimmicks(gimmicks)),
        ...(fields.name && nameOnceTyped(old, fields.name)),
      };
      if (!edited.name) return refuse('Give them a name.', 'name');
      const member = asNew ? copyOf(play, edited) : edited;
      if (member.actor && fields.wounds !== undefined)
        setWounds(play, member.actor, member.wounds, 0);
      return saveMember(play, member);
    },
  }),

  /** The older and narrower form of `cast.save`. */
  command({
    type: 'foe.save',
    input: z.object({
      foe: foeField,
      asNew: z.boolean().default(false),
      name: nameField,
      settings: settingsField,
      gimmick: gimmickField.nullable().default(null),
    }),
    roles: GM,
    undo: 'saving to the list',
    run(play, { foe: id, asNew, gimmick, ...fields }) {
      const listed = foeOf(play.rules, play.seen, id);
      if (!listed) return NO_SUCH_FOE;
      const old = asMember(listed);
      const gimmicks = storeGimmicks([...(gimmick ? [gimmick] : []), ...old.moreGimmicks]);
      const edited = { ...old, ...fields, ...gimmicks, ...nameOnceTyped(old, fields.name) };
      return (
        (gimmick ? checkStunt(play.rules, gimmick, 'gimmick.dice') : undefined) ??
        saveMember(play, asNew ? copyOf(play, edited) : edited)
      );
    },
  }),

  command({
    type: 'cast.duplicate',
    input: z.object({ member: foeField }),
    roles: GM,
    undo: 'duplicating a member of the cast',
    run(play, { member: id }) {
      const listed = foeOf(play.rules, play.seen, id);
      if (!listed) return { ...NO_SUCH_FOE, field: 'member' };
      const copy = copyOf(play, asMember(listed));
      return saveMember(play, { ...copy, ...freeCastName(play, publicName(copy)) });
    },
  }),

  command({
    type: 'cast.keep',
    input: z.object({ actor: actorField }),
    roles: GM,
    undo: 'saving to the cast',
    run(play, { actor: id }) {
      const { seen } = play;
      const actor = seen.get(Actor, id);
      if (!actor || !seen.get(Token, id)) return NO_SUCH_TOKEN;
      if (memberOf(seen, id)) return refuse(`${actor.name} is in the cast already.`, 'actor');
      if (actor.side === 'party')
        return refuse(`${fullName(actor)} is one of the team, who are kept anyway.`, 'actor');
      const member = { ...memberFrom(play, actor), ...freeCastName(play, actor.name) };
      // Someone with a name of their own becomes the member. One of many is only its pattern.
      const isOneOfMany =
        member.name !== actor.name || fullName(actor) !== actor.name || actor.squad;
      if (isOneOfMany) return saveMember(play, { ...member, unique: member.sheet !== null });
      return saveMember(play, { ...member, actor: id });
    },
  }),

  command({
    type: 'cast.build',
    /** `command` is one that the game's character builder sends, or `character.import`. */
    input: z.object({ command: z.looseObject({ type: z.string().max(64) }) }),
    roles: GM,
    undo: 'saving to the cast',
    run: (play, { command: sent }) => buildInSecret(play, sent),
  }),

  command({
    type: 'foe.forget',
    input: z.object({ foe: foeField }),
    roles: GM,
    undo: 'deleting from the list',
    run: ({ tx }, { foe }) =>
      tx.get(CastMember, foe)
        ? void tx.remove(CastMember, foe)
        : refuse('That is not one that you saved.', 'foe'),
  }),
] as const;

/** A unique member leaves the map with their wounds, their portrait and their sheet as it now is. */
function rememberActor({ tx, truth, rules }: Play, id: ActorId): void {
  const member = memberOf(truth, id);
  if (!member) return;
  const sheet = rules.sheet(truth, id) ?? member.sheet;
  tx.update(CastMember, member.id, {
    actor: null,
    wounds: woundsOf(truth, id),
    image: member.image,
    ...(sheet && { sheet, settings: [], attacks: [], dossier: dossierOf(truth, id) }),
  });
}

/** An edit of a unique member's token is an edit of the member. */
function rememberEdit(
  play: Play,
  id: ActorId,
  name: string | undefined,
  edits: readonly Setting[],
): void {
  const { tx, truth, rules } = play;
  const member = memberOf(truth, id);
  if (!member) return;
  const numbers = member.sheet ? [] : baseOf(rules.foes(truth), member).numbers;
  const settings = numbers.flatMap(({ id: dial }) => {
    const value = settingOf([...member.settings, ...edits], dial);
    return value === undefined ? [] : [{ dial, value }];
  });
  const isRenamed = name !== undefined && name !== publicName(member);
  tx.update(CastMember, member.id, {
    settings,
    ...(isRenamed && freeCastName(play, name)),
  });
}

export const bestiaryFeature = {
  kinds: [CastMember, ActorAttacks],
  commands,
  removeActor: rememberActor,
  editActor: rememberEdit,
  isCopied: ({ truth }, actor) => !memberOf(truth, actor),
  /** A unique member is on their actor's side, and has no actor that is gone. */
  reconcile(play) {
    const { tx, truth } = play;
    removeOrphans(play, ActorAttacks);
    const members = [
      ...play.touched(CastMember).map((id) => truth.get(CastMember, id)),
      ...play.touched(Actor).map((id) => memberOf(truth, id)),
    ];
    for (const member of members) {
      if (!member?.actor) continue;
      const actor = tx.get(Actor, member.actor);
      if (!actor) tx.update(CastMember, member.id, { actor: null });
      else if (actor.side !== member.side) tx.update(CastMember, member.id, { side: actor.side });
    }
  },
} as const satisfies Feature;
