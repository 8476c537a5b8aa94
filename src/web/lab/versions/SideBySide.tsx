import { useState, type ReactNode } from 'react';
import type { Game } from '../../../engine/game.ts';
import { count } from '../../../engine/words.ts';
import { wholeText } from '../../../lab/wording.ts';
import { Button } from '../../parts/Button.tsx';
import { variables } from '../../parts/css-variables.ts';
import { Aside } from '../../parts/Page.tsx';
import type { Column } from './columns.ts';
import { figureRows, ruleRows, type ComparedRow } from './compared-rows.ts';
import styles from './SideBySide.module.css';
import type { VersionFigures } from './use-figures.ts';

/** Any other figure is shown at first only if it has clearly moved. */
const MAIN_FIGURES = ['turns', 'firstMover', 'skill', 'comebacks'];

const ARROWS = { higher: '▲', lower: '▼' };

interface SideBySideProps {
  readonly game: Game;
  readonly versions: readonly Column[];
  readonly figures: VersionFigures;
}

/** A column for each version: the rules that differ, and then the figures. */
export function SideBySide({ game, versions, figures }: SideBySideProps): ReactNode {
  const [showAll, setShowAll] = useState(false);
  const evidence = versions.map(figures.of);
  const all = figureRows(evidence.map((one) => one?.figures ?? []));
  const main = all.filter(
    ({ id, cells }) => MAIN_FIGURES.includes(id) || cells.some(({ mark }) => mark),
  );
  const games = {
    label: 'Games played',
    cells: evidence.map((one) => ({ text: wholeText(one?.games ?? 0) })),
  };
  const rules = ruleRows(
    game,
    versions.map((version) => version.rules),
  );

  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it */}
      <div className={styles.scroller} tabIndex={0}>
        <table className={styles.table} style={variables({ columns: versions.length })}>
          <thead>
            <tr>
              <th scope="col">
                <span className="unseen">Rule or figure</span>
              </th>
              {versions.map(({ key, number, title }) => (
                <th key={key} scope="col">
                  {number === undefined ? (
                    <span className={styles.named}>{title}</span>
                  ) : (
                    <>
                      <small>Version</small> {number}
                    </>
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <Rows rows={rules} />
          {all.length > 0 && <Rows rows={[...(showAll ? all : main), games]} />}
        </table>
      </div>
      {all.length > 0 && (
        <Aside>
          Under each figure is its likely range. ▲ and ▼ mark one whose range is wholly above or
          below the first column’s.
        </Aside>
      )}
      {all.length > main.length && (
        <Button onClick={() => setShowAll(!showAll)}>
          {showAll
            ? 'Show fewer figures'
            : `Show ${count(all.length - main.length, 'more figure')}`}
        </Button>
      )}
    </>
  );
}

function Rows({ rows }: { readonly rows: readonly ComparedRow[] }): ReactNode {
  return (
    <tbody>
      {rows.map(({ label, cells }, row) => (
        <tr key={row}>
          <th scope="row">
            <span>{label}</span>
          </th>
          {cells.map(({ text, range, mark }, column) => (
            <td key={column} data-mark={mark}>
              <strong>
                {text}
                {mark && mark !== 'differs' && (
                  <span role="img" aria-label={mark}>
                    {ARROWS[mark]}
                  </span>
                )}
              </strong>{' '}
              {range && <small>{range}</small>}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  );
}
