import { createMatch } from '../../../src/index.ts';
import { positionOf } from '../../games/sky-ace/support.ts';
import type { Crowded } from '../support/screens.ts';
import fourSeats from './saved/sky-ace-four-seats.json' with { type: 'json' };

const NAMES = ['You', 'Wilhelmina-Josephine', 'Cy', 'Great Uncle Bartholomew', 'Eve', 'Fitz'];
const HEROES = 'captain-america the-whisper slaymaster granite-gran tin-titan frostbite';

/** Six heroes in three teams. You hold eight cards, and can push an enemy each way. */
function surrounded(turn: number) {
  const eight = { hand: ['2S', '4C', '6D', '8H', '10C', '10D', 'QS', 'X1'] };
  const places = [
    { at: '0,0', on: '4H', ...eight },
    { at: '0,-1', on: '6S', ...eight },
    { at: '0,1', on: '10S' },
    { at: '1,1', on: 'X2' },
    { at: '-1,-1', on: 'JD' },
    { at: '7,0', on: '3C' },
  ];
  const heroes = HEROES.split(' ');
  const rules = { life: 8, defence: 'suits', bonusBlocks: true };
  const position = positionOf(
    places.map((place, seat) => ({ ...place, hero: undefined, team: seat && 1 + (seat % 2) })),
    { turn },
  );
  const seats = NAMES.map((name, seat) => ({
    name,
    hero: heroes[seat],
    ...(seat && { bot: 'easy' }),
  }));
  return createMatch({ game: 'sky-ace', seats, rules, position, seed: 1 });
}

function underAttack() {
  const match = surrounded(1);
  match.play('move QS 1,0');
  match.play('attack 0 2S 4C 6D 8H 10C 10D');
  return match.record();
}

/** The last of six is still to be placed, round a line of five. */
function longLine() {
  const match = createMatch({
    game: 'sky-ace',
    seats: NAMES.map((name) => ({ name, stars: 20 })),
    seed: 1,
  });
  for (let placed = 0; placed < 4; placed++) match.play(match.legalMoves().at(-1));
  return match.record();
}

export const FOUR_SEATS = fourSeats;
export const UNDER_ATTACK = underAttack();

export default [
  { name: 'four seats', terms: FOUR_SEATS, hint: true },
  { name: 'surrounded, with eight cards', terms: surrounded(0).record() },
  { name: 'under attack', terms: UNDER_ATTACK },
  { name: 'placing the sixth hero', terms: longLine() },
] satisfies Crowded[];
