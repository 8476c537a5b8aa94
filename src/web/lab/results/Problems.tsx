import { Film, Play, Save, Stethoscope, Wrench } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Game } from '../../../engine/game.ts';
import { titleOf, useKnownRules } from '../../house-rules/naming.ts';
import { SaveDialog } from '../../house-rules/SaveDialog.tsx';
import { Button, LinkButton } from '../../parts/Button.tsx';
import { Aside, Panel, Row } from '../../parts/Page.tsx';
import type { KeptProblem, Results } from '../../storage/runs/results.ts';
import type { KeptRun } from '../../storage/runs/shelf.ts';
import { canWatch } from '../runs/kept-games.ts';
import { runRoute } from '../runs/lab-run.ts';
import { rulesIfPlayable, type RulesAndSeats } from '../runs/today.ts';
import type { RunActions } from '../runs/use-run-actions.ts';
import styles from './Problems.module.css';
import resultStyles from './Results.module.css';

interface ProblemsProps {
  readonly game: Game;
  readonly results: Results;
  /** What was checked, unless the game can no longer play it. */
  readonly checked: RulesAndSeats | undefined;
  readonly actions: RunActions;
  readonly id: string;
  readonly run: KeptRun;
}

/** A check-up's findings, worst first. */
export function Problems(props: ProblemsProps): ReactNode {
  const { results, id, run } = props;
  return (
    <div className={resultStyles.charts}>
      {results.problems?.map((problem, place) => (
        <article key={place} aria-label={problem.title}>
          <Panel className={styles.problem}>
            <h2>
              <span className={styles.place}>{place + 1}</span> {problem.title}
            </h2>
            <p>{problem.sentence}</p>
            {canWatch(run, problem.watch) && (
              <LinkButton to={runRoute(id, problem.watch)}>
                <Film /> Watch it happen
              </LinkButton>
            )}
            {problem.cure && <Cure {...props} problem={problem} cure={problem.cure} />}
          </Panel>
        </article>
      ))}
    </div>
  );
}

interface CureProps extends ProblemsProps {
  readonly problem: KeptProblem;
  readonly cure: NonNullable<KeptProblem['cure']>;
}

function Cure({ game, checked, actions, problem, cure }: CureProps): ReactNode {
  const known = useKnownRules(game);
  const [saving, setSaving] = useState(false);
  const rules = rulesIfPlayable(game, cure.rules);
  const cured = rules && checked && { rules, seats: checked.seats };
  const { name, maker, set } = checked ? known(checked.rules) : {};
  const saved = rules && known(rules);

  return (
    <div className={styles.cure}>
      <h3>What helps</h3>
      <p>{cure.sentence}</p>
      {cured && (
        <Row className={styles.actions}>
          <Button
            onClick={() =>
              actions.change(cured, {
                against: checked.rules,
                news: `The rules below have the change, “${cure.change}”. Run compares them with the rules as they were.`,
              })
            }
          >
            <Wrench /> Apply
          </Button>
          <Button onClick={() => actions.play(cured)}>
            <Play /> Play
          </Button>
          <Button onClick={() => actions.checkUp(cured)}>
            <Stethoscope /> Check again
          </Button>
          {!saved?.set && (
            <Button onClick={() => setSaving(true)}>
              <Save /> {set ? 'Save as a version' : 'Save'}
            </Button>
          )}
        </Row>
      )}
      {saved?.set && <Aside>Saved as “{titleOf(saved)}”.</Aside>}
      {saving && cured && (
        <SaveDialog
          game={game}
          draft={{ rules: cured.rules, name, maker, note: `After a check-up. ${problem.title}.` }}
          basedOn={checked.rules}
          onClose={() => setSaving(false)}
        />
      )}
    </div>
  );
}
