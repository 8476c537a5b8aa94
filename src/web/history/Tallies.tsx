import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { isObject } from '../../engine/input.ts';
import { capitalised } from '../../engine/words.ts';
import type { Playtest } from '../../playtests/playtest.ts';
import { labRoute, rulesToLink } from '../house-rules/rules-link.ts';
import { rulesName } from '../house-rules/rules-text.ts';
import { rulesKey } from '../house-rules/same-rules.ts';
import { handToLab, type TableSeat } from '../house-rules/to-the-lab.ts';
import { IconLink } from '../parts/Button.tsx';
import { Aside, Panel } from '../parts/Page.tsx';
import { FUN_ANSWERS, type ListedGame } from '../storage/saved-games.ts';
import styles from './history.module.css';
import { tallyFun, tallyResults } from './tallies.ts';

interface TallyProps {
  readonly games: readonly ListedGame[];
}

export function Results({ games }: TallyProps): ReactNode {
  const rows = tallyResults(games).map(({ game, level, won, drawn, lost }) => ({
    key: `${game.id} ${level}`,
    heading: `${game.name} · ${capitalised(level)}`,
    counts: [won, drawn, lost],
  }));
  return (
    <Panel title="You against the bots">
      <Counts
        headings={['Game and level', 'Won', 'Drawn', 'Lost']}
        rows={rows}
        ifEmpty="Finish a game against a bot, and it will be counted here."
      />
    </Panel>
  );
}

export function FunAnswers({
  games,
  playtests,
}: TallyProps & { playtests: readonly Playtest[] }): ReactNode {
  const rows = tallyFun(games, playtests).map(({ game, rules, answers, latest }) => ({
    key: rulesKey(game, rules),
    heading: (
      <div className={styles.rules}>
        <Link to={`/new/${game.id}/${rulesToLink(game, rules)}`}>
          {game.name} · {rulesName(game, rules)}
        </Link>
        <IconLink
          to={labRoute(game, rules)}
          label="Test these rules in the lab"
          look="quiet"
          onClick={() => handToLab(game, rules, { seats: latest && seatsOf(latest) })}
        >
          <FlaskConical />
        </IconLink>
      </div>
    ),
    counts: FUN_ANSWERS.map(({ value }) => answers[value]),
  }));
  return (
    <Panel title="Was it fun?">
      <Counts
        headings={['House rules', ...FUN_ANSWERS.map(({ label }) => label)]}
        rows={rows}
        ifEmpty="Answer at the end of a game, and see here which rules you like best."
      />
    </Panel>
  );
}

function seatsOf({ saved, players }: ListedGame): TableSeat[] {
  return [saved.record.seats]
    .flat()
    .filter(isObject)
    .map((seat, place) => {
      const { name: _name, bot: _bot, botFile: _file, ...settings } = seat;
      return { name: '', playedBy: players[place]?.bot ?? 'person', settings };
    });
}

interface CountsProps {
  readonly headings: readonly string[];
  readonly rows: readonly { key: string; heading: ReactNode; counts: number[] }[];
  readonly ifEmpty: string;
}

function Counts({ headings, rows, ifEmpty }: CountsProps): ReactNode {
  if (rows.length === 0) return <Aside>{ifEmpty}</Aside>;
  return (
    <table className={styles.counts}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, heading, counts }) => (
          <tr key={key}>
            <th scope="row">{heading}</th>
            {counts.map((amount, column) => (
              <td key={column}>{amount}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
