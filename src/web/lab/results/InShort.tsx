import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Rules } from '../../../engine/options.ts';
import { headingOf, rulesLinesOf, type Findings } from '../../../lab/index.ts';
import { changesText } from '../../house-rules/rules-text.ts';
import { useRulesNames } from '../../house-rules/naming.ts';
import { Button } from '../../parts/Button.tsx';
import { Aside, Panel } from '../../parts/Page.tsx';
import styles from './Results.module.css';
import { ruleSetsOf } from './rule-sets.ts';

interface InShortProps {
  readonly findings: Findings;
  readonly onPlay: (rules: Rules) => void;
}

/** The answer in plain sentences, and the way to try it at the table. */
export function InShort({ findings, onPlay }: InShortProps): ReactNode {
  const { game } = findings.trial;
  const nameOf = useRulesNames(game);
  const sets = ruleSetsOf(findings);
  // A sweep has too many sets of rules to name, and none that stands out to be played.
  const isSweep = findings.kind === 'sweep';
  const played = isSweep
    ? rulesLinesOf(findings)
    : sets.map(
        ({ role = 'Rules', rules }) => `${role}: ${nameOf(rules) ?? changesText(game, rules)}.`,
      );

  return (
    <Panel title="In short">
      <Aside>
        {headingOf(findings)}. {played.join(' ')}
      </Aside>
      <ul className={styles.sentences}>
        {findings.sentences.map((sentence, place) => (
          <li key={place}>{sentence}</li>
        ))}
      </ul>
      {!isSweep && (
        <Button look="primary" large onClick={() => onPlay(must(sets.at(-1)).rules)}>
          <Play /> Play these rules
        </Button>
      )}
    </Panel>
  );
}
