import { sum } from '../../src/bots/review/figures.ts';
import { must } from '../../src/engine/errors.ts';
import { scoreOf } from '../../src/engine/results.ts';
import { mean, rate } from './figures.ts';
import { gamesFor, lineUpOf, titleOf, type Check } from './run.ts';
import { playSeries } from './series.ts';

/** The lab measures this too, but cannot give `hard` a share of its budget. */
export const first: Check = async (game, flags) => {
  const lineUp = await lineUpOf(game, flags.bots ?? 'hard,hard', flags);
  const games = gamesFor(lineUp, flags);
  const played = playSeries(game, lineUp, { ...flags, games });
  const score = sum(played.map(({ result, firstMover }) => scoreOf(result, firstMover)));
  const turns = sum(played.map((one) => one.turns)) / games;
  console.log(
    `  first mover, ${titleOf(lineUp)}: ${rate(score, games)} of ${turns.toFixed(1)} turns`,
  );
  if (!flags.rerolls) return;

  const lessLuck = played.map(
    ({ result, firstMover, luck }) => scoreOf(result, firstMover) - must(luck?.[firstMover]),
  );
  console.log(`  less the luck of the throws: ${mean(lessLuck)}`);
};
