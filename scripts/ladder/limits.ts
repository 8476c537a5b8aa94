import { presetId } from '../../src/engine/options.ts';
import { rate } from './figures.ts';
import { gamesFor, lineUpOf, titleOf, type Check } from './run.ts';
import { playSeries } from './series.ts';

export const limits: Check = async (game, flags) => {
  for (const preset of flags.preset ? [flags.preset] : game.presets.map(presetId)) {
    for (const text of flags.bots ? [flags.bots] : ['normal,normal', 'hard,hard']) {
      const lineUp = await lineUpOf(game, text, flags);
      const games = gamesFor(lineUp, flags);
      const played = playSeries(game, lineUp, { ...flags, preset, games });
      const limited = played.filter(({ result }) => result.reason === 'limit').length;
      const longest = played.reduce((most, { turns }) => Math.max(most, turns), 0);
      const figures = `${rate(limited, games)}, the longest of ${longest} turns`;
      console.log(`  at the limit, ${preset}, ${titleOf(lineUp)}: ${figures}`);
    }
  }
};
