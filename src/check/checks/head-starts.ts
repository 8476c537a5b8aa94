import { must } from '../../engine/errors.ts';
import { presetId } from '../../engine/options.ts';
import { resolveRules } from '../../engine/rules.ts';
import type { Check } from '../check.ts';
import { fail } from '../fault.ts';
import { Luck } from '../luck.ts';
import { emptySeats } from '../random-terms.ts';

export const headStarts: Check = {
  claim: 'Every head start sets up under every preset, and the greatest changes the game.',
  explore({ inspection }) {
    const { game } = inspection;
    const openingOf = (preset: string, settings: object): string => {
      const seats = emptySeats(game.seats.min).with(0, settings);
      const request = { preset, seats, seed: inspection.seedFor('head start') };
      const luck = new Luck(inspection.randomFor('head start'));
      const { state } = inspection.guarded(() => inspection.begin(request, { luck }));
      return JSON.stringify([game.toPosition(state), game.view(state, 0)]);
    };

    for (const preset of game.presets.map(presetId)) {
      inspection.place = null;
      const steps = must(game.headStarts?.(resolveRules(game, preset), {}));
      const openings = steps.map(({ settings }) => openingOf(preset, settings));
      if (openings.at(-1) !== openingOf(preset, {})) continue;
      inspection.place = null;
      fail(
        'broken-promise',
        'A head start changes nothing. Read seats[seat].stars in setUp(game, seats).',
      );
    }
  },
};
