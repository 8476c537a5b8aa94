import { HomebrawlError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { presetId, readValue, sameValue, type Rules } from '../../engine/options.ts';
import { findOption } from '../../engine/rules.ts';
import { quote } from '../../engine/words.ts';
import type { Check } from '../check.ts';
import { fail } from '../fault.ts';
import { Luck } from '../luck.ts';

export const declarations: Check = {
  claim: 'The house rules and presets are in order.',
  explore({ inspection }) {
    const { game } = inspection;
    for (const [name, option] of Object.entries(game.options)) {
      checkRules(game, `The default of ${quote(name)}`, { [name]: option.default });
      checkRules(game, `The dependsOn of ${quote(name)}`, option.dependsOn ?? {});
    }
    const limit = game.options.turnLimit;
    if (limit?.type !== 'number' || limit.min !== 1 || limit.max !== 1000) {
      fail('broken-promise', 'Every game must have the option turnLimit, from 1 to 1000.');
    }
    if (JSON.stringify(game.presets[0]?.rules) !== '{}') {
      fail('broken-promise', 'The first preset must be the defaults, with rules: {}.');
    }

    for (const preset of game.presets) {
      inspection.place = null;
      checkRules(game, `The preset ${quote(preset.name)}`, preset.rules);
      const request = { preset: presetId(preset), seed: inspection.seedFor('preset') };
      const luck = new Luck(inspection.randomFor('preset'));
      const { rules } = inspection.guarded(() => inspection.begin(request, { luck })).script.terms;
      if (Object.entries(preset.rules).every(([name, value]) => sameValue(rules[name], value))) {
        continue;
      }
      fail('broken-promise', `The preset ${quote(preset.name)} has the name of an earlier one.`);
    }
  },
};

function checkRules(game: Game, whose: string, rules: Partial<Rules>): void {
  try {
    for (const [name, value] of Object.entries(rules))
      readValue(name, findOption(game, name), value);
  } catch (error) {
    if (!(error instanceof HomebrawlError)) throw error;
    fail('broken-promise', `${whose} is wrong. ${error.message}`);
  }
}
