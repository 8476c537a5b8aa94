import { describe, expect, test } from 'vitest';
import { defaultExportOf, sparringPlayersOf } from '../../scripts/training.ts';
import { askBot, type OwnBot } from '../../src/bots/own-bot.ts';
import { presetId } from '../../src/engine/options.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';
import { GAMES } from '../../src/games/catalogue.ts';

describe.each(GAMES)('$id', (game) => {
  const players = sparringPlayersOf(game);

  test('at least two players are held out of tuning', () => {
    expect(players.filter((player) => player.isHeldOut).length).toBeGreaterThanOrEqual(2);
  });

  test.each(players)('$name plays every seat legally, under each preset', async ({ path }) => {
    const bot = await defaultExportOf<OwnBot>(path);
    for (const [index, preset] of game.presets.entries()) {
      const seats = Array.from({ length: Math.min(2 + index, game.seats.max) }, () => ({}));
      const terms = { seats, preset: presetId(preset), rules: { turnLimit: 12 }, seed: index };
      const referee = startGame(game, terms);
      const random = createRandom(index, 'bot');
      while (referee.toMove !== null) {
        const move = askBot(game, bot, referee.view(referee.toMove), random);
        referee.play(game.formatMove(referee.moment().state, move));
      }
      expect(referee.result?.winners.length).toBeGreaterThan(0);
    }
  });
});
