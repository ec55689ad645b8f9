import { useState } from 'react';
import { SHORTCUTS } from '#app/keyboard/shortcuts.ts';
import { allowSingleKeys, singleKeysAllowed } from '#app/keyboard/single-keys.ts';
import { Switch } from '#app/ui/field.tsx';
import { grouped } from '#app/ui/grouped.ts';
import styles from './board-tools.module.css';

const GROUPS = grouped(Object.values(SHORTCUTS));

export function ShortcutList() {
  const [singleKeys, setSingleKeys] = useState(singleKeysAllowed);
  return (
    <>
      <Switch
        label="Single-key shortcuts"
        hint="Those that are one letter, digit or sign. Speech input can press them by accident."
        value={singleKeys}
        onChange={(allowed) => {
          allowSingleKeys(allowed);
          setSingleKeys(allowed);
        }}
      />
      <div className={styles.shortcuts}>
        {GROUPS.map(([title, shortcuts]) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {shortcuts.map(({ does, shown }) => (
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
    </>
  );
}
