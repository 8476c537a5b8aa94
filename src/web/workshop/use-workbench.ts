import { useMemo } from 'react';
import { refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { findGame } from '../../games/catalogue.ts';
import { bearerAt, type BearerAddress } from '../inventions/routes.ts';
import { heroShelf, nameOfHero, type SavedHero } from '../storage/heroes.ts';
import { ifPlayable, useOwnInventions } from '../storage/inventions.ts';
import { useShelf } from '../storage/shelf.ts';
import { collectionShelf, type StoredCollection } from '../storage/toys/shelves.ts';
import { givePower, GONE, powerKey, takePower } from './powers.ts';
import { shelve, unshelve } from './shelving.ts';
import { wordsOfGame, type Bearer, type Workbench } from './workbench.ts';

/** What a page's address says. */
export interface WorkshopParams {
  readonly gameId: string;
  readonly bearer?: string;
}

/** Kept up to date; undefined until storage has been read. */
export function useWorkbench({ gameId, bearer }: WorkshopParams): Workbench | undefined {
  const game = findGame(gameId);
  wordsOfGame(game);
  const shelved = useOwnInventions(game);
  const collections = useShelf(collectionShelf);
  const heroes = useShelf(heroShelf);

  return useMemo(() => {
    if (!shelved) return undefined;
    if (bearer === undefined) {
      const save: Workbench['save'] = (invention, opened) => shelve(game, invention, opened);
      return { game, kept: shelved, shelved, save, remove: unshelve };
    }
    if (!collections || !heroes) return undefined;
    return { ...powersOf(game, findBearer(bearerAt(bearer), collections, heroes)), shelved };
  }, [game, bearer, shelved, collections, heroes]);
}

function findBearer(
  address: BearerAddress,
  collections: ReadonlyMap<string, StoredCollection>,
  heroes: ReadonlyMap<string, SavedHero>,
): Bearer {
  if ('hero' in address) {
    const { hero } = heroes.get(address.hero) ?? refuse('bad-argument', GONE);
    return { address, name: nameOfHero(hero), hero };
  }
  const toys = collections.get(address.collection)?.toys ?? [];
  const toy = toys.find(({ id }) => id === address.toy) ?? refuse('bad-argument', GONE);
  return { address, name: toy.name, toy };
}

function powersOf(game: Game, bearer: Bearer): Omit<Workbench, 'shelved'> {
  const { powers = [] } = bearer.toy ?? bearer.hero ?? {};
  return {
    game,
    bearer,
    kept: powers.flatMap((power) => {
      const invention = ifPlayable(game, power);
      return invention ? { key: powerKey(power), invention } : [];
    }),
    save: (invention, opened) => givePower(game, bearer.address, invention, opened),
    remove: (key) => takePower(game, bearer.address, key),
  };
}
