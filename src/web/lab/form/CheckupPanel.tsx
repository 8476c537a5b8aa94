import { Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRulesNames } from '../../house-rules/naming.ts';
import { changesText } from '../../house-rules/rules-text.ts';
import { Button } from '../../parts/Button.tsx';
import { Aside, Panel } from '../../parts/Page.tsx';
import type { Draft } from './draft.ts';
import styles from './form.module.css';

interface CheckupPanelProps {
  readonly draft: Draft;
  readonly onRun: () => void;
}

export function CheckupPanel({ draft: { game, rules }, onRun }: CheckupPanelProps): ReactNode {
  const name = useRulesNames(game)(rules) ?? changesText(game, rules);
  return (
    <Panel title="Is anything wrong?" className={styles.named}>
      <Aside>
        The lab looks over <strong>{name}</strong> for an unfair start, stalemates, dead pieces and
        a trick that always wins, and says what helps.
      </Aside>
      <Button look="primary" onClick={onRun}>
        <Stethoscope /> Check-up
      </Button>
    </Panel>
  );
}
