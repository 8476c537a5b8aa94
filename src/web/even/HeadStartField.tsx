import { Minus, Plus, Star, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import { headStartOf, type HeadStart } from '../../engine/head-start.ts';
import type { Rules } from '../../engine/options.ts';
import { capitalised, count } from '../../engine/words.ts';
import { IconButton } from '../parts/Button.tsx';
import styles from './even.module.css';
import { starsOf, stepDown, stepUp, type Settings } from './steps.ts';

interface HeadStartFieldProps {
  readonly game: Game;
  readonly rules: Rules;
  readonly settings: Settings;
  /** Null takes it off. */
  readonly onChange: (headStart: HeadStart | null) => void;
}

/** What a seat's head start gives it, or null if it has none. */
export function headStartWords(game: Game, rules: Rules, settings: Settings): string | null {
  const stars = starsOf(settings);
  return stars === 0 ? null : (headStartOf(game, rules, settings)?.words ?? count(stars, 'star'));
}

/** A seat's head start, which can be moved a step or taken off. */
export function HeadStartField({
  game,
  rules,
  settings,
  onChange,
}: HeadStartFieldProps): ReactNode {
  const words = headStartWords(game, rules, settings);
  const more = stepUp(game, rules, settings);
  if (words === null && !more) return null;

  return (
    <div role="group" aria-label="Head start" className={styles.headStart} data-on={words !== null}>
      <strong>
        <Star aria-hidden /> Head start{words !== null && `: ${starsOf(settings)}`}
      </strong>
      <p aria-live="polite">{capitalised(words ?? 'none')}</p>
      <div className={styles.steps}>
        {words !== null && (
          <IconButton label="Take the head start off" look="quiet" onClick={() => onChange(null)}>
            <X />
          </IconButton>
        )}
        <IconButton
          label="A step less"
          disabled={words === null}
          onClick={() => onChange(stepDown(game, rules, settings))}
        >
          <Minus />
        </IconButton>
        <IconButton label="A step more" disabled={!more} onClick={() => more && onChange(more)}>
          <Plus />
        </IconButton>
      </div>
    </div>
  );
}
