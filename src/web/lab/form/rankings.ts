// What can be ranked: a game's own subjects, and the family's toys and heroes.

import { useMemo } from 'react';
import { poolOf } from '../../../collection/pool.ts';
import { playableIn, toySettingOf } from '../../../collection/seating.ts';
import { STARTER_CHARACTERS } from '../../../collection/starter.ts';
import { LARGEST_POOL, type Toy } from '../../../collection/toy.ts';
import type { Game } from '../../../engine/game.ts';
import type { RankExperiment } from '../../../lab/experiment.ts';
import { studyOf } from '../../../lab/index.ts';
import type { Subject } from '../../../lab/study.ts';
import type { SeatSettings } from '../../../lab/trial.ts';
import { heroShelf, nameOfHero, type SavedHero } from '../../storage/heroes.ts';
import { useShelf } from '../../storage/shelf.ts';
import { collectionShelf, toysOf, type StoredCollection } from '../../storage/toys/shelves.ts';

export type RankTerms = Pick<RankExperiment, 'subject' | 'seats' | 'among' | 'withStarters'>;

/** One choice under "What to rank". */
export interface Ranking {
  readonly id: string;
  readonly label: string;
  readonly help: string;
  readonly termsFor: (seats: readonly SeatSettings[]) => RankTerms;
}

export function useRankings(game: Game): Ranking[] {
  const [collections, heroes] = [useShelf(collectionShelf), useShelf(heroShelf)];
  return useMemo(() => rankingsOf(game, collections, heroes), [game, collections, heroes]);
}

export function rankingsOf(
  game: Game,
  collections: ReadonlyMap<string, StoredCollection> = new Map(),
  heroes: ReadonlyMap<string, SavedHero> = new Map(),
): Ranking[] {
  return studyOf(game).subjects.flatMap((subject, place) => {
    const usual: Ranking = {
      id: subject.id,
      label: subject.brought ? `Starter ${subject.brought.noun}` : subject.label,
      help: subject.method,
      termsFor: (seats) => ({ subject: subject.id, seats: withoutHeroes(game, seats) }),
    };
    const isOfCards = toySettingOf(game) === 'pool' && place === 0;
    if (!subject.brought && !isOfCards) return usual;
    const owned =
      game.brings === 'hero'
        ? [{ id: 'heroes', label: 'Your heroes', things: heroesIn(heroes) }]
        : [...collections].map(([id, collection]) => ({
            id,
            label: toysOf(collection),
            things: playableIn(game, collection.toys).filter(
              ({ kind }) => isOfCards || kind !== 'item',
            ),
          }));
    const stocked = owned.filter(({ things }) => things.length > 0);
    return [
      usual,
      ...stocked.flatMap((box) =>
        [false, true].map((mixed) => ownRanking(game, subject, box, mixed)),
      ),
    ];
  });
}

interface Owned {
  readonly id: string;
  readonly label: string;
  readonly things: readonly { readonly id: string; readonly name: string }[];
}

function heroesIn(heroes: ReadonlyMap<string, SavedHero>): Owned['things'] {
  return [...heroes].map(([id, { hero }]) => ({ ...hero, id, name: nameOfHero(hero) }));
}

function ownRanking(game: Game, subject: Subject, owned: Owned, withStarters: boolean): Ranking {
  const starters = subject.brought?.starters ?? STARTER_CHARACTERS;
  const room = LARGEST_POOL - (withStarters ? starters.length : 0);
  const things = owned.things.slice(0, room);
  const cut = owned.things.length > room ? ` There is room for the first ${room} of yours.` : '';
  return {
    id: [subject.id, owned.id, withStarters ? 'with starters' : 'alone'].join(' '),
    label: withStarters ? `${owned.label} among the starters` : owned.label,
    help: subject.method + cut,
    termsFor: (seats) => ({
      subject: subject.id,
      withStarters,
      ...(subject.brought
        ? { seats: withoutHeroes(game, seats), among: things }
        : { seats: seats.map((seat) => ({ ...seat, pool: poolOf(things as Toy[]) })) }),
    }),
  };
}

/** Every ranking of heroes hands them out itself. */
function withoutHeroes({ brings }: Game, seats: readonly SeatSettings[]): readonly SeatSettings[] {
  if (brings !== 'hero') return seats;
  return seats.map((seat) => {
    const { hero: _, ...rest } = seat;
    return rest;
  });
}
