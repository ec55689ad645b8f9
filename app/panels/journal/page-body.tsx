import { Dices, EyeOff, FileText, MapIcon, UserRound } from 'lucide-react';
import { findAndReplace } from 'mdast-util-find-and-replace';
import { createContext, memo, type ReactNode, use, useCallback, useMemo } from 'react';
import Markdown, { type Components, type Options } from 'react-markdown';
import remarkBreaks from 'remark-breaks';
import remarkGfm from 'remark-gfm';
import { imageUrl } from '#app/connection/images.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { openPage, openTab } from '#app/state/ui-state.ts';
import { goToScene } from '#app/state/use-scene.ts';
import { LOADING } from '#app/ui/progress.tsx';
import { asId } from '#shared/engine/id.ts';
import { sure } from '#shared/engine/kind.ts';
import type { Handout } from '#shared/table/story/handouts/handout.ts';
import { isUpload, passagesOf, withoutSecrets } from '#shared/table/story/handouts/markup.ts';
import {
  escapeReferences,
  isPublic,
  type LinkKind,
  type LinkTarget,
  linkTargets,
  REFERENCE,
  type Reference,
  referenceReader,
} from '#shared/table/story/handouts/references.ts';
import styles from './page-body.module.css';
import { type PageText, usePageText } from './use-page-text.ts';

export const LINK_ICONS: Record<LinkKind, ReactNode> = {
  page: <FileText />,
  scene: <MapIcon />,
  cast: <UserRound />,
};

const ReadReference = createContext<((inside: string) => Reference) | undefined>(undefined);
/** A roll is as private as the words around it, because its label goes into the log. */
const RollsInPrivate = createContext(false);

/** A page that is only read, and fetches its own text. */
export function FetchedPageBody({ page }: { page: Handout }) {
  const { text, problem } = usePageText(page.id);
  return <PageBody {...{ page, text, problem }} />;
}

interface PageBodyProps extends Pick<PageText, 'text' | 'problem'> {
  page: Handout;
  /** Shows the GM what players get. */
  asPlayer?: boolean;
}

export function PageBody({ page, text, problem, asPlayer = false }: PageBodyProps) {
  const isGm = useSeat().viewer.role === 'gm';
  const targets = useViews(
    useCallback((views) => linkTargets(views, isGm, asPlayer), [isGm, asPlayer]),
  );
  const read = useMemo(() => referenceReader(targets), [targets]);
  if (text === undefined) return problem ? <p role="alert">{problem}</p> : LOADING;
  const passages =
    isGm && !asPlayer
      ? passagesOf(text)
      : [{ text: isGm ? withoutSecrets(text) : text, secret: false }];
  return (
    <div className={styles.body}>
      {page.image && <Picture image={page.image} alt={page.title} />}
      <ReadReference value={read}>
        {passages.map(({ text: words, secret }, n) => (
          <RollsInPrivate key={n} value={isGm && (secret || !isPublic(page))}>
            {secret ? <Secret text={words} /> : <Prose text={words} />}
          </RollsInPrivate>
        ))}
      </ReadReference>
    </div>
  );
}

const Secret = ({ text }: { text: string }) => (
  <div role="note" aria-label="Secret" className={styles.secret}>
    <small>
      <EyeOff /> Only the GM sees this
    </small>
    <Prose text={text} />
  </div>
);

/** A remark plugin that turns each `[[…]]` into a `data` element whose value is the inside. */
const remarkReferences = () => (tree: Parameters<typeof findAndReplace>[0]) =>
  findAndReplace(
    tree,
    [
      REFERENCE,
      (_: string, value: string) => ({
        type: 'emphasis',
        children: [],
        data: { hName: 'data', hProperties: { value } },
      }),
    ],
    { ignore: ['link', 'linkReference'] },
  );

const OUTWARD = /^(https?:\/\/|mailto:)/i;
const MARKDOWN_FILE = /\.(md|markdown)(#.*)?$/i;
// A single tilde means “about”, as in “~30 ft”.
const PLUGINS: Options['remarkPlugins'] = [
  [remarkGfm, { singleTilde: false }],
  remarkReferences,
  remarkBreaks,
];

const components: Components = {
  h1: 'h3',
  h2: 'h4',
  h3: 'h5',
  h4: 'h6',
  h5: 'h6',
  // Fetching any other picture would tell its host who is reading.
  img: ({ src, alt = '' }) =>
    typeof src === 'string' && isUpload(src) ? <Picture image={src} alt={alt} /> : alt,
  a({ href = '', children }) {
    if (OUTWARD.test(href))
      return (
        <a href={href} target="_blank" rel="noreferrer">
          {children}
        </a>
      );
    if (!MARKDOWN_FILE.test(href)) return children;
    // Unlike `decodeURIComponent`, this accepts a stray percent sign.
    const path = new URLSearchParams(`path=${href.replace(/[+&]/g, encodeURIComponent)}`).get(
      'path',
    );
    return <Referred inside={`page:${path?.replace(MARKDOWN_FILE, '')}`}>{children}</Referred>;
  },
  table: ({ children }) => (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys must be able to scroll it.
    <table tabIndex={0}>{children}</table>
  ),
  input: ({ checked }) => (checked ? '☑' : '☐'),
  data: ({ value }) => <Referred inside={String(value)} />,
};

/** Markdown, in which HTML stays text and every line break counts. */
const Prose = memo(function Prose({ text }: { text: string }) {
  if (text.trim() === '') return null;
  return (
    <div className={styles.prose}>
      <Markdown components={components} remarkPlugins={PLUGINS}>
        {escapeReferences(text)}
      </Markdown>
    </div>
  );
});

function Picture({ image, alt }: { image: string; alt: string }) {
  const url = imageUrl(useSeat(), image);
  return (
    <a href={url} target="_blank" rel="noreferrer" title="Open at full size">
      <img src={url} alt={alt} />
    </a>
  );
}

/** A link or a roll. A link to something that the reader cannot see is only its words. */
function Referred({ inside, children }: { inside: string; children?: ReactNode }) {
  const { viewer, views } = useSeat();
  const reference = sure(use(ReadReference))(inside);
  const words = children ?? reference.label;
  const plays = viewer.role !== 'spectator';

  function open({ kind, id }: LinkTarget) {
    if (kind === 'page') openPage(asId(id));
    else if (kind === 'scene') goToScene(views, asId(id));
    else openTab('cast', id);
  }

  if (reference.type === 'roll')
    return plays ? <Roll {...reference} /> : `${reference.label} ${reference.formula}`.trim();
  if (reference.type === 'text') return words;
  return (
    <button type="button" className={styles.link} onClick={() => open(reference.target)}>
      {LINK_ICONS[reference.target.kind]}
      {words}
    </button>
  );
}

function Roll({ formula, label }: { formula: string; label: string }) {
  const send = useSend();
  const inPrivate = use(RollsInPrivate);
  const text = `/${inPrivate ? 'gmroll' : 'roll'} ${formula} ${label && `# ${label}`}`.trim();
  const words = label ? `${label} (${formula})` : formula;
  const name = `Roll ${words}${inPrivate ? ' in private' : ''}`;
  return (
    <button
      type="button"
      aria-label={name}
      title={name}
      className={styles.roll}
      onClick={() => void send({ type: 'chat.say', text })}
    >
      <Dices />
      {words}
    </button>
  );
}
