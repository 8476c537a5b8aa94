import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { withInventions } from '../../src/engine/invention.ts';
import { createRandom } from '../../src/engine/random.ts';
import { resolveRules } from '../../src/engine/rules.ts';
import { startGame } from '../../src/engine/start.ts';
import { findGame, GAMES } from '../../src/games/catalogue.ts';
import { vocabularyOf } from '../../src/inventions/inventive-game.ts';
import { isInventionText } from '../../src/inventions/moves.ts';
import { randomInventions } from '../../src/inventions/random.ts';
import { rulesFromLink, rulesToLink } from '../../src/web/house-rules/rules-link.ts';
import { rulesName } from '../../src/web/house-rules/rules-text.ts';
import { sameRules } from '../../src/web/house-rules/same-rules.ts';
import { guessOf, offerOf } from '../../src/web/play/inventions/offers.ts';
import { stakesOf } from '../../src/inventions/stakes.ts';
import { standingsIn } from '../../src/web/play/inventions/standing.ts';
import { SHORT_RULES } from '../browser/support/short-games.ts';
import { LUCKY_CHARM, SHRINK_RAY, triadWith } from '../browser/support/inventions.ts';
import { variedMove } from '../support/play.ts';

const triad = findGame('triad');
const plain = resolveRules(triad);
const invented = resolveRules(triad, undefined, {}, triad.inventing!.shipped);

test('a link holds inventions whole, and is short enough for a QR code', () => {
  const link = rulesToLink(triad, invented, 'Ours');
  expect(rulesFromLink(triad, link)).toEqual({ rules: invented, name: 'Ours' });
  expect(link).toMatch(/^[\w.-]{1,800}$/);
});

test('a link that is cut off, or unpacks to too much, is refused', () => {
  const cut = rulesToLink(triad, invented).slice(0, 200);
  expect(() => rulesFromLink(triad, cut)).toThrow('damaged or cut off');
  const swollen = Buffer.from(deflateSync(new Uint8Array(2_000_000).fill(32)));
  expect(() => rulesFromLink(triad, `.${swollen.toString('base64url')}`)).toThrow('too large');
});

test('rules differ, and are named, by their inventions and who has them', () => {
  const [reverse] = triad.inventing!.shipped;
  const forAll = withInventions(plain, [reverse]);
  const forOne = withInventions(plain, [{ ...reverse, heldBy: [{ seat: 1 }] }]);
  expect([plain, forOne].map((other) => sameRules(triad, forAll, other))).toEqual([false, false]);
  expect(sameRules(triad, forAll, structuredClone(forAll))).toBe(true);
  expect(rulesName(triad, forOne)).toBe(`${triad.presets[0].name}, with Reverse (Player 2)`);
});

test('stakes say what is certain, and stop at a coin', () => {
  const stakesOfChoosing = (invention) => {
    const referee = startGame(triad, triadWith([invention]));
    referee.play(referee.legalMoves()[0]);
    return stakesOf(triad, referee.view(0), referee.legalMoves()[0], referee.names);
  };
  expect(stakesOfChoosing({ ...SHRINK_RAY, may: false })).toMatch(/gave Big Pebble 2 less/);
  expect(stakesOfChoosing({ ...LUCKY_CHARM, when: 'placed', may: true })).toBe(
    'A coin is flipped.',
  );
});

test.each(GAMES.map((game) => [game.id, game]))(
  '%s: with random inventions, all that the screen says of them is in words',
  (id, game) => {
    const said: unknown[] = [];
    for (let seed = 0; seed < 4; seed++) {
      const random = createRandom(seed, 'screen');
      const inventions = randomInventions(vocabularyOf(game)!, 4, random);
      const referee = startGame(game, { seed, inventions, rules: SHORT_RULES[id] });
      const { names } = referee;
      while (referee.toMove !== null && referee.seq < 40) {
        const view = referee.view(referee.toMove);
        const guess = guessOf(game, view);
        said.push(...standingsIn(guess, 0, names).flatMap(({ notes }) => notes));
        const moves = referee.legalMoves().filter((move) => isInventionText(view, move));
        for (const move of moves.slice(0, 3)) {
          said.push(offerOf(game, guess, move, names).label);
          said.push(stakesOf(game, view, move, names) ?? 'None');
        }
        referee.play(variedMove(referee, random));
      }
    }
    expect(said.length).toBeGreaterThan(0);
    for (const words of said) expect(words).toMatch(/^[A-Z\d](?!.*(undefined|null|\[object))/);
  },
);
