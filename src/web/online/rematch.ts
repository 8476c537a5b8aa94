import { MOST_TOKENS_TRIED, type NewProposal } from '../../protocol/lobby.ts';
import { changeTicket, findTicket, tickets, tokensOf, type Ticket } from '../storage/tickets.ts';
import { call, isRefusal } from './api.ts';

const PATIENCE = 3000;

/**
 * Asks for a rematch, or agrees to one, for everybody at this device. Gives the next room's code.
 * Any new `seats` are put to the others there as a proposal.
 */
export async function askForRematch(code: string, seats?: NewProposal['seats']): Promise<string> {
  const tokens = tokensOf(await findTicket(code));
  const { holds } = await call('summary', { code, body: { tokens } });
  const good = tokens.filter((_, index) => holds[index] !== null);

  const body = { ready: seats === undefined };
  let next = await call('rematch', { code, token: good[0] ?? tokens[0], body });
  for (const token of good.slice(1)) next = await call('rematch', { code, token, body });

  const seatTokens = tokens.filter((_, index) => typeof holds[index] === 'number');
  if (seats) await proposeIn(next.code, seatTokens, seats);
  return next.code;
}

/** If the next room has changed or started meanwhile, people had better look at it first. */
async function proposeIn(
  code: string,
  [token, ...others]: readonly string[],
  seats: NewProposal['seats'],
): Promise<void> {
  try {
    const { proposal } = await call('propose', { code, token, body: { seats, terms: 0 } });
    if (!proposal) return;
    for (const other of others) {
      await call('acceptProposal', { code, token: other, body: { id: proposal.id } });
    }
  } catch (error) {
    if (!isRefusal(error, 'stale') && !isRefusal(error, 'already-started')) throw error;
  }
}

/**
 * A rematch has the tokens of the game before it, and a seat may have moved in either. So however
 * a device comes to a room, it asks which of its latest tokens are good there, and keeps those.
 */
export async function inheritTokens(code: string): Promise<void> {
  const all = await tickets.all();
  const own = all.get(code);
  const known = new Set(own ? tokensOf(own) : []);
  const latestFirst = [...all.values()].sort((one, other) => other.seenAt - one.seenAt);
  const tokens = [...new Set(latestFirst.flatMap(tokensOf))]
    .filter((token) => !known.has(token))
    .slice(0, MOST_TOKENS_TRIED);
  if (tokens.length === 0) return;

  const { game, holds } = await call('summary', { code, body: { tokens }, patience: PATIENCE });
  if (holds.every((held) => held === null)) return;
  await changeTicket(code, (stored) => {
    // Another tab has come by a token meanwhile, which is newer than this answer.
    if (tokensOf(stored).some((token) => !known.has(token))) return {};
    const ticket: Ticket = { ...stored, game, tokens: { ...stored.tokens } };
    for (const [index, token] of tokens.entries()) {
      const held = holds[index];
      if (held === 'host') ticket.hostToken = token;
      else if (typeof held === 'number') ticket.tokens[held] = token;
    }
    return ticket;
  });
}
