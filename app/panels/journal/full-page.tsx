import { useRef, useState } from 'react';
import { prefersReducedMotion } from '#app/board/motion.ts';
import { useTimeout } from '#app/ui/react-effects.ts';
import type { Handout } from '#shared/table/story/handouts/handout.ts';
import styles from './full-page.module.css';
import { PageBody } from './page-body.tsx';
import { usePageText } from './use-page-text.ts';

/** The time to read a screenful: some to look at it, and then about 180 words a minute. */
const READING_MS = { screen: 12_000, letter: 55 };
/** How much of a screenful each scroll replaces. The rest keeps the reader's place. */
const STEP = 0.8;

/** A page in large type. It scrolls by itself at a reader's pace, and calls `onRead` at its end. */
export function FullPage({ page, onRead }: { page: Handout; onRead: () => void }) {
  const { text, problem } = usePageText(page.id);
  const body = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(0);
  const [lettersInView, setLettersInView] = useState<number>();

  function measure() {
    if (!body.current) return;
    const { textContent, clientHeight, scrollHeight } = body.current;
    setLettersInView((textContent.length * STEP * clientHeight) / scrollHeight);
  }
  function scrollOn() {
    setLettersInView(undefined);
    if (!body.current) return;
    const { scrollTop, clientHeight, scrollHeight } = body.current;
    if (scrollTop + clientHeight >= scrollHeight - 2) return onRead();
    const behavior = prefersReducedMotion() ? 'instant' : 'smooth';
    body.current.scrollBy({ top: STEP * clientHeight, behavior });
    setScrolls(scrolls + 1);
  }
  // A screenful is measured after its first seconds, when its pictures have loaded.
  useTimeout((text ?? problem) !== null && scrolls, READING_MS.screen, measure);
  useTimeout(lettersInView, (lettersInView ?? 0) * READING_MS.letter, scrollOn);

  return (
    <section aria-label={`Handout: ${page.title}`} className={styles.screen}>
      <article>
        <hgroup role="alert">
          <h2>{page.title}</h2>
        </hgroup>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys must be able to scroll it. */}
        <div ref={body} tabIndex={0}>
          <PageBody {...{ page, text, problem }} />
        </div>
      </article>
    </section>
  );
}
