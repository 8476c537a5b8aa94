// The ways in which a device comes by its tokens for a room.
import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import type { Claimed, Join, NewRoom } from '../../protocol/lobby.ts';
import { namesOf, seatsOf, type SeatDraft } from '../setup/seat-drafts.ts';
import { newId } from '../storage/ids.ts';
import { changeTicket, findTicket } from '../storage/tickets.ts';
import { call, isRefusal } from './api.ts';

export type RoomOptions = Pick<NewRoom, 'clock' | 'hints'>;

/** Makes a room, seats the people at this screen in it, and gives its route. */
export async function openRoom(
  game: Game,
  rules: Rules,
  drafts: readonly SeatDraft[],
  options: RoomOptions,
): Promise<string> {
  const seats = seatsOf(drafts).map((seat) =>
    'bot' in seat ? seat : { ...seat, name: undefined },
  );
  const body = { game: game.id, rules, seats: seats as NewRoom['seats'], ...options };
  const { code, hostToken } = await call('createRoom', { body });
  await changeTicket(code, () => ({ game: game.id, hostToken }));

  for (const [seat, name] of namesOf(drafts).entries()) {
    if (drafts[seat]?.playedBy === 'person') await takeSeat(code, { name, seat });
  }
  return `/room/${code}`;
}

/** The request is stored before it is sent, so that a reload at the wrong moment loses no seat. */
export async function takeSeat(code: string, join: Pick<Join, 'name' | 'seat'>): Promise<void> {
  const joining = { ...join, ready: false, confirm: true, key: newId() };
  await changeTicket(code, () => ({ joining }));
  await finishJoining(code);
}

export async function finishJoining(code: string): Promise<void> {
  const { joining } = await findTicket(code);
  if (!joining) return;
  try {
    await keepTokens(code, await call('join', { code, body: joining }));
  } catch (error) {
    if (isRefusal(error)) await changeTicket(code, () => ({ joining: undefined }));
    throw error;
  }
}

/**
 * Takes over the seat that another device made this pass for, or gives false if it is too late.
 * The key is kept, so that on this device the same link gives the same seat again.
 */
export async function claimSeat(code: string, pass: string): Promise<boolean> {
  await changeTicket(code, ({ claimKey = newId() }) => ({ claimKey }));
  const { claimKey: key } = await findTicket(code);
  try {
    await keepTokens(code, await call('claimSeat', { code, body: { pass, key } }));
    return true;
  } catch (error) {
    if (isRefusal(error, 'bad-token')) return false;
    throw error;
  }
}

function keepTokens(code: string, { seat, token, hostToken }: Claimed): Promise<void> {
  return changeTicket(code, (old) => ({
    tokens: { ...old.tokens, [seat]: token },
    hostToken: hostToken ?? old.hostToken,
    joining: undefined,
  }));
}
