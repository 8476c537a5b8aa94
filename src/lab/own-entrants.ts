// Ranking a player's own toys or heroes, alone or among the starters.
import { mergePools, poolOf } from '../collection/pool.ts';
import { toySettingOf } from '../collection/seating.ts';
import { STARTER_CHARACTERS } from '../collection/starter.ts';
import { LARGEST_POOL, readPool } from '../collection/toy.ts';
import { must, refuse } from '../engine/errors.ts';
import { isObject } from '../engine/input.ts';
import type { Random } from '../engine/random.ts';
import { quote } from '../engine/words.ts';
import type { RankExperiment } from './experiment.ts';
import type { Brought, Entrant, Subject } from './study.ts';
import type { Trial } from './trial.ts';

type Entries = Partial<Pick<Trial, 'seats' | 'among' | 'own'>>;

/** What a ranking's trial needs, to rank what the experiment brings. */
export function entriesOf(experiment: RankExperiment, subject: Subject): Entries {
  const { game, among, withStarters } = experiment;
  if (among && subject.brought) return broughtEntries(among, subject.brought, withStarters);
  if (among) {
    const help = toySettingOf(game) === 'pool' ? ' Give the seats a collection instead.' : '';
    refuse('bad-argument', `A ranking of ${subject.id} takes no list of your own.${help}`);
  }
  if (!withStarters) return {};
  const { seats = [] } = experiment;
  if (seats.length === 0 || seats.some(({ pool }) => pool === undefined)) {
    refuse('bad-argument', 'There are no toys or heroes of your own to rank among the starters.');
  }
  const merged = seats.map(({ pool }, seat) =>
    mergePools([readPool(pool, `seats.${seat}.pool`), poolOf(STARTER_CHARACTERS)]),
  );
  if (merged.some(({ cards }) => Object.keys(cards).length > LARGEST_POOL)) refuseTooMany();
  return {
    seats: seats.map((seat, place) => ({ ...seat, pool: must(merged[place]).cards })),
    own: must(merged[0]).ids[0],
  };
}

function broughtEntries(
  inputs: readonly unknown[],
  { starters, read }: Brought,
  withStarters = false,
): Entries {
  if (inputs.length + (withStarters ? starters.length : 0) > LARGEST_POOL) refuseTooMany();
  const own = inputs.map((input, place) => {
    const number = place + 1;
    const unnamed = { id: `own-${number}`, name: `Number ${number}` };
    return read(isObject(input) ? { ...unnamed, ...input } : input, `entrant ${number}`);
  });
  const ids = own.map(({ id }) => id);
  const twice = ids.find((id, place) => ids.indexOf(id) !== place);
  if (twice !== undefined) refuse('bad-argument', `${quote(twice)} is in the ranking twice.`);

  if (withStarters) {
    return { among: [...own, ...starters.filter(({ id }) => !ids.includes(id))], own: ids };
  }
  if (own.length < 2) {
    refuse('bad-argument', 'A ranking needs at least two. Add another, or add the starters.');
  }
  return { among: own };
}

function refuseTooMany(): never {
  const most = LARGEST_POOL - STARTER_CHARACTERS.length;
  const help = `With the starter toys, that leaves room for ${most} of your own.`;
  return refuse('bad-argument', `A ranking holds at most ${LARGEST_POOL}. ${help}`);
}

/** One for each seat. None comes twice until all have come, so that every game tells them apart. */
export function dealtOut<E extends Entrant>(all: readonly E[], seats: number, random: Random): E[] {
  const shuffled = random.shuffle([...all]);
  return Array.from({ length: seats }, (_, seat) => must(shuffled[seat % shuffled.length]));
}
