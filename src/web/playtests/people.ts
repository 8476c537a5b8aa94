import { useMemo } from 'react';
import { HomebrawlError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import { allGames } from '../../games/catalogue.ts';
import { Ledger } from '../../playtests/ledger.ts';
import type { Playtest } from '../../playtests/playtest.ts';
import { playtestOfRecord } from '../../playtests/records.ts';
import { setsOf, type PlaytestSet } from '../../playtests/sets.ts';
import { sameRules } from '../house-rules/same-rules.ts';
import { playtestShelf } from '../storage/playtests.ts';
import { listGames, savedGames, type SavedGame } from '../storage/saved-games.ts';
import { useShelf } from '../storage/shelf.ts';

/** The finished games between people among those that were played on this screen. */
export function playedHere(saved: ReadonlyMap<string, SavedGame>, games = allGames()): Playtest[] {
  return listGames(games, saved).flatMap(({ game, saved: one }) => {
    try {
      return playtestOfRecord(game, one.record, one);
    } catch (error) {
      if (error instanceof HomebrawlError) return [];
      throw error;
    }
  });
}

export function latestFirst(playtests: Iterable<Playtest>): Playtest[] {
  return [...playtests].sort((one, other) => (other.date ?? '').localeCompare(one.date ?? ''));
}

/** People's games of one game or of all, in sets, latest first. Undefined until they are read. */
export function usePeoplesSets(game?: Game): PlaytestSet[] | undefined {
  const [saved, logged] = [useShelf(savedGames), useShelf(playtestShelf)];
  return useMemo(() => {
    if (!saved || !logged) return undefined;
    const games = game ? [game] : allGames();
    const ledger = new Ledger([...playedHere(saved, games), ...logged.values()]);
    return setsOf(games, latestFirst(ledger.all()));
  }, [saved, logged, game]);
}

/** One for each size of table that these rules were played at. */
export function setsUnder(sets: readonly PlaytestSet[] | undefined, rules: Rules): PlaytestSet[] {
  return sets?.filter((set) => sameRules(set.game, set.rules, rules)) ?? [];
}
