// Finds a game in which an invention is about to come up, so that its maker can see it at once.

import { moveFor } from '../bots/levels.ts';
import { must } from '../engine/errors.ts';
import type { Game, Seat } from '../engine/game.ts';
import type { Invention } from '../engine/invention.ts';
import { readMove } from '../engine/moves.ts';
import type { Rules } from '../engine/options.ts';
import { createRandom } from '../engine/random.ts';
import type { GameRecord } from '../engine/record.ts';
import type { Referee } from '../engine/referee.ts';
import type { BotLevel } from '../engine/seats.ts';
import { startGame } from '../engine/start.ts';
import { count, printable, uncapitalised } from '../engine/words.ts';
import { noticing } from '../inventions/notice.ts';
import { rulesBeside } from './beside.ts';
import type { SeatSettings } from './trial.ts';
import { offersChoice } from './usage.ts';

/** JSON, so that it can go to a worker. */
export interface TryOutTerms {
  readonly invention: Invention;
  readonly rules?: Rules;
  /** The first is the person's. Left out, the others are `normal` bots. */
  readonly seats?: readonly SeatSettings[];
  readonly seed: string;
}

export interface TryOut {
  /** An unfinished game with the person to move. Null if the invention never came up. */
  readonly record: GameRecord | null;
  /** The person's move that sets it off, if one is needed. */
  readonly move: string | null;
  /** What to tell the person. */
  readonly message: string;
}

const PERSON: Seat = 0;
/** Good bots reach sensible positions. Random ones are far quicker, and reach rare ones. */
const SEARCHES: readonly { readonly level: BotLevel; readonly moves: number }[] = [
  { level: 'normal', moves: 600 },
  { level: 'random', moves: 8000 },
];
/** The earliest meeting of several is kept, so that most of the game is still to play. */
const FEWEST_GAMES = 6;

/** From the best way to meet an invention to the worst. */
const WAYS = ['offered', 'set-off', 'in-force', 'past'] as const;

const NEWS = {
  offered: 'is yours to use now.',
  'in-force': 'is at work now.',
  past: 'has just acted: see the log.',
};

interface Meeting {
  readonly way: (typeof WAYS)[number];
  readonly referee: Referee;
  /** How many moves come before the person's. */
  readonly seq: number;
}

export function tryOut(game: Game, terms: TryOutTerms): TryOut {
  const { invention, rules } = rulesBeside(game, terms.invention, terms.rules);
  const rivals = Array.from({ length: game.seats.min - 1 }, () => ({ bot: 'normal' }));
  const request = { rules, inventions: [invention], seats: terms.seats ?? [{}, ...rivals] };
  const name = printable(invention.name);
  if (invention.clauses.length === 0) {
    const record = startGame(game, { ...request, seed: terms.seed }).record();
    return { record, move: null, message: `${name} holds from the start.` };
  }

  const isChoice = offersChoice(game, invention);
  const isGood = ({ way }: Meeting): boolean => (isChoice ? way === 'offered' : way !== 'past');
  const isBetter = (one: Meeting, other: Meeting): boolean => {
    if (isGood(one) && isGood(other)) return one.seq < other.seq;
    return isGood(one) || (!isGood(other) && rankOf(one) < rankOf(other));
  };
  let best: Meeting | undefined;
  let games = 0;
  for (const { level, moves } of SEARCHES) {
    for (let played = 0; played < moves;) {
      const before = best && isGood(best) ? best.seq : Infinity;
      if (before < Infinity && games >= FEWEST_GAMES) break;
      const seed = `${terms.seed}/${games++}`;
      const start = (): Referee => startGame(game, { ...request, seed });
      const referee = watch(start, { id: invention.id, isChoice, level, before }, (meeting) => {
        if (!best || isBetter(meeting, best)) best = meeting;
        return isGood(meeting);
      });
      played += referee.seq + 1;
    }
    if (best && isGood(best)) break;
  }
  if (best) return cutAt(best, name);
  const message = `${name} never came up in ${count(games, 'game')}. Try an easier condition or cost.`;
  return { record: null, move: null, message };
}

function rankOf({ way }: Meeting): number {
  return WAYS.indexOf(way);
}

interface Watching {
  readonly id: string;
  readonly isChoice: boolean;
  readonly level: BotLevel;
  /** A meeting after this many moves is of no use. */
  readonly before: number;
}

/** Bots play one game, until it ends or `isEnough` says so. */
function watch(
  start: () => Referee,
  { id, isChoice, level, before }: Watching,
  isEnough: (meeting: Meeting) => boolean,
): Referee {
  const heard = new Set<'offered' | 'used'>();
  const listen = <V>(work: () => V): V => {
    heard.clear();
    return noticing((heardOf, what) => heardOf === id && heard.add(what), work);
  };
  const referee = listen(start);
  const { game } = referee;
  const random = createRandom(referee.terms.seed, 'bots');
  const isFromStart = heard.has('used');
  let hasActed = false;

  for (let seat = referee.toMove; seat !== null && referee.seq < before; seat = referee.toMove) {
    const { seq } = referee;
    const meets = (way: Meeting['way']): boolean =>
      seat === PERSON && isEnough({ way, referee, seq });
    const view = referee.view(seat);
    listen(() => game.legalMoves(referee.moment().state));
    const isOpen = isChoice && heard.has('offered');
    if ((isOpen || view.invented?.question?.invention === id) && meets('offered')) break;
    if ((isFromStart || heard.has('used')) && meets('in-force')) break;
    if (hasActed && meets('past')) break;
    if (seat === PERSON) hasActed = false;

    const move = moveFor(game, level, view, random);
    listen(() => referee.play(move));
    if (heard.has('used') && meets('set-off')) break;
    hasActed ||= heard.has('used');
  }
  return referee;
}

function cutAt({ way, referee, seq }: Meeting, name: string): TryOut {
  const { game, names } = referee;
  const before = referee.clone();
  before.rewind(seq);
  const record = before.record();
  if (way !== 'set-off') return { record, move: null, message: `${name} ${NEWS[way]}` };

  const { played, chance } = referee.moment(seq + 1);
  const { move } = must(played);
  const { state } = before.moment();
  const order = game.moveInWords(before.view(PERSON), readMove(game, state, move), names);
  // The person's game will have luck of its own.
  const aim = chance.length > 0 ? `To give ${name} its chance` : `To see ${name} act`;
  return { record, move, message: `${aim}, ${uncapitalised(order)}.` };
}
