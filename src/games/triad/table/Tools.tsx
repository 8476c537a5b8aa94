import { BookOpen, Eye } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { inventionsIn } from '../../../engine/invention.ts';
import { triad as game } from '../rules/index.ts';
import type { TriadRules } from '../rules/options.ts';
import { InventionCard, InventionGrid } from '../../../web/inventions/InventionCard.tsx';
import { classes } from '../../../web/parts/classes.ts';
import { Dialog } from '../../../web/parts/Dialog.tsx';
import styles from './Tools.module.css';
import type { Triad } from './use-placing.ts';
import { optionalRuleNotes, PLAIN_RULE } from './words.ts';

interface RulesButtonProps {
  readonly rules: TriadRules;
  readonly className?: string;
}

/** Names the rules in play where there is room, and explains them when tapped. */
export function RulesButton({ rules, className }: RulesButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const optional = optionalRuleNotes(rules);
  const inventions = inventionsIn(rules);

  return (
    <>
      <button
        type="button"
        className={classes(styles.tool, className)}
        onClick={() => setOpen(true)}
      >
        <BookOpen size={16} />
        Rules
        <span className={styles.inPlay}>
          {[...optional, ...inventions].map(({ name }) => name).join(' · ') || PLAIN_RULE.name}
        </span>
      </button>
      {open && (
        <Dialog title="Rules in play" wide={optional.length > 1} onClose={() => setOpen(false)}>
          {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it */}
          <dl tabIndex={0} className={styles.notes}>
            {[PLAIN_RULE, ...optional].map(({ name, text }) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
          {inventions.length > 0 && (
            <InventionGrid>
              {inventions.map((invention) => (
                <InventionCard key={invention.id} game={game} invention={invention} />
              ))}
            </InventionGrid>
          )}
        </Dialog>
      )}
    </>
  );
}

interface PreviewButtonProps {
  readonly triad: Triad;
  readonly className?: string;
}

export function PreviewButton({ triad, className }: PreviewButtonProps): ReactNode {
  const { lookFirst, setLookFirst } = triad.placing;
  const toggle = (): void => {
    setLookFirst(!lookFirst);
    triad.onExplain(
      lookFirst
        ? 'One tap on a cell now places your card.'
        : 'Tap a cell once to see what your card would take, and again to place it.',
    );
  };

  return (
    <button
      type="button"
      className={classes(styles.tool, className)}
      aria-pressed={lookFirst}
      onClick={toggle}
    >
      <Eye size={16} />
      Preview
    </button>
  );
}
