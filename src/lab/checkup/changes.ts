// The single changes that might cure a fault, likeliest first.

import { must } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { inventionsIn, withInventions } from '../../engine/invention.ts';
import { applies, presetId, sameValue } from '../../engine/options.ts';
import type { Option, OptionValue, Rules } from '../../engine/options.ts';
import { changedRules } from '../../engine/rules.ts';
import { printable } from '../../engine/words.ts';
import { adjustmentsOf } from '../fairness/adjustments.ts';
import { studyOf } from '../studies.ts';
import { rulesText } from '../wording.ts';
import type { Suspicion } from './probe.ts';

export interface Change {
  readonly words: string;
  readonly rules: Rules;
  /** It goes back toward the usual rules. */
  readonly undoes?: boolean;
}

type Setting = readonly [name: string, value: OptionValue];

export function changesFor(game: Game, rules: Rules, suspicion: Suspicion): Change[] {
  const { kind, about } = suspicion;
  const hints = studyOf(game).checkup?.cures?.[kind] ?? [];
  const undone = Object.keys(changedRules(game, rules)).map((name): Setting => [
    name,
    must(game.options[name]).default,
  ]);
  const near = settingsNear(game, rules).filter(
    ([name, value]) =>
      name !== 'turnLimit' || (kind === 'stalemate' && Number(value) > Number(rules.turnLimit)),
  );
  const isNamesake = ([name]: Setting): boolean =>
    name.toLowerCase().includes((about?.invention ?? suspicion.id).replaceAll('-', ''));
  const changesOf = (settings: readonly Setting[]): Change[] =>
    settings
      .filter(([name, value]) => !sameValue(value, rules[name]))
      .map((setting) => changeOf(game, rules, setting));

  const changes = [
    ...inventionChanges(game, rules, suspicion),
    ...changesOf(undone).map((change) => ({ ...change, undoes: true })),
    ...changesOf(near.filter(isNamesake)),
    ...hints.flatMap((hint) =>
      typeof hint === 'string'
        ? presetChange(game, rules, hint)
        : changesOf(Object.entries(hint) as Setting[]),
    ),
    ...changesOf(near),
  ];
  return changes.filter(
    ({ words }, place) => changes.findIndex((other) => other.words === words) === place,
  );
}

function changeOf(game: Game, rules: Rules, [name, value]: Setting): Change {
  return { words: rulesText(game, { [name]: value }), rules: { ...rules, [name]: value } };
}

function presetChange(game: Game, rules: Rules, id: string): Change {
  const preset = must(game.presets.find((one) => presetId(one) === id));
  return {
    words: `Add the rules of ${preset.name}`,
    rules: { ...rules, ...(preset.rules as Rules) },
  };
}

/** Each option gets its nearest value before any gets a second. */
function settingsNear(game: Game, rules: Rules): Setting[] {
  const lists = Object.entries<Option>(game.options)
    .filter(([, option]) => applies(option, rules))
    .map(([name, option]) =>
      valuesNear(option, must(rules[name])).map((value): Setting => [name, value]),
    );
  const longest = Math.max(...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, nth) =>
    lists.flatMap((list) => list.slice(nth, nth + 1)),
  ).flat();
}

function valuesNear(option: Option, now: OptionValue): OptionValue[] {
  switch (option.type) {
    case 'boolean':
      return [!now];
    case 'choice':
      return option.choices.map(({ value }) => value).filter((value) => value !== now);
    case 'list':
      return [];
    case 'number': {
      const { min, max, step = 1 } = option;
      const from = Number(now);
      const steps = [1, -1, 2, -2].map((times) => from + times * step);
      const scaled = [2, 1 / 2, 4, 1 / 4].map((scale) => Math.round(from * scale));
      const values = [...steps, ...scaled, min].map((one) => Math.min(max, Math.max(min, one)));
      return [...new Set(values)].filter((value) => value !== from);
    }
  }
}

/** A fault of one invention calls for another number in it. One of the table may be any's doing. */
function inventionChanges(game: Game, rules: Rules, { kind, about }: Suspicion): Change[] {
  const inventions = inventionsIn(rules);
  return inventions.flatMap((invention, place) => {
    const name = `“${printable(invention.name)}”`;
    if (about?.invention !== invention.id) {
      const without = withInventions(rules, inventions.toSpliced(place, 1));
      return { words: `Leave ${name} out`, rules: without, undoes: true };
    }
    return adjustmentsOf(game, invention, kind === 'dead' ? 1 : -1).map((adjusted) => ({
      words: `${name} with ${adjusted.change}`,
      rules: withInventions(rules, inventions.with(place, adjusted.invention)),
    }));
  });
}

/** The rules with one thing switched on that the game usually has off, or switched over. */
export function switchesOf(game: Game, rules: Rules): Rules[] {
  const isSwitch = ([name]: Setting): boolean => {
    const option = must(game.options[name]);
    return sameValue(rules[name], option.default) && (option.type !== 'number' || !rules[name]);
  };
  return settingsNear(game, rules)
    .filter(isSwitch)
    .map((setting) => changeOf(game, rules, setting).rules);
}
