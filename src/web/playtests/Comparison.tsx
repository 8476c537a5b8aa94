import type { ReactNode } from 'react';
import { gamesText } from '../../lab/wording.ts';
import {
  botOutcomesOf,
  comparedRows,
  peopleFiguresOf,
  verdictOf,
} from '../../playtests/figures.ts';
import type { Cell } from '../../playtests/figures.ts';
import type { Fun } from '../../playtests/playtest.ts';
import { sidesText, type PlaytestSet } from '../../playtests/sets.ts';
import type { KeptFigure } from '../storage/runs/results.ts';
import { FUN_ANSWERS } from '../storage/saved-games.ts';
import styles from './playtests.module.css';

export interface BotFigures {
  readonly figures: readonly KeptFigure[];
  readonly games: number;
}

interface ComparisonProps {
  readonly set: PlaytestSet;
  readonly bots: BotFigures | undefined;
}

/** People's games under one set of rules, beside the bots'. */
export function Comparison({ set, bots }: ComparisonProps): ReactNode {
  const people = peopleFiguresOf(set.playtests);
  const outcomes = bots && botOutcomesOf(bots.figures, bots.games);
  const turns = bots?.figures.find(({ id }) => id === 'turns')?.value;
  const { verdict, sentence } = verdictOf(people, outcomes);

  return (
    <>
      <table className={styles.compared}>
        <caption>
          {gamesText(people.games)} between people · {sidesText(set)}
        </caption>
        <thead>
          <tr>
            <th scope="col">Figure</th>
            <th scope="col">People</th>
            <th scope="col">Bots</th>
          </tr>
        </thead>
        <tbody>
          {comparedRows(people, outcomes, turns).map((row) => (
            <tr key={row.label}>
              <th scope="row">{row.label}</th>
              <Figure cell={row.people} />
              <Figure cell={row.bots} />
            </tr>
          ))}
        </tbody>
      </table>
      <p className={styles.verdict} data-verdict={verdict}>
        {sentence}
      </p>
      <FunLine label="Was it fun?" answers={people.fun} />
    </>
  );
}

function Figure({ cell: [figure, detail] }: { readonly cell: Cell }): ReactNode {
  return (
    <td>
      <b>{figure}</b> {detail && <small>{detail}</small>}
    </td>
  );
}

interface FunLineProps {
  readonly label: string;
  readonly answers: Readonly<Record<Fun, number>>;
}

export function FunLine({ label, answers }: FunLineProps): ReactNode {
  return (
    <p className={styles.fun}>
      <strong>{label}</strong>{' '}
      {Object.values(answers).some(Boolean)
        ? FUN_ANSWERS.map((answer) => (
            <span key={answer.value}>
              {answer.label} <b>{answers[answer.value]}</b>{' '}
            </span>
          ))
        : 'Nobody has said yet.'}
    </p>
  );
}
