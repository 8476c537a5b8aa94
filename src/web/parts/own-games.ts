// The games that the server was given with --game. Only its own list ever brings code to the page.

import type { Game } from '../../engine/game.ts';
import type { OwnGame } from '../../protocol/lobby.ts';
import { Signal } from '../storage/signal.ts';
import { notSaving } from '../storage/unsaved.ts';
import { messageOf } from './error-message.ts';
import { askServerAfresh } from './room-server.ts';

/** A stored page must open even if its server is slow to say that it is out of reach. */
const PATIENCE_MS = 1000;
const ASK_EVERY_MS = 1500;

export const ownGames = new Signal<readonly Game[]>([]);
/** Why games, or their latest versions, are missing. */
export const ownGameProblems = new Signal<readonly string[]>([]);

let added: readonly OwnGame[] = [];

/** Settles once the games are in the catalogue, or the server is slow. They may still come then. */
export async function awaitOwnGames(): Promise<void> {
  const asking = askServerAfresh();
  const adding = asking.then((about) => about?.games && addAndWatch(about.games));
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  if (await Promise.race([asking, patience])) await adding;
}

/** Each worker has a catalogue of its own. */
export async function withOwnGames(worker: {
  addGames(games: readonly OwnGame[], page: string): Promise<void>;
}): Promise<void> {
  if (added.length > 0) await worker.addGames(added, location.href);
}

async function addAndWatch(listed: readonly OwnGame[]): Promise<void> {
  const failures = await add(listed).then(
    () => [],
    (error: unknown) => [messageOf(error)],
  );
  const tell = (games: readonly OwnGame[]): void =>
    ownGameProblems.set([...failures, ...games.flatMap(problemOf)]);
  tell(listed);

  const look = async (): Promise<void> => {
    const about = document.hidden ? undefined : await askServerAfresh();
    const latest = about && (about.games ?? []);
    // A reload would lose whatever is held only in memory.
    if (latest && hashesOf(latest) !== hashesOf(listed) && !notSaving.get())
      return location.reload();
    if (latest) tell(latest);
    setTimeout(() => void look(), ASK_EVERY_MS);
  };
  setTimeout(() => void look(), ASK_EVERY_MS);
}

async function add(listed: readonly OwnGame[]): Promise<void> {
  const [{ addGames }, { findGame }] = await Promise.all([
    import('./add-games.ts'),
    import('../../games/catalogue.ts'),
  ]);
  await addGames(listed, location.href);
  added = listed;
  ownGames.set(listed.map(({ id }) => findGame(id)));
}

function hashesOf(games: readonly OwnGame[]): string {
  return games.map(({ hash }) => hash).join();
}

function problemOf({ problem }: OwnGame): string[] {
  return problem === undefined ? [] : [`${problem} The last good version is in use.`];
}
