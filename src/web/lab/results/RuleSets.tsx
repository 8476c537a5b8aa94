import { Play, SlidersHorizontal } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Game } from '../../../engine/game.ts';
import type { Rules } from '../../../engine/options.ts';
import type { Findings, Summary } from '../../../lab/index.ts';
import { roundText } from '../../../lab/wording.ts';
import { tallyFun, type FunTally } from '../../history/tallies.ts';
import { labRoute } from '../../house-rules/rules-link.ts';
import { changesText } from '../../house-rules/rules-text.ts';
import { sameRules } from '../../house-rules/same-rules.ts';
import { useRulesNames } from '../../house-rules/naming.ts';
import { Button, LinkButton } from '../../parts/Button.tsx';
import { Aside, Panel, Row } from '../../parts/Page.tsx';
import { FUN_ANSWERS, listGames, savedGames } from '../../storage/saved-games.ts';
import { useShelf } from '../../storage/shelf.ts';
import { ruleSetsOf } from './rule-sets.ts';
import styles from './RuleSets.module.css';

interface RuleSetsProps {
  readonly findings: Findings;
  readonly onPlay: (rules: Rules) => void;
}

/** Each set of rules, with what the bots found beside what the family thought. */
export function RuleSets({ findings, onPlay }: RuleSetsProps): ReactNode {
  const { game } = findings.trial;
  const nameOf = useRulesNames(game);
  const fun = useFun(game);

  return (
    <Panel title="The bots and you">
      {ruleSetsOf(findings).map(({ role, rules, summary }, place) => {
        const title = [role, nameOf(rules)].filter(Boolean).join(' · ') || 'Your own rules';
        const changes = changesText(game, rules);
        return (
          <article key={place} className={styles.set} aria-label={title}>
            <h3>{title}</h3>
            {findings.kind !== 'sweep' && <Aside>{changes || 'The usual rules'}.</Aside>}
            {summary && <KeyFigures summary={summary} />}
            <FunAnswers tally={fun.find((tally) => sameRules(game, tally.rules, rules))} />
            <Row>
              <Button aria-label={`Play ${title}`} onClick={() => onPlay(rules)}>
                <Play /> Play
              </Button>
              <LinkButton to={labRoute(game, rules)} aria-label={`Change or save ${title}`}>
                <SlidersHorizontal /> Change or save
              </LinkButton>
            </Row>
          </article>
        );
      })}
    </Panel>
  );
}

function useFun(game: Game): FunTally[] {
  const shelved = useShelf(savedGames);
  return useMemo(() => tallyFun(listGames([game], shelved)), [shelved, game]);
}

function KeyFigures({ summary }: { readonly summary: Summary }): ReactNode {
  const { turns, firstMover, draws, limited, games } = summary;
  const figures = {
    'Turns a game': roundText(turns.mean, 'mean'),
    'First mover scores': roundText(firstMover.score, 'score'),
    'No winner': roundText((draws + limited) / games, 'share'),
  };
  return (
    <dl className={styles.figures}>
      {Object.entries(figures).map(([label, text]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

function FunAnswers({ tally }: { readonly tally: FunTally | undefined }): ReactNode {
  return (
    <p className={styles.fun}>
      <strong>Was it fun?</strong>{' '}
      {tally
        ? FUN_ANSWERS.map(({ value, label }) => (
            <span key={value}>
              {label} <b>{tally.answers[value]}</b>{' '}
            </span>
          ))
        : 'You have not said yet.'}
    </p>
  );
}
