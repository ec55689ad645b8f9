import { z } from 'zod';
import { sure } from '../../engine/kind.ts';
import { type Refusal, refuse } from '../../engine/result.ts';
import { isOnMap } from '../../grid/grid.ts';
import { listGimmicks, storeGimmicks } from '../combat/actions/gimmick.ts';
import { foeFrom } from '../combat/bestiary/bestiary.ts';
import { memberFrom } from '../combat/bestiary/building.ts';
import { equip } from '../combat/bestiary/deploy.ts';
import {
  CastMember,
  MOST_IN_THE_CAST,
  memberOf,
  newMember,
  publicName,
} from '../combat/bestiary/member.ts';
import { memberFields } from '../combat/bestiary/member-fields.ts';
import { checkDesign, freeCastName, readSheet, saveMember } from '../combat/bestiary/saving.ts';
import { Actor, newActor, type SquadId } from '../core/actors/actor.ts';
import { Dossier } from '../core/dossiers/dossier.ts';
import { dossierFields, notesField } from '../core/dossiers/feature.ts';
import { UploadedPortrait } from '../core/portraits/portrait.ts';
import type { Play } from '../core/table/system.ts';
import { storedToken } from '../import-limits.ts';
import { storedSource } from '../map/lights/feature.ts';
import { CarriedLight } from '../map/lights/light.ts';
import { Prop } from '../map/props/prop.ts';
import { gridOf, Scene } from '../map/scenes/scene.ts';
import { tokenSettingsField } from '../map/token-settings/feature.ts';
import { TokenSettings } from '../map/tokens/settings.ts';
import { MOST_TOKENS, TOO_MANY_TOKENS, Token, tokensIn } from '../map/tokens/token.ts';
import { type Portable, portable, portableAs, type References } from './portable.ts';

/** How someone looks and fights. Wounds are history, so they stay behind. */
const designField = (to: References) =>
  memberFields.omit({ wounds: true }).extend({ image: to.image.nullable() });

type Design = z.output<ReturnType<typeof designField>>;

const designOf = (member: CastMember) => ({
  ...member,
  name: publicName(member),
  gimmicks: listGimmicks(member),
});

const memberWith = (id: string, { gimmicks, ...design }: Design): CastMember => ({
  ...newMember(id, design.name),
  ...design,
  ...storeGimmicks(gimmicks),
});

export const CAST_KINDS: readonly Portable[] = [
  portableAs({
    kind: CastMember,
    limit: { most: MOST_IN_THE_CAST, of: 'in its cast' },
    exported({ truth, rules }, { id }) {
      const member = sure(truth.get(CastMember, id));
      const portrait = member.actor && truth.get(UploadedPortrait, member.actor);
      // While they are on a map, their sheet is their token's.
      const sheet = member.actor && rules.sheets.forEveryone && rules.sheet(truth, member.actor);
      return designOf({
        ...member,
        image: portrait?.image ?? member.image,
        ...(sheet && { sheet, settings: [], attacks: [] }),
      });
    },
    schema: (to) =>
      designField(to).extend({
        id: to.id(CastMember),
        sheet: z.looseObject({}).nullable(),
        dossier: z.object(dossierFields).default({ description: '', inventory: [] }),
      }),
    add: (play, { id, sheet, dossier, ...design }) =>
      saveMember(play, {
        ...memberWith(id, design),
        sheet,
        dossier,
        ...freeCastName(play, design.name),
      }),
  }),
];

/** A unique member is named by id. Anyone else is described, and is made afresh for the new party. */
const placedField = (to: References) =>
  storedToken.extend({
    id: to.id(Token),
    scene: to.id(Scene),
    hidden: z.boolean(),
    squad: to.group<SquadId>().nullable(),
    member: to.id(CastMember).optional(),
    design: designField(to).optional(),
    sheet: z.looseObject({}).optional(),
  });

function exportPlaced(play: Play, token: Token) {
  const actor = sure(play.tx.get(Actor, token.id));
  if (actor.side === 'party') return undefined;
  const placed = { ...token, squad: actor.squad };
  const member = memberOf(play.truth, actor.id);
  if (member) return { ...placed, member: member.id };
  const like = memberFrom(play, actor);
  // Where only characters have sheets, this is a player's character who has changed sides.
  if (like.sheet && !play.rules.sheets.forEveryone) return undefined;
  const design = designOf({ ...like, unique: false });
  return { ...placed, design, ...(like.sheet && { sheet: like.sheet }) };
}

function addPlaced(
  play: Play,
  { squad, member: memberId, design, sheet, ...token }: z.output<ReturnType<typeof placedField>>,
): Refusal | undefined {
  const { tx, truth, rules } = play;
  const { id, scene, cell } = token;
  const unique = memberId === undefined ? undefined : truth.get(CastMember, memberId);
  const member = unique ?? (design && memberWith(id, design));
  if (!member || member.side === 'party' || (unique && (!unique.unique || unique.actor)))
    return refuse('Each token in the file must be one enemy or bystander.');
  if (!isOnMap(gridOf(truth, scene), { cell, size: 1 }))
    return refuse(`${member.name} is off the map in the file.`);
  if (tx.all(Token).length >= MOST_TOKENS) return TOO_MANY_TOKENS;
  const unfit = checkDesign(play, member);
  if (unfit) return unfit;
  const read = sheet && readSheet(play, sheet);
  if (read && !read.ok) return read;
  tx.put(Actor, newActor(id, publicName(member), member.side, squad));
  equip(play, foeFrom(rules, rules.foes(truth), member), [id]);
  tx.put(Token, token);
  return read && rules.sheets.restore(play, id, read.value);
}

/** The enemies and bystanders on a map, unhurt and as yet unseen. The party stays behind. */
export const PLACED_KINDS: readonly Portable[] = [
  portableAs({
    kind: Token,
    index: tokensIn,
    exported: exportPlaced,
    schema: placedField,
    add: addPlaced,
  }),

  portable({
    kind: TokenSettings,
    schema: (to) =>
      tokenSettingsField
        .extend({ id: to.id(Token) })
        .transform(({ sightFeet = null, nightVisionFeet = null, ...settings }) => ({
          ...settings,
          sightFeet,
          nightVisionFeet,
        })),
  }),

  portable({
    kind: Dossier,
    schema: (to) => z.object({ id: to.id(Token), ...dossierFields, notes: notesField }),
  }),

  portable({
    kind: CarriedLight,
    schema: (to) => storedSource.extend({ id: to.id<Token | Prop>(Token, Prop) }),
  }),
];
