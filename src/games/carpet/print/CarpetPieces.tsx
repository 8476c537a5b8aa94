import type { ReactNode } from 'react';
import { count } from '../../../engine/words.ts';
import { kitOf, type CarpetRules } from '../rules/index.ts';
import { ItemIcon } from '../table/ItemIcon.tsx';
import { CutOuts, ScaleCheck, type Grid } from '../../../web/print/CutOuts.tsx';
import styles from './CarpetPieces.module.css';
import { floorPower, kindName } from './words.ts';

/** Room for the most items that the rules allow. */
const TOKENS: Grid = { width: 31.5, height: 58, columns: 6, rows: 3 };
const MM_PER_INCH = 25.4;
const INDEX_CARD: Grid = { width: 5 * MM_PER_INCH, height: 3 * MM_PER_INCH, columns: 1, rows: 1 };

interface RulesProps {
  readonly rules: CarpetRules;
}

export function CarpetPieces({ rules }: RulesProps): ReactNode {
  const { kinds } = kitOf(rules);
  return (
    <div className={styles.page}>
      {kinds.length > 0 && (
        <CutOuts grid={TOKENS}>
          {kinds.map((kind, index) => (
            <Token key={index} kind={kind} rules={rules} />
          ))}
        </CutOuts>
      )}
      <div className={styles.foot}>
        <CutOuts grid={INDEX_CARD}>
          <Ruler rules={rules} />
        </CutOuts>
        <div className={styles.help}>
          <h2>Carpet Battle</h2>
          <p>The ruler is an index card, 5 × 3 inches (127 × 76 mm).</p>
          {kinds.length > 0 && (
            <p>
              Cut each token out and fold it on the dashes, so that it stands like a tent. Knock it
              over when it has been used.
            </p>
          )}
        </div>
      </div>
      <ScaleCheck />
    </div>
  );
}

/** Its upper half is upside down, to be the right way up once folded. */
function Token({ kind, rules }: RulesProps & { readonly kind: string }): ReactNode {
  return (
    <div className={styles.token}>
      <div className={styles.back}>
        <ItemIcon id={kind} rules={rules} />
        <strong>{kindName(kind, rules)}</strong>
      </div>
      <div>
        <ItemIcon id={kind} rules={rules} />
        <strong>{kindName(kind, rules)}</strong>
        <p>{floorPower(kind, rules)}</p>
      </div>
    </div>
  );
}

function Ruler({ rules }: RulesProps): ReactNode {
  const { width, height } = INDEX_CARD;
  const [along, across] = [height - 9, width - 9];
  const lengthArrow = `M0 ${along}H${width}m-4 -2l4 2l-4 2M4 ${along - 2}l-4 2l4 2`;
  const widthArrow = `M${across} 0V${height}m-2 -4l2 4l2 -4M${across - 2} 4l2 -4l2 4`;

  return (
    <svg viewBox={`0 0 ${width} ${height}`} className={styles.ruler}>
      <path d={lengthArrow + widthArrow} />
      <text x={across / 2} y="26" className={styles.title}>
        Carpet Battle
      </text>
      <text x={across / 2} y="35">
        {count(rules.actions, 'action point')} a turn. A gun reaches{' '}
        {count(rules.gunRange, 'length')}.
      </text>
      <text x={across / 2} y={along - 3} className={styles.label}>
        One length is one move
      </text>
      <text transform={`translate(${across - 3} ${along / 2}) rotate(-90)`}>
        One width{rules.items.includes('boots') && ', for boots'}
      </text>
    </svg>
  );
}
