import { Play, SlidersHorizontal, Tally5, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Game } from '../../engine/game.ts';
import { resolveRules } from '../../engine/rules.ts';
import { listed } from '../../engine/words.ts';
import { allGames } from '../../games/catalogue.ts';
import { Button, IconButton, LinkButton } from '../parts/Button.tsx';
import { variables } from '../parts/css-variables.ts';
import { Offer } from '../parts/Offer.tsx';
import { Aside, Notice, Page, Panel } from '../parts/Page.tsx';
import { useAttempts } from '../parts/use-attempts.ts';
import { beginScore } from '../setup/new-game.ts';
import { ownSides } from '../setup/own-sides.ts';
import { listScores, scoreShelf, type ListedScore } from '../storage/scores.ts';
import { useShelf } from '../storage/shelf.ts';
import { coverOf } from '../tables/index.ts';
import styles from './ScoresPage.module.css';

async function beginWithOwnToys(game: Game): Promise<string> {
  return beginScore(game, { seats: await ownSides(game, resolveRules(game)) });
}

export default function ScoresPage(): ReactNode {
  const [, navigate] = useLocation();
  const { problem, busy, attempt } = useAttempts();
  const [dropped, setDropped] = useState<ListedScore<Game>>();
  const unfinished = listScores(allGames(), useShelf(scoreShelf));
  const drop = (one: ListedScore<Game>): void =>
    attempt(scoreShelf.remove(one.id).then(() => setDropped(one)));
  const bringBack = ({ id, score }: ListedScore<Game>): void =>
    attempt(scoreShelf.put(id, score).then(() => setDropped(undefined)));

  return (
    <Page title="Keep score">
      {problem && <Notice>{problem}</Notice>}
      {dropped && (
        <Offer text={`The score of ${dropped.game.name} was thrown away.`}>
          <Button onClick={() => bringBack(dropped)}>Bring it back</Button>
        </Offer>
      )}
      {unfinished.length > 0 && (
        <Panel title="Not finished">
          {unfinished.map((one) => (
            <div key={one.id} className={styles.row}>
              <LinkButton to={`/score/${one.id}`}>
                <Play /> {one.game.name}: {listed(one.names)}
              </LinkButton>
              <IconButton
                label={`Throw away the score of ${one.game.name}`}
                onClick={() => drop(one)}
              >
                <Trash2 />
              </IconButton>
            </div>
          ))}
        </Panel>
      )}
      <Panel title="What are you playing?">
        <Aside>
          Play with real cards and toys, and lay the phone between you. It keeps the figures and
          does the sums. To choose names, toys and house rules, set the game up first.
        </Aside>
        {allGames().map((game) => (
          <div key={game.id} className={styles.row}>
            <Button
              large
              className={styles.game}
              style={variables({ colour: coverOf(game).colour })}
              disabled={busy}
              onClick={() => attempt(beginWithOwnToys(game).then(navigate))}
            >
              <Tally5 /> {game.name}
            </Button>
            <LinkButton to={`/new/${game.id}`} aria-label={`Set up ${game.name}`}>
              <SlidersHorizontal /> Set up
            </LinkButton>
          </div>
        ))}
      </Panel>
    </Page>
  );
}
