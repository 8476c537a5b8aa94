import type { NewProposal, Proposal } from '../../protocol/lobby.ts';
import type { Company } from '../even/nudge.ts';
import type { Settings } from '../even/steps.ts';
import { nameOf, type Visit } from './visit.ts';

export function isMember({ standing }: Visit): boolean {
  return standing.host || standing.seats.length > 0;
}

/** A person whom a bot stands in for is still a person. */
export function companyOf({ game, lobby }: Visit): Company {
  const players = lobby.seats.map((sitter, seat) => ({
    name: sitter.name === null ? `Player ${seat + 1}` : nameOf(sitter),
    ...(sitter.bot && !sitter.left && { bot: sitter.bot }),
  }));
  return { game, rules: lobby.rules, players, seats: lobby.seats.map(({ settings }) => settings) };
}

/** A seat whose settings are the very same object is left as it is. */
export function proposalOf({ lobby }: Visit, wanted: readonly Settings[]): NewProposal['seats'] {
  return wanted.map((settings, seat) =>
    settings === lobby.seats[seat]?.settings ? null : { ...settings },
  );
}

/** Puts new settings to the others. Everybody at this screen accepts them. */
export async function propose(visit: Visit, wanted: readonly Settings[]): Promise<void> {
  const { room, lobby, standing } = visit;
  const seats = proposalOf(visit, wanted);
  const { proposal } = await room.edits.agree(lobby.terms, (terms) =>
    room.command('propose', standing.seats[0] ?? null, { seats, terms }),
  );
  if (proposal) await accept(visit, proposal);
}

/** For everybody at this screen. */
export async function accept({ room, standing }: Visit, proposal: Proposal): Promise<void> {
  for (const seat of standing.seats.filter((own) => proposal.waitingFor.includes(own))) {
    await room.command('acceptProposal', seat, { id: proposal.id });
  }
}
