import { HomebrawlError } from '../../../engine/errors.ts';
import { allGames } from '../../../games/catalogue.ts';
import { designAdmitter } from '../designs.ts';
import { gameAdmitter } from '../game-arrivals.ts';
import { HEROES, nameOfHero } from '../heroes.ts';
import { houseRulesShelf } from '../house-rules.ts';
import { INVENTIONS } from '../inventions.ts';
import type { Standing } from '../lineage.ts';
import { admitPlaytests, playtestShelf } from '../playtests.ts';
import { historyShelf } from '../rule-histories.ts';
import { admitRun, runShelf } from '../runs/shelf.ts';
import { savedGames } from '../saved-games.ts';
import type { Shelf } from '../shelf.ts';
import { collectionShelf, photoShelf } from '../toys/shelves.ts';
import { transact, type Transaction } from '../transaction.ts';
import type { Backup } from './file.ts';
import { admitToys } from './rejoin.ts';
import { rulesAdmitter } from './rules.ts';

// Restoring never loses anything. What is here is replaced only by a later version of itself.

export type Counts = Record<
  'toys' | 'photos' | 'heroes' | 'houseRules' | 'inventions' | 'games',
  number
> & { labRuns?: number };

export interface Restored {
  /** How many of each were new here. */
  readonly added: Counts;
  /** How many of each were here, and are further on in the backup. */
  readonly updated: Counts;
  /** A sentence for each thing that is kept twice, because neither copy follows from the other. */
  readonly clashes: string[];
  /** A sentence for each set of rules whose history now holds the changes of two devices. */
  readonly joins?: string[];
  /** Why each damaged thing was left out. */
  readonly problems: string[];
}

/** All of it goes in, or none. */
export function restore(backup: Backup): Promise<Restored> {
  return transact((transaction) => restoreWithin(transaction, backup));
}

export async function restoreWithin(transaction: Transaction, backup: Backup): Promise<Restored> {
  const problems: string[] = [];
  const photos = soundThings(photoShelf, backup.photos, problems);
  const collections = soundThings(collectionShelf, backup.collections, problems);
  const toys = await admitToys(transaction, { collections, photos });
  problems.push(...toys.problems);

  const none = { toys: 0, photos: 0, heroes: 0, houseRules: 0, inventions: 0, games: 0 };
  const added: Counts = { ...none, toys: toys.added, photos: toys.photos };
  const updated: Counts = { ...none, toys: toys.updated };
  const { clashes } = toys;
  const joins: string[] = [];
  const count = (kind: keyof Counts, standing: Standing | undefined, name: string): void => {
    if (standing === 'ahead') updated[kind] = (updated[kind] ?? 0) + 1;
    if (standing === undefined || standing === 'clash') added[kind] = (added[kind] ?? 0) + 1;
    if (standing === 'clash') clashes.push(`${name} differs from the one here, so both are kept.`);
  };

  const admitHero = await designAdmitter(HEROES, transaction);
  for (const [id, saved] of soundThings(HEROES.shelf, backup.heroes, problems)) {
    const { standing } = await admitHero(id, saved);
    count('heroes', standing, `The hero ${nameOfHero(saved.hero)}`);
  }
  const admitRules = await rulesAdmitter(transaction);
  const histories = soundThings(historyShelf, backup.ruleHistories, problems);
  for (const [id, set] of soundThings(houseRulesShelf, backup.houseRules, problems)) {
    const name = `The set of rules “${set.name ?? 'Unnamed'}”`;
    const standing = await admitRules(id, set, histories.get(id));
    count('houseRules', standing === 'joined' ? 'ahead' : standing, name);
    if (standing === 'joined')
      joins.push(`${name} was changed on both devices. Its history has the versions of both.`);
  }
  const admitInvention = await designAdmitter(INVENTIONS, transaction);
  for (const [id, saved] of soundThings(INVENTIONS.shelf, backup.inventions, problems)) {
    const { standing } = await admitInvention(id, saved);
    count('inventions', standing, `The invention “${saved.invention.name}”`);
  }
  const admitGame = await gameAdmitter(transaction);
  for (const [id, saved] of soundThings(savedGames, backup.games, problems)) {
    const { name = saved.record.game } =
      allGames().find((game) => game.id === saved.record.game) ?? {};
    count('games', (await admitGame({ id, saved })).standing, `A game of ${name}`);
  }
  const playtests = soundThings(playtestShelf, backup.playtests, problems).values();
  for (const arrival of await admitPlaytests(transaction, playtests)) {
    if (arrival !== 'known') count('games', arrival === 'new' ? undefined : 'ahead', 'A game');
  }
  for (const entry of soundThings(runShelf, backup.labRuns, problems)) {
    count('labRuns', await admitRun(transaction, entry), 'A lab run');
  }
  return { added, updated, clashes, problems, ...(joins.length > 0 && { joins }) };
}

/** One damaged thing never costs the others. */
function soundThings<V>(
  shelf: Shelf<V>,
  things: Backup[keyof Backup],
  problems: string[],
): Map<string, V> {
  const sound = new Map<string, V>();
  for (const [id, thing] of Object.entries(things)) {
    try {
      sound.set(id, shelf.read(thing));
    } catch (error) {
      if (!(error instanceof HomebrawlError)) throw error;
      problems.push(error.message);
    }
  }
  return sound;
}
