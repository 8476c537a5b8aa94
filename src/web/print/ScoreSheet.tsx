import type { ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import { HEADINGS } from '../../playtests/sheet/columns.ts';
import { rulesCellOf } from '../../playtests/sheet/rules-cell.ts';
import { variables } from '../parts/css-variables.ts';
import { coverOf } from '../tables/index.ts';
import sheet from './RuleSheet.module.css';
import styles from './ScoreSheet.module.css';

const GAMES = 10;
/** In letters. Longer rules are written once, above the table. */
const LONGEST_IN_A_CELL = 36;
const LONGEST_ABOVE = 600;

interface ScoreSheetProps {
  readonly game: Game;
  readonly rules: Rules;
  /** What the family calls these rules. */
  readonly name?: string;
}

/** A page to fill in by hand, with the columns that a spreadsheet of playtests has. */
export function ScoreSheet({ game, rules, name }: ScoreSheetProps): ReactNode {
  const pairs = rulesCellOf(game, rules);
  const written = pairs !== undefined && pairs.length <= LONGEST_ABOVE ? pairs : name;
  const fits = written !== undefined && written.length <= LONGEST_IN_A_CELL;
  const filled: Partial<Record<(typeof HEADINGS)[number], ReactNode>> = {
    Game: game.name,
    Rules: fits && written,
    Fun: 'yes · so-so · no',
  };

  return (
    <article className={sheet.sheet} style={variables({ colour: coverOf(game).colour })}>
      <header>
        <h2>{game.name}</h2>
        <p>Score sheet</p>
      </header>
      <div className={styles.body}>
        <p>
          Under First, write who began. Under Winner, write who won, or “draw”. Ring how much fun it
          was. {written && !fits && `For these rules, write “${written}”.`}
        </p>
        <table>
          <thead>
            <tr>
              {HEADINGS.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          {Array.from({ length: GAMES }, (_, place) => (
            <tbody key={place}>
              <tr>
                {HEADINGS.map((heading) => (
                  <td key={heading}>{filled[heading]}</td>
                ))}
              </tr>
              <tr>
                <td colSpan={HEADINGS.length}>Note</td>
              </tr>
            </tbody>
          ))}
        </table>
      </div>
      <footer>
        Afterwards, use Add a game in Your games. Or type these columns into a spreadsheet, and open
        that with Take in results, in the lab.
      </footer>
    </article>
  );
}
