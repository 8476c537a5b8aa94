import { must, refuse } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';
import { chancesOver, luckOf } from './chances.ts';
import { judgeChoice } from './choices.ts';
import type { BySeat, CostlyChoice, Review, SeatSummary, TurningPoint } from './types.ts';

export type * from './types.ts';

const LEAST_SWING = 0.1;
const MOST_TURNING_POINTS = 4;

/** A review turns every card up, so it waits for the end. */
export function checkFinished(referee: Referee): void {
  if (referee.result) return;
  refuse('bad-record', 'This game is not finished. A review shows every card, so finish it first.');
}

/** `onProgress` hears the share done, from 0 to 1. The same record gives the same review. */
export function reviewGame(referee: Referee, onProgress?: (share: number) => void): Review {
  checkFinished(referee);
  const chances = chancesOver(referee);
  const luck = chances.map((_, seq) => luckOf(referee, seq));

  const choosers: Seat[] = [];
  // A good move that is passed up several times in one turn was only missed once.
  const missed = new Map<string, CostlyChoice>();
  for (let seq = 1; seq <= referee.seq; seq++) {
    const { game, names } = referee;
    const { seat, move } = must(referee.moment(seq).played);
    if (game.legalMoves(referee.moment(seq - 1).state).length > 1) {
      choosers.push(seat);
      const view = referee.view(seat, seq - 1);
      const verdict = judgeChoice(game, view, move, names);
      const occasion = `${seat} ${view.turnNumber} ${verdict?.better.move}`;
      const after = must(chances[seq]?.[seat]);
      const chosen = after - must(luck[seq]?.[seat]);
      const charted = { before: must(chances[seq - 1]?.[seat]), chosen, after };
      if (verdict)
        missed.set(occasion, { seq, seat, move, ...verdict, charted, hidden: null, exact: false });
    }
    onProgress?.(seq / referee.seq);
  }
  const costlyChoices = [...missed.values()].sort((one, other) => other.cost - one.cost);

  const seats = referee.terms.seats.map(({ name }, seat): SeatSummary => {
    const own = costlyChoices.filter((choice) => choice.seat === seat);
    const line = chances.slice(0, Math.max(1, referee.seq)).map((bySeat) => must(bySeat[seat]));
    const luckiness = sum(luck.map((bySeat) => must(bySeat[seat])));
    return {
      name,
      luck: luckiness,
      fortune: fortuneOf(luckiness),
      lowest: Math.min(...line),
      highest: Math.max(...line),
      givenAway: sum(own.map(({ cost }) => cost)),
      choices: choosers.filter((chooser) => chooser === seat).length,
      costlyChoices: own.length,
    };
  });
  return {
    chances,
    exact: chances.map(() => false),
    beforeDeal: must(chances[0]).map((chance, seat) => chance - must(luck[0]?.[seat])),
    whenStopped: null,
    turningPoints: turningPointsOf(referee, chances, luck),
    costlyChoices,
    seats,
  };
}

/** The biggest swings, in order. Set-up has none: it only seems to, while one side is ahead in it. */
function turningPointsOf(referee: Referee, chances: BySeat[], luck: BySeat[]): TurningPoint[] {
  const swings = chances.slice(1).map((now, previous): TurningPoint => {
    const seq = previous + 1;
    const earlier = must(chances[previous]);
    const gains = now.map((chance, seat) => chance - must(earlier[seat]));
    const gain = Math.max(...gains);
    const seat = gains.indexOf(gain);
    const mover = must(referee.moment(seq).played).seat;
    const byPlay = mover === seat ? 'good-move' : 'setback';
    const byLuck = must(luck[seq]?.[seat]) > gain / 2;
    return {
      seq,
      seat,
      mover,
      chosen: must(now[seat]) - must(luck[seq]?.[seat]),
      kind: byLuck ? 'luck' : byPlay,
      exact: false,
      before: must(earlier[seat]),
      after: must(now[seat]),
      cause: byLuck ? 'luck' : 'play',
      log: referee.openLog(seq),
    };
  });

  const sizeOf = ({ before, after }: TurningPoint): number => after - before;
  return swings
    .filter((swing) => sizeOf(swing) >= LEAST_SWING)
    .filter(({ seq }) => referee.view(null, seq - 1).turnNumber > 0)
    .sort((one, other) => sizeOf(other) - sizeOf(one))
    .slice(0, MOST_TURNING_POINTS)
    .sort((one, other) => one.seq - other.seq);
}

function sum(figures: readonly number[]): number {
  return figures.reduce((total, figure) => total + figure, 0);
}

function fortuneOf(luck: number): SeatSummary['fortune'] {
  if (Math.abs(luck) < 0.15) return 'even';
  return luck > 0 ? 'lucky' : 'unlucky';
}
