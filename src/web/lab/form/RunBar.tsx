import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { botsText, gamesText } from '../../../lab/wording.ts';
import { changesText } from '../../house-rules/rules-text.ts';
import { useRulesNames } from '../../house-rules/naming.ts';
import { Button } from '../../parts/Button.tsx';
import { Notice, Panel } from '../../parts/Page.tsx';
import { seatsText } from '../seats-text.ts';
import { settingsOf, type Draft } from './draft.ts';
import styles from './form.module.css';
import { settingIn } from './SettingSelect.tsx';

interface RunBarProps {
  readonly draft: Draft;
  readonly problem: string | undefined;
  readonly onRun: () => void;
}

/** Always in view, and says what it would run, since the form is longer than a screen. */
export function RunBar({ draft, problem, onRun }: RunBarProps): ReactNode {
  const { game, kind, seats, games } = draft;
  const nameOf = useRulesNames(game);
  const sides = kind === 'compare' ? [draft.rules, draft.against] : [draft.rules];
  const compared =
    kind === 'compare' ? draft.seatChanges.map(({ option }) => settingIn(draft, option).label) : [];
  const names = sides.map((rules) => nameOf(rules) ?? changesText(game, rules));
  return (
    <div className={styles.bar}>
      {problem && <Notice>{problem}</Notice>}
      <Panel>
        <p>
          <strong>{[[...new Set(names)].join(' against '), ...compared].join('; ')}</strong>
          <small>
            {gamesText(games[kind])} by {botsText(seats.map(({ bot }) => bot))}
            {seatsText(game, settingsOf(draft)).length > 0 && ', with your seats'}
          </small>
        </p>
        <Button look="primary" large onClick={onRun}>
          <FlaskConical /> Run
        </Button>
      </Panel>
    </div>
  );
}
