import * as z from 'zod';
import { Shelf } from './shelf.ts';
import { readStored } from './stored-format.ts';

const schema = z.looseObject({
  format: z.literal(1),
  /** The game's id, once the room has been seen. */
  game: z.string().optional(),
  /** In milliseconds since 1970. */
  seenAt: z.number(),
  over: z.boolean().optional(),
  /** Who was in it, for a list that cannot reach the server. Null for an open seat. */
  names: z.array(z.string().nullable()).optional(),
  /** It has been removed from Your games. */
  unlisted: z.boolean().optional(),
  hostToken: z.string().optional(),
  /** By seat. */
  tokens: z.record(z.string(), z.string()),
  /** A request for a seat that has had no answer. Sent again, it gives the same seat. */
  joining: z.looseObject({ name: z.string() }).optional(),
  /** Sent with a pass, so that a lost reply loses no seat. */
  claimKey: z.string().optional(),
});

/** What lets this browser back into one room. */
export type Ticket = z.infer<typeof schema>;

export function readTicket(stored: unknown): Ticket {
  return readStored(schema, stored, 1, 'room ticket');
}

/** By the room's code. */
export const tickets = new Shelf('rooms', readTicket, { carriesOn: true });

export function tokensOf({ tokens, hostToken }: Ticket): string[] {
  return [...Object.values(tokens), ...(hostToken === undefined ? [] : [hostToken])];
}

function blankTicket(): Ticket {
  return { format: 1, seenAt: Date.now(), tokens: {} };
}

/** Throws if storage cannot be read: the tokens may well be there. */
export async function findTicket(code: string): Promise<Ticket> {
  return (await tickets.get(code)) ?? blankTicket();
}

/** Works on the stored copy, so that no change, in any tab, loses another's token. */
export async function changeTicket(
  code: string,
  change: (old: Ticket) => Partial<Ticket>,
): Promise<void> {
  await tickets.update(code, (old = blankTicket()) => ({
    ...old,
    ...change(old),
    seenAt: Date.now(),
  }));
}
