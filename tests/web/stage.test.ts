import { randomUUID } from 'node:crypto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startGame } from '../../src/engine/start.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { beat } from '../../src/games/challenge/table/acting.ts';
import { LocalSession } from '../../src/web/play/local-session.ts';
import { promptOf } from '../../src/web/play/Prompt.tsx';
import { Stage } from '../../src/web/play/stage.ts';

vi.mock('../../src/web/sound/sounds.ts', () => ({ playSound: () => undefined }));
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Two people at one screen, at the moment when the defender's card turns both cards over. */
async function atTheReveal(options = {}) {
  const rules = { itemSwitch: false, allIn: false };
  const referee = startGame(findGame('challenge'), { preset: 'quick', rules, seed: 1 });
  referee.play(referee.legalMoves()[0]);
  const saved = { format: 1, playedAt: 0, record: referee.record(), ...options } as const;
  const stage = new Stage(new LocalSession(randomUUID(), saved), {
    beat,
    hasSecrets: () => true,
  } as never);
  stage.run();
  if (stage.scene.get().curtain !== null) stage.liftCurtain();
  const { view, legalMoves } = stage.scene.get();

  await stage.play([legalMoves[0]]);
  while (stage.scene.get().happening?.event.type !== 'battle')
    await vi.advanceTimersByTimeAsync(50);
  return { stage, defender: view.seat };
}

test('round one screen, a battle is shown with every hand hidden, and then the curtain falls', async () => {
  const { stage } = await atTheReveal();
  expect(stage.scene.get().view.seat).toBeNull();
  await vi.runAllTimersAsync();
  expect(stage.scene.get().curtain).toBe(stage.scene.get().view.toMove);
});

test('with open hands, nothing is hidden for it', async () => {
  const { stage, defender } = await atTheReveal({ openHands: true });
  expect(stage.scene.get().view.seat).toBe(defender);
});

test('the log does not give a battle away while it is acted out', async () => {
  const { stage } = await atTheReveal();
  expect(stage.scene.get().log.join()).not.toMatch(/beat|tied/);
  await vi.runAllTimersAsync();
  expect(stage.scene.get().log.join()).toMatch(/beat|tied/);
});

test('a hand is hidden from the first event of a move that calls on the next player', async () => {
  const referee = startGame(findGame('challenge'), { preset: 'quick', seed: 1 });
  const session = new LocalSession(randomUUID(), {
    format: 1,
    playedAt: 0,
    record: referee.record(),
  });
  const stage = new Stage(session, { beat, hasSecrets: () => true } as never);
  stage.run();
  stage.liftCurtain();
  const { view, legalMoves } = stage.scene.get();

  await stage.play([legalMoves[0]]);
  const acting = stage.scene.get();
  expect(acting.happening?.event.type).toBe('challenged');
  expect(acting.view.seat).toBeNull();
  expect(acting.near).toBe(view.seat);
  expect(promptOf(session, acting).seat).toBe(view.seat);
});
