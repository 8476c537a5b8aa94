import { must } from '../../src/engine/errors.ts';
import type { Game } from '../../src/engine/game.ts';
import { sparringPlayersOf } from '../training.ts';
import { gap, rate, share } from './figures.ts';
import type { Player } from './players.ts';
import { gamesFor, lineUpOf, titleOf, type Check, type Flags } from './run.ts';
import { millisecondsAMove, playSeries, type Played } from './series.ts';

const RELEASE = '343c467';
const EVEN = 0.5;

/** Rounds of timing before a series at equal time. The first also warms the code up. */
const TIMINGS = [2, 4, 6];
/** A long series earns a last round of one deal for so many of its games. */
const GAMES_A_TIMED_DEAL = 50;

export const rungs: Check = async (game, flags) => {
  const usual = ['easy,random', 'normal,easy', 'hard,normal'];
  if (game.seats.max >= 4) usual.push('hard,normal,normal,normal');
  for (const lineUp of flags.bots ? [flags.bots] : usual) await measure(game, lineUp, flags);
};

export const release: Check = async (game, flags) => {
  await measure(game, `normal,normal@${RELEASE}`, flags);
  await measure(game, `hard,hard@${RELEASE}`, { ...flags, equalTime: true });
};

/** What ten times the work gains, and how often the deal decides whoever sits where. */
export const luck: Check = async (game, flags) => {
  const lineUp = flags.bots ?? `hard:${flags.effort},hard:${flags.effort / 10}`;
  const scores = scoresByDeal(await measure(game, lineUp, flags));
  const level = scores.filter((score) => score === EVEN).length / scores.length;
  console.log(`  over an even score: ${gap(scores.map((score) => score - EVEN))}`);
  console.log(`  ${share(level)} of deals ended the same way with the players exchanged`);
};

/** The levels meet each player in the same deals, so the last one's gain on the first is paired. */
export const sparring: Check = async (game, flags) => {
  const levels = flags.bots?.split(',') ?? ['normal', 'hard'];
  const rivals = sparringPlayersOf(game).filter(({ name }) => flags.rivals?.includes(name) ?? true);
  for (const { name, isHeldOut } of rivals) {
    console.log(`  ${name}${isHeldOut ? ', held out' : ''}`);
    const series: Played[][] = [];
    for (const level of levels) series.push(await measure(game, `${level},${name}`, flags));
    if (series.length < 2) continue;
    console.log(`  ${levels.at(-1)} over ${levels[0]}: ${gap(gainsOf(series))}`);
  }
};

/** For each deal that the first and the last series both played. */
function gainsOf(series: readonly Played[][]): number[] {
  const first = scoresByDeal(must(series[0]));
  const last = scoresByDeal(must(series.at(-1))).slice(0, first.length);
  return last.map((score, deal) => score - must(first[deal]));
}

/** For two players: the mean score in each deal that was played from both seats. */
function scoresByDeal(played: readonly Played[]): number[] {
  const scoreIn = (at: number): number => must(played[at]).score;
  const length = Math.floor(played.length / 2);
  return Array.from({ length }, (_, deal) => (scoreIn(2 * deal) + scoreIn(2 * deal + 1)) / 2);
}

async function measure(game: Game, text: string, flags: Flags): Promise<Played[]> {
  const asked = await lineUpOf(game, text, flags);
  const lineUp = flags.equalTime ? atEqualTime(game, asked, flags) : asked;
  const played = playSeries(game, lineUp, { ...flags, games: gamesFor(lineUp, flags) });

  const score = played.reduce((sum, one) => sum + one.score, 0);
  const turns = played.reduce((sum, one) => sum + one.turns, 0) / played.length;
  const times = lineUp.map((_, place) => millisecondsAMove(played, place).toPrecision(3));
  console.log(
    `  ${titleOf(lineUp)}: ${rate(score, played.length)} of ${turns.toFixed(1)} turns; ` +
      `${times.join(' v ')} ms a move`,
  );
  return played;
}

/** Scales the second player's effort until it takes as long as the first. */
function atEqualTime(game: Game, lineUp: readonly Player[], flags: Flags): Player[] {
  const first = must(lineUp[0]);
  let second = must(lineUp[1]);
  const longer = 2 * Math.floor(gamesFor(lineUp, flags) / GAMES_A_TIMED_DEAL);
  for (const games of longer > Math.max(...TIMINGS) ? [...TIMINGS, longer] : TIMINGS) {
    if (second.effort === null) throw new Error(`${second.name} has no budget to scale.`);
    const seed = `${flags.seed} timing ${games}`;
    const played = playSeries(game, [first, second], { ...flags, games, seed });
    const ratio = millisecondsAMove(played, 0) / millisecondsAMove(played, 1);
    second = { ...second, effort: Number((second.effort * ratio).toPrecision(2)) };
  }
  return [first, second];
}
