import { isKitGame } from '../kit/definition.ts';
import type { Sample } from './sample.ts';

const ODD_WORDS = ['constructor', '-1', '99'];

/** What a player might try, legal or not: moves from other moments, garbled ones, and any declared. */
export function strayMoves(
  { game, script, random }: Sample,
  state: object,
  count: number,
): string[] {
  const played = script.moves.map(({ move }) => move);
  const words = [...played.flatMap((move) => move.split(' ')), ...ODD_WORDS];
  const garbled = (move: string): string =>
    move.replace(/ \S+/g, (word) => (random.below(2) ? word : ` ${random.pick(words)}`));
  const borrowed = random.shuffle(played).slice(0, count);
  if (!isKitGame(game) || !game.kit.cards) return [...borrowed, ...borrowed.map(garbled)];

  const declared = Array.from({ length: count * 2 }, () => {
    const { code, choices } = random.pick(game.kit.moves);
    const indexes = choices.map(({ kind, size }) =>
      random.below(kind === 'seat' ? script.terms.seats.length : size),
    );
    return game.formatMove(state, code(...(indexes as [number])));
  });
  return [...borrowed, ...borrowed.map(garbled), ...declared];
}
