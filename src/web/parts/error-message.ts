import { HomebrawlError } from '../../engine/errors.ts';

/** A refusal's own sentence. Anything else is a fault of ours, and is logged as one. */
export function messageOf(error: unknown): string {
  if (error instanceof HomebrawlError) return error.message;
  console.error(error);
  // By name, since one from a worker has lost its class.
  if (error instanceof Error && error.name === 'GameFault') {
    return `The game has a mistake. ${error.message}`;
  }
  return `Something went wrong: ${error instanceof Error ? error.message : String(error)}`;
}
