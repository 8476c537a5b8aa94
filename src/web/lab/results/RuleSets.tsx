import { Play, Save, SlidersHorizontal, History } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Game } from '../../../engine/game.ts';
import { tallyFun, type FunTally } from '../../history/tallies.ts';
import { originSlot, useKnownRules, useRulesNames } from '../../house-rules/naming.ts';
import { versionsRoute } from '../../house-rules/rules-link.ts';
import { changesText } from '../../house-rules/rules-text.ts';
import { sameRules } from '../../house-rules/same-rules.ts';
import { SaveDialog } from '../../house-rules/SaveDialog.tsx';
import { Button, LinkButton } from '../../parts/Button.tsx';
import { Aside, Panel, Row } from '../../parts/Page.tsx';
import { FunLine } from '../../playtests/Comparison.tsx';
import { setsUnder, usePeoplesSets } from '../../playtests/people.ts';
import type { Results } from '../../storage/runs/results.ts';
import { listGames, savedGames } from '../../storage/saved-games.ts';
import { useShelf } from '../../storage/shelf.ts';
import { PeopleUnder } from '../people/PeopleUnder.tsx';
import type { RuleSet } from '../runs/today.ts';
import type { RunActions } from '../runs/use-run-actions.ts';
import { seatsText } from '../seats-text.ts';
import styles from './RuleSets.module.css';

interface RuleSetsProps {
  readonly game: Game;
  readonly kind: string;
  readonly sets: readonly RuleSet[];
  readonly results: Results;
  readonly actions: RunActions;
}

/** Each set of rules, with what the bots found beside how it went for people. */
export function RuleSets({ game, kind, sets, results, actions }: RuleSetsProps): ReactNode {
  const nameOf = useRulesNames(game);
  const known = useKnownRules(game);
  const fun = useFunAgainstBots(game);
  const people = usePeoplesSets(game);
  const [saving, setSaving] = useState<RuleSet>();
  const origin = originSlot(game).get();
  if (sets.length === 0) return null;

  return (
    <Panel title="People beside bots">
      {sets.map((set) => {
        const { arm, role, rules, seats, figures } = set;
        const seated = seatsText(game, seats);
        // Seats with settings of their own are no preset.
        const name = role && seated.length > 0 ? undefined : nameOf(rules);
        const names = new Set([role, name].filter(Boolean));
        const title = [...names].join(' · ') || 'Your own rules';
        const changes = changesText(game, rules);
        const saved = known(rules).set;
        const played = setsUnder(people, rules);
        const { answers } = fun.find((tally) => sameRules(game, tally.rules, rules)) ?? {};
        return (
          <article key={arm} className={styles.set} aria-label={title}>
            <h3>{title}</h3>
            {kind !== 'sweep' && (
              <Aside>
                {[changes && `${changes}.`, ...seated].filter(Boolean).join(' ') ||
                  'The usual rules.'}
              </Aside>
            )}
            <PeopleUnder
              sets={played}
              bots={{ figures, seats, games: results.games, bots: results.trial.bots }}
            />
            {answers && <FunLine label="Fun against bots?" answers={answers} />}
            {played.length === 0 && <Aside>No games between people yet.</Aside>}
            <Row className={styles.actions}>
              <Button aria-label={`Play ${title}`} onClick={() => actions.play(set)}>
                <Play /> Play
              </Button>
              <Button aria-label={`Change ${title}`} onClick={() => actions.change(set)}>
                <SlidersHorizontal /> Change
              </Button>
              {saved && (
                <LinkButton to={versionsRoute(saved.id)} aria-label={`Versions of ${title}`}>
                  <History /> Versions
                </LinkButton>
              )}
              {!saved && changes !== '' && (
                <Button aria-label={`Save ${title}`} onClick={() => setSaving(set)}>
                  <Save /> Save
                </Button>
              )}
            </Row>
          </article>
        );
      })}
      {saving && (
        <SaveDialog
          game={game}
          draft={{ rules: saving.rules, name: origin?.name, maker: origin?.maker }}
          basedOn={origin?.rules}
          onClose={() => setSaving(undefined)}
        />
      )}
    </Panel>
  );
}

/** The answers from games against bots, which are no part of people's figures. */
function useFunAgainstBots(game: Game): FunTally[] {
  const shelved = useShelf(savedGames);
  return useMemo(() => {
    const games = listGames([game], shelved);
    return tallyFun(games.filter(({ players }) => players.some(({ bot }) => bot)));
  }, [shelved, game]);
}
