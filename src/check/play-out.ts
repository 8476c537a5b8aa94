import { verbOf } from '../engine/moves.ts';
import type { Random } from '../engine/random.ts';
import { listed, quote } from '../engine/words.ts';
import { fail, Fault } from './fault.ts';
import { varied, type Chooser, type Habit } from './habits.ts';
import { Luck } from './luck.ts';
import type { Sample } from './sample.ts';
import { Walk } from './walk.ts';

/** A turn that takes this many random moves is taken to be endless. */
const LONGEST_TURN = 2000;
/** The turn is read from a view, which is too slow to build after every move. */
const MOVES_BETWEEN_LOOKS = 250;
const LONGEST_GAME = 20_000;

/** Plays to the end, or until `isDone`, and fails if a turn does not end or the limit is passed. */
export function playOut(walk: Walk, habit: Habit, random: Random, isDone?: () => boolean): void {
  const { moves } = walk.script;
  let choose = habit(random);
  let lastTurn: number | undefined;

  while (!walk.isOver && moves.length < LONGEST_GAME && !isDone?.()) {
    walk.play(choose(walk.legalMoves(), walk));
    if (moves.length % MOVES_BETWEEN_LOOKS !== 0) continue;

    const { turnNumber } = walk;
    checkTurnLimit(turnNumber, walk.script.terms.rules.turnLimit as number);
    if (turnNumber === lastTurn) {
      // The habit may be to blame, if it is fond of a move that leaves the turn open.
      choose = varied(random);
      finishTurn(walk, choose);
    }
    lastTurn = turnNumber;
  }
}

export function checkTurnLimit(turnNumber: number, limit: number): void {
  if (turnNumber <= limit) return;
  fail('endless', `The game is still going on turn ${turnNumber}, past its limit of ${limit}.`);
}

function finishTurn(walk: Walk, choose: Chooser, onEndless?: () => void): void {
  const { moves } = walk.script;
  const [turn, begun] = [walk.turnNumber, moves.length];
  for (let made = 1; made <= LONGEST_TURN; made++) {
    if (walk.isOver) return;
    walk.play(choose(walk.legalMoves(), walk));
    if (made % 20 === 0 && walk.turnNumber !== turn) return;
  }

  const verbs = [...new Set(moves.slice(begun).map(({ move }) => quote(verbOf(move))))];
  onEndless?.();
  throw new Fault(
    'endless',
    `${turn === 0 ? 'The set-up' : `Turn ${turn}`} never ends: it was still going after ` +
      `2,000 more moves (${listed(verbs)}). One of them must call game.endTurn(), or end the game.`,
    lastTurnEnds,
  );
}

function lastTurnEnds(sample: Sample): void {
  const { inspection, script, random } = sample;
  const walk = new Walk(inspection, script.terms, { luck: new Luck(random) }, script.opening);
  for (const { move, chance } of script.moves) walk.playText(move, chance);
  finishTurn(walk, varied(random), () => inspection.standAt(script));
}
