import { expect, test } from 'vitest';
import { resolveRules } from '../../src/engine/rules.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { studyOf } from '../../src/lab/index.ts';

const count = (game: string, events: object[], winners: number[] = []) =>
  studyOf(findGame(game)).count(events as never, winners);

test('an all-in pays only when it wins a battle that the card alone would not have', () => {
  const allIn = (base: number, winner: number | null) => ({
    type: 'battle',
    challenger: { seat: 0, total: 60 },
    defender: { seat: 1, base, allIn: 10, elemental: null, total: base + 10 },
    winner,
  });
  const battles = [allIn(40, 0), allIn(50, null), allIn(55, 1), allIn(60, 1), allIn(70, 1)];
  expect(count('challenge', battles)).toMatchObject({
    allIns: 5,
    allInsPaid: 2,
    challengerWins: 1,
    ties: 1,
  });
});

test('a fightback is a wound dealt by the hero who has lost more life', () => {
  const wound = (by: number, lost: number) => ({ type: 'wounded', seat: 1 - by, by, lost });
  const wounds = [wound(0, 2), wound(1, 1), wound(0, 1), wound(1, 2), wound(1, 3)];
  expect(count('sky-ace', wounds, [1])).toMatchObject({
    unevenWounds: 3,
    fightbacks: 2,
    firstBloods: 1,
    firstBloodWins: 0,
  });
});

test("Colosseum's cards are ranked by the hand that was kept, not by a mulligan", () => {
  const draw = (seat: number, cards: string[], cause = 'opening') =>
    ({ type: 'draw', seat, cards, cause }) as never;
  const events = [draw(0, ['2H']), draw(0, ['KS', '7D']), draw(1, ['AC']), draw(1, ['3C'], 'turn')];
  const hands = studyOf(findGame('colosseum')).subjects[0]!.dealt!(
    events,
    2,
    resolveRules(findGame('colosseum')),
  );
  expect(hands.map((hand) => hand.map(({ name }) => name))).toEqual([
    ['King', 'Professor Oak'],
    ['Ace'],
  ]);
});
