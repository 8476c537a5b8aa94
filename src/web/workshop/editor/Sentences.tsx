import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Invention } from '../../../engine/invention.ts';
import {
  clauseAdditions,
  newClauses,
  withoutClause,
} from '../../../inventions/editing/additions.ts';
import type { Addition } from '../../../inventions/editing/menu.ts';
import { clauseTiles, holderTiles } from '../../../inventions/editing/tiles.ts';
import type { Parsed, ParsedClause } from '../../../inventions/parse.ts';
import type { Path } from '../../../inventions/phrases.ts';
import { IconButton } from '../../parts/Button.tsx';
import { classes } from '../../parts/classes.ts';
import { Aside, Panel } from '../../parts/Page.tsx';
import styles from './Editor.module.css';
import { Tiles } from './Tiles.tsx';

interface SentencesProps {
  readonly parsed: Parsed;
  /** The toy or hero whose power it is, which settles who has it. */
  readonly bearer?: string;
  readonly onOpen: (path: Path) => void;
  readonly onChange: (invention: Invention) => void;
}

/** The rule, large, with all that can be added to it. */
export function Sentences(props: SentencesProps): ReactNode {
  const { parsed, bearer, onOpen } = props;
  const { idle, isPower } = parsed.holder.word;
  return (
    <Panel>
      {bearer === undefined && (
        <div role="group" aria-label="Who has it" className={styles.holder}>
          <h2>Who has it?</h2>
          <Tiles tiles={holderTiles(parsed)} onOpen={onOpen} />
          {isPower && (
            <Aside>They all get it. To give it to just one, start from the toy box.</Aside>
          )}
        </div>
      )}
      <div>
        <h2>What does it do?</h2>
        <Aside>{parsed.clauses.length === 0 ? idle : 'Tap any part to change it.'}</Aside>
      </div>
      {parsed.clauses.map((clause, index) => (
        <Sentence key={index} {...props} clause={clause} label={`Sentence ${index + 1}`} />
      ))}
      <Additions additions={newClauses(parsed)} onOpen={onOpen} />
    </Panel>
  );
}

interface SentenceProps extends SentencesProps {
  readonly clause: ParsedClause;
  readonly label: string;
}

function Sentence({ parsed, clause, label, onOpen, onChange }: SentenceProps): ReactNode {
  const without = withoutClause(parsed, clause);
  return (
    <div role="group" aria-label={label} className={styles.clause}>
      <Tiles tiles={clauseTiles(parsed, clause)} onOpen={onOpen} />
      <Additions additions={clauseAdditions(parsed, clause)} onOpen={onOpen}>
        {without && (
          <IconButton
            label={`Take out ${label.toLowerCase()}`}
            look="quiet"
            className={styles.discard}
            onClick={() => onChange(without)}
          >
            <Trash2 />
          </IconButton>
        )}
      </Additions>
    </div>
  );
}

interface AdditionsProps {
  readonly additions: readonly Addition[];
  readonly onOpen: (path: Path) => void;
  readonly children?: ReactNode;
}

function Additions({ additions, onOpen, children }: AdditionsProps): ReactNode {
  return (
    <div className={styles.additions}>
      {additions.map(({ label, path, isWanted }) => (
        <button
          key={label}
          type="button"
          aria-haspopup="dialog"
          aria-label={`Add: ${label}`}
          className={classes(styles.addition, isWanted && styles.wanted)}
          data-path={path.join('.')}
          onClick={() => onOpen(path)}
        >
          <Plus aria-hidden /> {label}
        </button>
      ))}
      {children}
    </div>
  );
}
