import { HomebrawlError } from '../../engine/errors.ts';
import { readMove } from '../../engine/moves.ts';
import type { Referee } from '../../engine/referee.ts';
import { quote } from '../../engine/words.ts';
import { isInventionMove } from '../../inventions/moves.ts';
import { isKitGame } from '../../kit/definition.ts';
import { compileLegalMoves } from '../../kit/legal-moves.ts';
import type { GameState } from '../../kit/state.ts';
import type { Check } from '../check.ts';
import { differenceOf } from '../data.ts';
import { fail } from '../fault.ts';
import { unlessRefused } from '../random-terms.ts';
import type { Question, Sample } from '../sample.ts';
import { strayMoves } from '../stray-moves.ts';
import { checkSaying } from './words.ts';

export const moves: Check = {
  claim: 'Legal moves can be typed, and others are refused with a reason.',
  samples: 16,
  inspect(sample) {
    for (const question of sample.questions(8)) checkNotation(sample, question);
    for (const question of sample.questions(2)) checkRefusals(sample, question);
    checkDeclaredMoves(sample);
  },
};

function checkNotation({ game, random, inspection }: Sample, { state }: Question): void {
  for (const move of random.shuffle(game.legalMoves(state)).slice(0, 12)) {
    const text = game.formatMove(state, move);
    const isRead = (typed: string): boolean =>
      unlessRefused(() => readMove(game, state, typed)) === move;
    if (!isRead(text)) fail('broken-promise', `The legal move ${quote(text)} cannot be typed.`);
    if (isRead(` ${text.toUpperCase().replaceAll(' ', ' \t')} `)) continue;
    inspection.doubt('words', 'capitals', `The move ${quote(text)} cannot be typed in capitals.`);
  }
}

function checkRefusals(sample: Sample, { seq, state }: Question): void {
  const live = sample.upTo(seq);
  const inAnyOrder = (move: string): string => move.split(' ').toSorted().join();
  const legal = new Set(live.legalMoves().map(inAnyOrder));
  const before = JSON.stringify([live.record(), live.position()]);

  const strays = strayMoves(sample, state, 12);
  for (const move of [...strays, '', '?dance', `${strays[0]} x y z`]) {
    if (!legal.has(inAnyOrder(move))) checkSaying(sample, 'refusal', refusalIn(live, move));
  }
  if (JSON.stringify([live.record(), live.position()]) === before) return;
  fail(
    'unrepeatable',
    'Refusing a move changed the game. A condition or a sentence may only look.',
  );
}

function refusalIn(referee: Referee, move: string): string {
  try {
    referee.play(move);
  } catch (error) {
    if (error instanceof HomebrawlError) return error.message;
    throw error;
  }
  return fail('broken-promise', `${quote(move)} is not among the legal moves, but was played.`);
}

/** A game may list its moves by hand, for speed. */
function checkDeclaredMoves(sample: Sample): void {
  const { game, inspection } = sample;
  if (!isKitGame(game)) return;
  const declared = compileLegalMoves(game.kit.moves);
  for (const { state } of sample.moments()) {
    const legal = game.legalMoves(state);
    if (legal.some(isInventionMove)) continue;
    if (!differenceOf(legal, declared(state as GameState))) continue;
    const message = 'The legal moves are not those declared, so refusals may give wrong reasons.';
    inspection.doubt('broken-promise', 'declared moves', message);
  }
}
