import { chooseMove } from '../../src/bots/levels.ts';
import type { Playbook } from '../../src/bots/playbook.ts';
import { playbookOf } from '../../src/bots/playbooks.ts';
import { playOut } from '../../src/bots/self-play.ts';
import { RandomChance } from '../../src/engine/chance.ts';
import { must } from '../../src/engine/errors.ts';
import { createRandom, type Random } from '../../src/engine/random.ts';
import { BOT_LEVELS, type BotLevel } from '../../src/engine/seats.ts';
import { startGame } from '../../src/engine/start.ts';
import { cpuSeconds, spreadOf } from '../measure.ts';
import { figure, milliseconds, printTable, verdict } from '../report.ts';
import type { Section } from '../section.ts';

const SAMPLE_GAMES = 40;
const SHARE_OF_SECONDS = { random: 0.3, gentle: 0.7, easy: 0.7, normal: 1, hard: 13 };
const WARM_UP_SHARE = 0.1;

const NORMAL_MEAN = 0.0002;
const HARD_P99 = 1;
const HARD_TURN_MEAN = 3;

export const thinking: Section = {
  id: 'thinking',
  title: 'Thinking time: CPU time from a view to a move, in turns drawn from games between bots',
  run({ games, seconds }) {
    for (const game of games) {
      const playbook = playbookOf(game);
      const starts = turnStarts(playbook);
      const rows = BOT_LEVELS.flatMap((level) => {
        const allowed = seconds * SHARE_OF_SECONDS[level];
        timeTurns(playbook, level, starts, allowed * WARM_UP_SHARE);
        return rowsOf(level, timeTurns(playbook, level, starts, allowed));
      });
      printTable([game.name.padEnd(14), 'timed', 'median', 'mean', '99th', 'target'], rows);
      console.log();
    }
  },
};

interface Timings {
  readonly moves: number[];
  /** All the moves that the seat on turn made in one turn. */
  readonly turns: number[];
}

/** The start of every turn, and every move of set-up, in some games between `normal` bots. */
function turnStarts(playbook: Playbook): object[] {
  const { game } = playbook;
  const starts: object[] = [];
  for (let seed = 0; seed < SAMPLE_GAMES; seed++) {
    const referee = startGame(game, { seed });
    const levels = referee.terms.seats.map((): BotLevel => 'normal');
    let lastTurn = 0;
    const watch = (state: object): void => {
      const { turnNumber } = game.view(state, null);
      if (turnNumber === 0 || turnNumber !== lastTurn) starts.push(game.clone(state));
      lastTurn = turnNumber;
    };
    playOut(playbook, game.clone(referee.moment().state), { levels, seed, watch });
  }
  return createRandom('bench', 'turns').shuffle(starts);
}

function timeTurns(
  playbook: Playbook,
  level: BotLevel,
  starts: object[],
  seconds: number,
): Timings {
  const timings: Timings = { moves: [], turns: [] };
  const random = createRandom('bench', level);
  const deadline = cpuSeconds() + seconds;
  for (let index = 0; timings.turns.length === 0 || cpuSeconds() < deadline; index++) {
    const state = playbook.game.clone(must(starts[index % starts.length]));
    timeTurn(playbook, level, state, random, timings);
  }
  return timings;
}

function timeTurn(
  playbook: Playbook,
  level: BotLevel,
  state: object,
  random: Random,
  timings: Timings,
): void {
  const { game } = playbook;
  const chance = new RandomChance(random);
  const { turn, turnNumber } = game.view(state, null);
  let total = 0;

  for (let seat = game.toMove(state); seat !== null; seat = game.toMove(state)) {
    const view = game.view(state, seat);
    if (view.turnNumber !== turnNumber) break;
    const started = cpuSeconds();
    const move = chooseMove(playbook, level, view, random);
    const spent = cpuSeconds() - started;

    timings.moves.push(spent);
    if (turnNumber === 0) return;
    if (seat === turn) total += spent;
    game.apply(state, move, chance);
  }
  timings.turns.push(total);
}

function rowsOf(level: BotLevel, { moves, turns }: Timings): string[][] {
  const { mean, p99 } = spreadOf(moves);
  if (level === 'normal') {
    const target = verdict(`mean under ${milliseconds(NORMAL_MEAN)}`, mean < NORMAL_MEAN);
    return [rowOf(level, moves, target)];
  }
  if (level !== 'hard') return [rowOf(level, moves, '')];

  const inTime = spreadOf(turns).mean <= HARD_TURN_MEAN;
  return [
    rowOf(level, moves, verdict(`99th within ${HARD_P99} s`, p99 <= HARD_P99)),
    rowOf('hard, a turn', turns, verdict(`mean within ${HARD_TURN_MEAN} s`, inTime)),
  ];
}

function rowOf(label: string, samples: readonly number[], target: string): string[] {
  const { median, mean, p99 } = spreadOf(samples);
  return [label, figure(samples.length), ...[median, mean, p99].map(milliseconds), target];
}
