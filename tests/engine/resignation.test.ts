import { expect, test } from 'vitest';
import { createRandom } from '../../src/engine/random.ts';
import { contenders, resultAfterResigning } from '../../src/engine/resignation.ts';
import { startGame } from '../../src/engine/start.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { loadMatch } from '../../src/index.ts';
import { variedMove } from '../support/play.ts';

/** The first seeded game that comes to such a point. */
function gameWhere(id, request, isWanted) {
  const random = createRandom(id, 'moves');
  for (let seed = 0; seed < 2000; seed++) {
    const referee = startGame(findGame(id), { ...request, seed });
    while (!referee.result && !isWanted(referee)) referee.play(variedMove(referee, random));
    if (isWanted(referee)) return referee;
  }
  throw new Error('No game came to that point.');
}

const TEAMS = { seats: [{ team: 1 }, { team: 1 }, {}], rules: { life: 1 } };
const THREE = { seats: [{}, {}, {}], rules: { deckSize: 2, spareCards: 0 } };
const twoAreLeft = (referee) => !referee.result && contenders(referee, []).length === 2;

test('when the last rival resigns, a whole team wins, its fallen included', () => {
  const referee = gameWhere('sky-ace', TEAMS, twoAreLeft);
  expect(resultAfterResigning(referee, [2])).toMatchObject({ winners: [0, 1], reason: 'resigned' });
});

test('a team wins without its member who resigned', () => {
  const referee = gameWhere('sky-ace', TEAMS, ({ result }) => result?.winners.length === 2);
  const result = { winners: [1], draw: false, reason: 'last-standing' };
  expect(resultAfterResigning(referee, [0])).toEqual(result);
  expect(resultAfterResigning(referee, [2])).toBeNull();
});

test('a seat that is out of play can resign without ending the game', () => {
  const referee = gameWhere('challenge', THREE, twoAreLeft);
  const out = [0, 1, 2].filter((seat) => !contenders(referee, []).includes(seat));
  expect(resultAfterResigning(referee, out)).toBeNull();
});

test('when a stand-in puts both its rivals out at once, they draw, and the record says why', () => {
  const isSudden = (referee) =>
    referee.result?.draw === false && contenders(referee, [], referee.seq - 1).length === 3;
  const referee = gameWhere('challenge', THREE, isSudden);
  const resigned = referee.result.winners;
  const rivals = [0, 1, 2].filter((seat) => !resigned.includes(seat));
  const result = resultAfterResigning(referee, resigned);
  expect(result).toEqual({ winners: rivals, draw: true, reason: 'resigned' });

  referee.overrule(result, resigned);
  const record = referee.record();
  expect(loadMatch(record).result).toEqual(result);
  expect(() => loadMatch({ ...record, resigned: undefined })).toThrow('a different result');
  expect(() => loadMatch({ ...record, resigned: [0, 1, 2, 3] })).toThrow('says resigned');
});
