import { useCallback, useEffect, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { NudgeOffer } from '../even/NudgeOffer.tsx';
import type { Settings } from '../even/steps.ts';
import { settingsOf } from '../history/together.ts';
import { LessonOffer } from '../lessons/LessonOffer.tsx';
import { Loading } from '../parts/Loading.tsx';
import { usePromise } from '../parts/use-promise.ts';
import { EndingChoices, SaveButton } from '../play/EndingChoices.tsx';
import { GameScreen } from '../play/GameScreen.tsx';
import { LocalSession } from '../play/local-session.ts';
import { LocalPlayForm } from '../setup/LocalPlayForm.tsx';
import { beginGame } from '../setup/new-game.ts';
import { findSavedGame } from '../storage/saved-games.ts';
import { useSignal } from '../storage/signal.ts';
import { loadTable } from '../tables/index.ts';
import type { WebTable } from '../tables/table.ts';
import { readToyBox, withCurrentToys } from '../toys/setup/current.ts';

export default function PlayPage({ id }: { readonly id: string }): ReactNode {
  const { value, problem } = usePromise(
    useCallback(async () => {
      const session = new LocalSession(id, await findSavedGame(id));
      return { session, table: await loadTable(session.game) };
    }, [id]),
  );
  return value ? <LocalGame id={id} {...value} /> : <Loading problem={problem} />;
}

interface LocalGameProps {
  readonly id: string;
  readonly session: LocalSession;
  readonly table: WebTable;
}

function LocalGame({ id, session, table }: LocalGameProps): ReactNode {
  const [, navigate] = useLocation();
  useEffect(() => session.run(), [session]);
  const saved = useSignal(session.saved);
  const awaitedThrow = useSignal(session.awaitedThrow);
  const botTrouble = useSignal(session.botTrouble);

  const { game, referee } = session;
  const { rules, seats: players, position } = referee.terms;
  const rematch = async (settings: readonly Settings[]): Promise<void> => {
    const seats = players.map(({ name, bot, botFile }, seat) => ({
      ...settings[seat],
      name,
      bot,
      botFile,
    }));
    // A set position holds its own toys. If storage cannot be read, the old ones must do.
    const box = position === undefined && (await readToyBox().catch(() => undefined));
    const current = box ? withCurrentToys(box, game, rules, seats) : seats;
    navigate(await beginGame(game, { rules, seats: current, position }, saved));
  };

  const company = { game, rules, players, seats: players.map(settingsOf) };
  const ending = (
    <EndingChoices
      id={id}
      saved={saved}
      onFun={(fun) => session.save({ fun })}
      onRematch={() => void rematch(company.seats)}
    >
      <NudgeOffer {...{ company, id, saved }} onRematch={(seats) => void rematch(seats)} />
    </EndingChoices>
  );

  const localPlay = (
    <LocalPlayForm
      game={game}
      table={table}
      rules={referee.view(null, 0).rules}
      people={session.ownSeats.length}
      options={saved}
      onChange={(changes) => session.save(changes)}
    />
  );

  return (
    <GameScreen
      session={session}
      table={table}
      hintsAllowed
      banner={table.lesson && <LessonOffer session={session} />}
      trouble={botTrouble}
      awaitedThrow={awaitedThrow}
      menu={<SaveButton id={id} saved={saved} />}
      settings={localPlay}
      ending={ending}
    />
  );
}
