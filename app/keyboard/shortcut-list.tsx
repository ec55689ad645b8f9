import styles from './keyboard.module.css';
import { SHORTCUTS } from './shortcuts.ts';

const ALL = Object.values(SHORTCUTS);
const GROUPS = [...new Set(ALL.map(({ group }) => group))];

export function ShortcutList() {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with nothing else to focus, this lets the keyboard scroll
    <div className={styles.shortcuts} tabIndex={0}>
      {GROUPS.map((title) => (
        <section key={title}>
          <h3>{title}</h3>
          <dl>
            {ALL.filter(({ group }) => group === title).map(({ does, shown }) => (
              <div key={does}>
                <dt>{does}</dt>
                <dd>
                  {shown.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}
