// Why a change may have changed nothing.

import { must } from '../engine/errors.ts';
import type { Game, GameTypes, Setup } from '../engine/game.ts';
import { own } from '../engine/input.ts';
import { applies, sameValue, type Rules } from '../engine/options.ts';
import { findOption } from '../engine/rules.ts';
import { valueAt } from '../engine/seat-paths.ts';
import { listed, printable } from '../engine/words.ts';
import { seatNames } from './seat-names.ts';
import { valueInForce } from './settings.ts';
import { studyOf } from './studies.ts';
import { seatsOfArm, setupOf, type Arm, type Trial } from './trial.ts';
import { rulesApart, settingText, valueLabel } from './wording.ts';

/** The options and seats' settings that `arm` changes, with its values. */
export function changesBetween(trial: Trial, base: Arm, arm: Arm): Rules {
  const names = Object.keys({ ...base.seatChanges, ...arm.seatChanges });
  const valueIn = (side: Arm, name: string): ReturnType<typeof valueInForce> =>
    valueInForce(trial.game, name, { rules: side.rules, seats: seatsOfArm(trial, side) });
  const seatChanges = names.flatMap((name) => {
    const value = valueIn(arm, name) ?? arm.seatChanges?.[name] ?? 'not set';
    const earlier = valueIn(base, name) ?? base.seatChanges?.[name];
    return sameValue(value, earlier) ? [] : [[name, value] as const];
  });
  return { ...rulesApart(arm.rules, base.rules), ...Object.fromEntries(seatChanges) };
}

function whyIdle(game: Game, name: string, setup: Setup<GameTypes>): string | undefined {
  const option = findOption(game, name);
  if (!applies(option, setup.rules)) {
    const needs = Object.entries(option.dependsOn ?? {})
      .filter(([other, value]) => !sameValue(value, setup.rules[other]))
      .map(([other, value]) => {
        const needed = findOption(game, other);
        const now = `${needed.label} is ${valueLabel(needed, must(setup.rules[other]))}`;
        return `${now}, and it needs ${settingText(other, value)}`;
      });
    return needs.join('; ');
  }
  if (ownersOf(game, name, setup).length === setup.seats.length) {
    return `every seat has its own setting for ${name}, which overrides it`;
  }
  return studyOf(game).whyIdle?.(name, setup);
}

/** The seats that set this option for themselves. */
function ownersOf(game: Game, name: string, { seats }: Setup<GameTypes>): number[] {
  if (!own(game.seatOptions, name)) return [];
  return [...seats.keys()].filter((seat) => valueAt(seats[seat], [name]) !== undefined);
}

/** A sentence for each option that differs between two arms, but is switched off or overridden. */
export function idleSentences(trial: Trial, base: Arm, arm: Arm): string[] {
  const { game } = trial;
  const setup = setupOf(trial, arm);
  return Object.keys(rulesApart(arm.rules, base.rules)).flatMap((name) => {
    const { label } = findOption(game, name);
    const unchanged = { ...setup, rules: { ...arm.rules, [name]: must(base.rules[name]) } };
    const reason = whyIdle(game, name, setup);
    if (reason !== undefined && reason === whyIdle(game, name, unchanged)) {
      return `${label} makes no difference here: ${reason}.`;
    }
    const names = seatNames(trial, arm).map(printable);
    const owners = ownersOf(game, name, setup).map((seat) => must(names[seat]));
    if (owners.length === 0) return [];
    return `${label} does not count for ${listed(owners)}, whose own setting overrides it.`;
  });
}

/** Whether an option could matter under an arm's rules and seats. */
export function isInPlay(trial: Trial, arm: Arm, name: string): boolean {
  return whyIdle(trial.game, name, setupOf(trial, arm)) === undefined;
}
