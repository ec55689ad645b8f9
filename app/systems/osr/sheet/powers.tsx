import { Dices } from 'lucide-react';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { Button } from '#app/ui/button.tsx';
import { formulaOf } from '#shared/dice/pool.ts';
import { usesOf } from '#shared/systems/osr/abilities/uses.ts';
import { ABILITY_LIST } from '#shared/systems/osr/rangers/catalogue.ts';
import type { Ranger } from '#shared/systems/osr/rangers/ranger.ts';
import { abilityRoll } from '#shared/systems/osr/rangers/rolls.ts';
import styles from './sheet.module.css';

export function Powers({ ranger, mine }: { ranger: Ranger; mine: boolean }) {
  const send = useSend();
  const uses = useViews((views) =>
    ranger.abilities.map((ability) => usesOf(views, { ranger, ability })),
  );
  return (
    <section>
      <h3>Powers</h3>
      <ul className={styles.rows}>
        {[...ranger.abilities.entries()].map(([nth, ability]) => (
          <li key={nth}>
            <p>
              <b>{ability.name}</b>
              <small>{ability.text || ABILITY_LIST[ability.type].about}</small>
              <small>
                {uses[nth] ? `${uses[nth].left} of ${uses[nth].most} left today` : 'No daily limit'}
              </small>
            </p>
            <Button
              size="small"
              icon={<Dices />}
              reason={mine ? null : 'Only their player or the GM can roll this.'}
              onClick={() => void send({ type: 'ability.roll', actor: ranger.id, ability: nth })}
            >
              <span className="visually-hidden">Roll {ability.name}: </span>
              {formulaOf(abilityRoll(ranger, ability))}
            </Button>
          </li>
        ))}
        <li>
          <p>
            <b>{ranger.weapon}</b>
            <small>Ranger Weapon: 1d10 + STR while morphed, for three rounds a fight.</small>
          </p>
        </li>
      </ul>
    </section>
  );
}
