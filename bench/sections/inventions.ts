import type { Game } from '../../src/engine/game.ts';
import type { Invention } from '../../src/engine/invention.ts';
import { paceOf, spreadOf, type Pace } from '../measure.ts';
import { figure, printTable, verdict } from '../report.ts';
import type { Section } from '../section.ts';
import { randomGames } from './random-play.ts';

const TOGETHER = 3;
const TARGET = 0.5;
/** The middle lap counts, so that neither a cold start nor a busy moment does. */
const LAPS = 5;

export const inventions: Section = {
  id: 'inventions',
  title: 'Random play with three shipped inventions, beside none. The target is for moves',
  run({ games, seconds }) {
    // Every plain game goes first: code that has met inventions is slower ever after.
    const rows = games
      .map((game) => ({ game, plain: medianPace(game, [], seconds) }))
      .flatMap(({ game, plain }) => [
        [game.name, figure(plain.calls), figure(plain.units), '', '', ''],
        ...triosOf(game).map((trio) => rowOf(trio, medianPace(game, trio, seconds), plain)),
      ]);
    const head = ['games a second', 'moves a second', 'ratio of games', 'of moves', 'target'];
    printTable(['', ...head], rows);
  },
};

/** The first three and the last three, which is every one of up to six. */
function triosOf(game: Game): (readonly Invention[])[] {
  const shipped = game.inventing?.shipped ?? [];
  if (shipped.length <= TOGETHER) return shipped.length > 0 ? [shipped] : [];
  return [shipped.slice(0, TOGETHER), shipped.slice(-TOGETHER)];
}

function medianPace(game: Game, list: readonly Invention[], seconds: number): Pace {
  const play = randomGames(game, list);
  const laps = Array.from({ length: LAPS }, () => paceOf((2 * seconds) / LAPS, play));
  return {
    calls: spreadOf(laps.map(({ calls }) => calls)).median,
    units: spreadOf(laps.map(({ units }) => units)).median,
  };
}

function rowOf(trio: readonly Invention[], { calls, units }: Pace, plain: Pace): string[] {
  const ratio = units / plain.units;
  return [
    `  ${trio.map(({ id }) => id).join(', ')}`,
    ...[calls, units, calls / plain.calls, ratio].map(figure),
    verdict(String(TARGET), ratio >= TARGET),
  ];
}
