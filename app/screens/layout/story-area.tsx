import type { ComponentProps } from 'react';
import { Deferred, lazyPart } from '#app/ui/deferred.tsx';
import styles from './overlay.module.css';

const Story = lazyPart(async () => (await import('#app/panels/story/story.tsx')).Story);

/** A story scene in its place in the overlay. It downloads when the first one is shown. */
export function StoryArea(props: ComponentProps<typeof Story>) {
  return (
    <div className={styles.story}>
      <Deferred>
        <Story {...props} />
      </Deferred>
    </div>
  );
}
