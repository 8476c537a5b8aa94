import { verbOf } from '../../src/engine/moves.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startRandomGame } from '../../src/check/random-terms.ts';

/** Every kind of move is as likely as any other, so that rare ones get played. */
export function variedMove(referee, random) {
  const legal = referee.legalMoves();
  const verb = random.pick([...new Set(legal.map(verbOf))]);
  return random.pick(legal.filter((move) => verbOf(move) === verb));
}

export function playToEnd(referee, seed) {
  const random = createRandom(seed, 'moves');
  while (referee.toMove !== null) referee.play(variedMove(referee, random));
  return referee;
}

/** Finished games under random mixes of options and seats. */
export function sampleGames(game, count, turnLimit) {
  return Array.from({ length: count }, (_, index) => {
    const seed = `${game.id} ${index}`;
    return playToEnd(startRandomGame(game, seed, { turnLimit }), seed);
  });
}

export function seqsOf(referee) {
  return Array.from({ length: referee.seq + 1 }, (_, seq) => seq);
}

export function seatsOf(referee) {
  return referee.terms.seats.map((_, seat) => seat);
}

/** A few of the moments at which somebody had to move, early ones among them. */
export function someQuestions(referee, count, random) {
  const seqs = seqsOf(referee).slice(0, -1);
  return [...new Set([random.pick(seqs.slice(0, 6)), ...random.shuffle(seqs).slice(0, count - 1)])];
}

export function throughJson(data) {
  return JSON.parse(JSON.stringify(data));
}

export function once(make) {
  let made;
  return () => (made ??= make());
}

/** The refusal that `act` throws, or undefined. */
export function thrownBy(act) {
  try {
    act();
    return undefined;
  } catch (error) {
    return error;
  }
}
