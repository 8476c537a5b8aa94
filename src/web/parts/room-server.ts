import type { About } from '../../protocol/lobby.ts';
import { usePromise } from './use-promise.ts';

let known: About | undefined;

/** Beside the page, so that a proxy may serve the app from a sub-folder. */
export function serverUrl(path: string): URL {
  return new URL(`.${path}`, location.href);
}

/** Undefined on a static host, and with no network. */
export async function askServerAfresh(): Promise<About | undefined> {
  try {
    const about = (await (await fetch(serverUrl('/api/server'))).json()) as About;
    return about.rooms ? (known = about) : undefined;
  } catch {
    // Online play stays hidden.
    return undefined;
  }
}

async function askServer(): Promise<About | undefined> {
  return known ?? askServerAfresh();
}

/** The server that keeps rooms, once it is known that this page came from one. */
export function useRoomServer(): About | undefined {
  return usePromise(askServer).value ?? known;
}
