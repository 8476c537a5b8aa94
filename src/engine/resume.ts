import { GameFault, HomebrawlError, refuse } from './errors.ts';
import type { Game, GameTypes, Result } from './game.ts';
import { deepFreeze } from './input.ts';
import type { Option } from './options.ts';
import type { Seed } from './random.ts';
import { isOfAnotherVersion, type UncheckedRecord } from './record.ts';
import { Referee } from './referee.ts';
import { resultAfterResigning } from './resignation.ts';
import { OUTSIDE_REASONS } from './results.ts';
import { resolveRules } from './rules.ts';
import { readSeats } from './seats.ts';
import { printable, quote } from './words.ts';

/** Replays a record, checking every move and outcome. `seed` is for the play that follows. */
export function resumeGame<T extends GameTypes>(
  game: Game<T>,
  record: UncheckedRecord,
  seed?: Seed,
): Referee<T> {
  const { revision, position } = record;
  if (game.file && isOfAnotherVersion(record, game)) {
    refuse(
      'bad-record',
      `This game was played with another version of ${printable(game.file.path)}. ` +
        'It opens again if the file is put back as it was.',
    );
  }
  if (revision > game.revision) {
    refuse(
      'newer-format',
      `This record uses revision ${revision} of the rules of ${game.name}, which is newer than ` +
        `this Homebrawl knows (${game.revision}). Update Homebrawl to open it.`,
    );
  }

  const rules = within('its rules', () => recordedRules(game, record));
  const seats = within('its seats', () => deepFreeze(readSeats(game, record.seats)));
  const terms = { revision, rules, seats, position: position ?? undefined, seed };
  const referee = within('its set-up', () => new Referee(game, terms, record.opening));

  for (const [index, { move, chance = [] }] of record.moves.entries()) {
    within(`move ${index + 1} (${quote(move)})`, () => referee.replay(move, chance));
  }
  within('its result', () => settle(referee, record));
  return referee;
}

export function recordedRules<T extends GameTypes>(
  game: Game<T>,
  record: UncheckedRecord,
): T['rules'] {
  const rules = { ...record.rules };
  for (const [name, option] of Object.entries<Option>(game.options)) {
    rules[name] ??= option.inOldRecords ?? refuse('bad-record', `${name} is missing.`);
  }
  return resolveRules(game, undefined, rules);
}

function settle(referee: Referee, { result: claimed, resigned }: UncheckedRecord): void {
  if (resigned && referee.result) {
    if (
      resigned.some(
        (seat, index) => seat >= referee.terms.seats.length || resigned.indexOf(seat) < index,
      )
    ) {
      refuse('bad-record', 'The seats that it says resigned are not those of the game.');
    }
    const fair = resultAfterResigning(referee, resigned);
    if (fair) referee.overrule(fair, resigned);
  }

  const reached = referee.result;
  if (claimed && !reached) {
    if (!OUTSIDE_REASONS.includes(claimed.reason)) {
      refuse('bad-record', 'It has a result, but its moves stop before the game ends.');
    }
    if (claimed.winners.some((seat) => seat >= referee.terms.seats.length)) {
      refuse('bad-record', 'It names a winner who is not in the game.');
    }
    referee.stop(claimed);
  } else if (summary(claimed) !== summary(reached)) {
    refuse('bad-record', 'The moves lead to a different result from the one recorded.');
  }
}

function summary(result: Result | null): string {
  return JSON.stringify(result && [result.winners, result.draw, result.reason]);
}

/** Adds the place in the record to any refusal. */
function within<V>(place: string, read: () => V): V {
  try {
    return read();
  } catch (error) {
    if (error instanceof GameFault) error.message += ` The record shows it at ${place}.`;
    if (!(error instanceof HomebrawlError)) throw error;
    return refuse('bad-record', `The record is damaged at ${place}. ${error.message}`);
  }
}
