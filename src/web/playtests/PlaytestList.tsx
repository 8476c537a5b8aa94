import { Pencil, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import { listed } from '../../engine/words.ts';
import { allGames } from '../../games/catalogue.ts';
import type { Playtest } from '../../playtests/playtest.ts';
import { rulesOfPlaytest } from '../../playtests/sets.ts';
import history from '../history/history.module.css';
import { rulesName } from '../house-rules/rules-text.ts';
import { Button, IconButton } from '../parts/Button.tsx';
import { variables } from '../parts/css-variables.ts';
import { Notice } from '../parts/Page.tsx';
import { useAttempts } from '../parts/use-attempts.ts';
import { admitPlaytests, playtestShelf } from '../storage/playtests.ts';
import { transact } from '../storage/transaction.ts';
import { coverOf } from '../tables/index.ts';
import { AddGameDialog } from './AddGameDialog.tsx';
import styles from './playtests.module.css';

const AT_FIRST = 5;
const MORE_AT_A_TIME = 50;
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });
const FUN_WORDS = { yes: 'Fun!', 'so-so': 'So-so', no: 'Not fun' };

interface PlaytestListProps {
  readonly playtests: readonly Playtest[];
  /** Those that are on it can be corrected and deleted. */
  readonly shelved?: ReadonlyMap<string, Playtest>;
}

export function PlaytestList({ playtests, shelved }: PlaytestListProps): ReactNode {
  const [shown, setShown] = useState(AT_FIRST);
  const [correcting, setCorrecting] = useState<Playtest>();
  const [deleted, setDeleted] = useState<readonly Playtest[]>([]);
  const { problem, attempt } = useAttempts();
  const lastDeleted = deleted.at(-1);

  const remove = async ({ id }: Playtest): Promise<void> => {
    const stored = await playtestShelf.remove(id);
    if (stored) setDeleted((all) => [...all, stored]);
  };
  const restore = async (playtest: Playtest): Promise<void> => {
    await transact((transaction) => admitPlaytests(transaction, [playtest]));
    setDeleted((all) => all.filter((other) => other !== playtest));
  };

  const rows = playtests.slice(0, shown).map((playtest) => {
    const game = allGames().find(({ id }) => id === playtest.game);
    const name = game?.name ?? playtest.game;
    const stored = shelved?.get(playtest.id);
    return (
      <li
        key={playtest.id}
        className={history.game}
        style={game && variables({ colour: coverOf(game).colour })}
      >
        <div>
          <strong>
            {name}: {headlineOf(playtest)}
          </strong>
          <small>{factsOf(game, playtest)}</small>
          {playtest.note && <q className={styles.note}>{playtest.note}</q>}
        </div>
        {stored && game && rulesOfPlaytest(game, stored) && (
          <IconButton
            label={`Correct this game of ${name}`}
            look="quiet"
            onClick={() => setCorrecting(stored)}
          >
            <Pencil />
          </IconButton>
        )}
        {stored && (
          <IconButton
            label={`Delete this game of ${name}`}
            look="quiet"
            onClick={() => attempt(remove(stored))}
          >
            <Trash2 />
          </IconButton>
        )}
      </li>
    );
  });

  return (
    <>
      {rows.length > 0 && <ul className={history.games}>{rows}</ul>}
      {playtests.length > shown && (
        <Button onClick={() => setShown(shown + MORE_AT_A_TIME)}>Show more</Button>
      )}
      {problem && <Notice>{problem}</Notice>}
      {lastDeleted && (
        <Button className={history.undo} onClick={() => attempt(restore(lastDeleted))}>
          <Undo2 /> Bring back the deleted game
        </Button>
      )}
      {correcting && (
        <AddGameDialog correcting={correcting} onClose={() => setCorrecting(undefined)} />
      )}
    </>
  );
}

function headlineOf({ players, winners, draw }: Playtest): string {
  if (draw) return 'A draw.';
  return `${listed(winners.map((seat) => players[seat] || `Player ${seat + 1}`))} won!`;
}

function factsOf(game: Game | undefined, playtest: Playtest): string {
  const { players, first, minutes, fun, date } = playtest;
  const rules = game && rulesOfPlaytest(game, playtest);
  const starter = players[first ?? -1];
  const facts = [
    players.every(Boolean) && listed(players),
    starter && `${starter} began`,
    rules && rulesName(game, rules),
    minutes && `${Math.round(minutes)} min`,
    fun && FUN_WORDS[fun],
    date && DAY.format(new Date(date)),
  ];
  return facts.filter(Boolean).join(' · ');
}
