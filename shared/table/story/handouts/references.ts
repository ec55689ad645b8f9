import type { Views } from '../../../engine/kind.ts';
import { CastMember } from '../../combat/bestiary/member.ts';
import { Scene } from '../../map/scenes/scene.ts';
import { Handout, isPrivate } from './handout.ts';
import { searchKey } from './markup.ts';

export const LINK_KINDS = ['page', 'scene', 'cast'] as const;
export type LinkKind = (typeof LINK_KINDS)[number];

export interface LinkTarget {
  readonly kind: LinkKind;
  readonly id: string;
  readonly name: string;
}

/** What `[[…]]` stands for to one reader. */
export type Reference = { readonly label: string } & (
  | { readonly type: 'link'; readonly target: LinkTarget }
  | { readonly type: 'roll'; readonly formula: string }
  | { readonly type: 'text' }
);

/** Whether every player can read a page. */
export const isPublic = ({ shown, editors }: Handout): boolean =>
  shown?.seats === null || editors === 'players';

/** All that a seat can link to. With `asPlayer`, only the pages that some player can read. */
export function linkTargets(views: Views, isGm: boolean, asPlayer = false): LinkTarget[] {
  const pages = views
    .all(Handout)
    .filter((page) => !asPlayer || !isPrivate(page))
    .map(({ id, title }): LinkTarget => ({ kind: 'page', id, name: title }));
  if (!isGm || asPlayer) return pages;
  return [
    ...pages,
    ...views.all(Scene).map(({ id, name }): LinkTarget => ({ kind: 'scene', id, name })),
    ...views.all(CastMember).map(({ id, name }): LinkTarget => ({ kind: 'cast', id, name })),
  ];
}

/** It names the target by id, so that it survives a renaming. */
export const linkTo = ({ kind, id }: Omit<LinkTarget, 'name'>, label: string): string =>
  `[[${kind}:${id}|${label.replace(/[[\]|\s]+/g, ' ').trim()}]]`;

const PREFIX = new RegExp(`^(${LINK_KINDS.join('|')})\\s*:\\s*`, 'i');
const DICE = /(?<!\p{L})\d*d(\d|%|f\b)/iu;

/** Gives a function that reads the inside of `[[…]]`. A name without a kind tries each kind in turn. */
export function referenceReader(targets: readonly LinkTarget[]): (inside: string) => Reference {
  const byKey = new Map<string, LinkTarget>();
  for (const target of targets.toReversed())
    for (const key of [target.id, searchKey(target.name)])
      byKey.set(`${target.kind}:${key}`, target);

  return (inside) => {
    // In a table, other notebooks put a backslash before the bar.
    const [address = '', given = ''] = inside.split(/\\?\|/).map((part) => part.trim());
    const prefix = PREFIX.exec(address)?.[1]?.toLowerCase();
    const name = address.replace(PREFIX, '');
    // Other notebooks write a link as `Folder/Title#Heading`.
    const keys = [name, searchKey(name), searchKey(name.replace(/^.*\/|#.*$/g, ''))];
    const target = (prefix ? [prefix] : LINK_KINDS)
      .flatMap((kind) => keys.flatMap((key) => byKey.get(`${kind}:${key}`) ?? []))
      .at(0);
    if (target) return { type: 'link', target, label: given || target.name };
    if (!prefix && DICE.test(address)) return { type: 'roll', formula: address, label: given };
    return { type: 'text', label: given || name };
  };
}

export const REFERENCE = /\[\[([^[\]\n]{1,200})\]\]/g;
/** Its group is the inside of a reference, and is empty for code. */
export const CODE_OR_REFERENCE = new RegExp(
  `\`\`\`[^]*?\`\`\`|\`[^\`\\n]*\`|${REFERENCE.source}`,
  'g',
);

/** Keeps Markdown from reading the marks inside a reference, such as the `*` of `[[2d6*10]]`. */
export const escapeReferences = (text: string): string =>
  text.replace(CODE_OR_REFERENCE, (found, inside?: string) =>
    inside === undefined ? found : found.replace(/\\?([*_<|~[\]])/g, '\\$1'),
  );
