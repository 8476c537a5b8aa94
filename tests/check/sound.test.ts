import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkGame } from '../../src/check/index.ts';
import * as smallGames from '../kit/small-games.ts';
import { SOUND } from './sound.ts';
import { check, DUEL, edited } from './support.ts';

const EFFORT = 0.1;

test.each(Object.entries(SOUND))('a game passes: %s', (_, text) => {
  expect(check(text, EFFORT).fault).toBeNull();
});

test.each(['ripples', 'magpies', 'wobble'])('%s passes, with no advice', (name) => {
  const text = readFileSync(`examples/${name}.ts`, 'utf8');
  expect(check(text, EFFORT)).toMatchObject({ fault: null, advice: [] });
});

test.each(Object.values(smallGames))('$id passes, with no advice', (game) => {
  expect(checkGame(game, { seed: 'check', effort: EFFORT })).toMatchObject({
    fault: null,
    advice: [],
  });
});

test('what may be meant, or does little harm, is only advice', () => {
  const text = edited(
    DUEL,
    ['hand: hand(),', "hand: hand(), pets: hand({ seenBy: 'everybody' }),"],
    [
      'game.draw(game.deck, game.me.hand);',
      'game.deck.slice(-1).forEach((top) => game.move(top, game.deck, game.me.hand));',
    ],
    ['options: {', "options: { fog: toggleOption('Fog', false, { help: 'Fog.' }),"],
    [
      'rest: move',
      "fly: move.require(() => false, 'No').does('Fly.', (game) => game.rules.fog),\nrest: move",
    ],
    [
      'game.ask(',
      "game.say(game.me.hand.some((card) => card.size > 4) ? 'Grr.' : 'Eek.');\ngame.ask(",
    ],
  );
  expect(check(text, EFFORT)).toMatchObject({
    fault: null,
    advice: [
      expect.stringContaining('The move "fly" was never played'),
      expect.stringContaining('"deck" is dealt from one end'),
      expect.stringContaining('learns something of a secret from "attack'),
      expect.stringContaining('Everybody sees each player\'s "pets"'),
      'A refusal should end with a full stop: "No"',
      expect.stringContaining('"fog" is read only by code that none of'),
    ],
  });
});
