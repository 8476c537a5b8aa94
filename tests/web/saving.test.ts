import { afterEach, expect, test, vi } from 'vitest';
import { startGame } from '../../src/engine/start.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { LocalSession } from '../../src/web/play/local-session.ts';
import { savedGames } from '../../src/web/storage/saved-games.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** A game in which one move has been played, and storage has not answered. */
async function midWrite() {
  vi.useFakeTimers();
  const writes = [];
  vi.spyOn(savedGames, 'update').mockImplementation(
    (_id, change) => new Promise((resolve) => writes.push(() => resolve(change(undefined)))),
  );
  const referee = startGame(findGame('triad'), { seed: 1 });
  const session = new LocalSession('id', { format: 1, playedAt: 0, record: referee.record() });
  void session.play(referee.legalMoves()[0], true);
  await vi.advanceTimersByTimeAsync(500);
  const finishWrites = async () => {
    for (const finish of writes) finish();
    await vi.advanceTimersByTimeAsync(0);
  };
  return { session, finishWrites };
}

test('a move is shown only once it is stored', async () => {
  const { session, finishWrites } = await midWrite();
  expect(session.progress.get().seq).toBe(0);
  await finishWrites();
  expect(session.progress.get().seq).toBe(1);
});

test('storage that hangs does not stop the game', async () => {
  const { session } = await midWrite();
  await vi.advanceTimersByTimeAsync(500);
  expect(session.progress.get().seq).toBe(1);
});

test('a move that is taken back while it is being stored is never shown', async () => {
  const { session, finishWrites } = await midWrite();
  const shown = [];
  session.progress.subscribe(() => shown.push(session.progress.get()));
  session.takeBack();
  await finishWrites();
  expect(shown).toEqual([{ seq: 0, era: 1 }]);
});
