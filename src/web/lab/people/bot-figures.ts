import { houseRulesOf } from '../../../engine/house-rules.ts';
import type { Game } from '../../../engine/game.ts';
import { teamSettingOf } from '../../../engine/teams.ts';
import type { SeatSettings } from '../../../lab/trial.ts';
import { sidesOfSeats, type PlaytestSet } from '../../../playtests/sets.ts';
import { isSameData } from '../../../collection/fingerprint.ts';
import { keyOfVersion } from '../../storage/rule-histories.ts';
import type { Conditions, Evidence } from '../../storage/runs/evidence.ts';
import { whatHasChanged } from '../runs/today.ts';

/**
 * Whether a run's figures can stand beside people's: the same size of table, and bots that are all
 * alike, since unequal ones would hide what going first is worth.
 */
export function isComparable(
  set: PlaytestSet,
  { bots, seats }: Pick<Conditions, 'bots' | 'seats'>,
): boolean {
  return new Set(bots).size === 1 && isSameData(sidesOfSeats(set.game, seats), set.sides);
}

/** The kept run with most games of these rules by today's normal bots, on plain seats. */
export function evidenceFor(set: PlaytestSet, evidence: readonly Evidence[]): Evidence | undefined {
  const { game, rules } = set;
  const key = keyOfVersion(houseRulesOf(game, rules));
  const fitting = evidence.filter(
    ({ run, version, figures, conditions }) =>
      run.experiment.game === game.id &&
      version === key &&
      figures.length > 0 &&
      conditions.bots[0] === 'normal' &&
      isComparable(set, conditions) &&
      conditions.seats.every((seat) => isPlain(game, seat)) &&
      !whatHasChanged(game, conditions),
  );
  return fitting.sort((one, other) => other.games - one.games)[0];
}

function isPlain(game: Game, seat: SeatSettings): boolean {
  const allowed = ['name', teamSettingOf(game)];
  return Object.entries(seat).every(
    ([name, value]) => value === undefined || allowed.includes(name),
  );
}
