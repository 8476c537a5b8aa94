import type { Lobby } from '../../protocol/lobby.ts';
import { listingOf, type ServedGame } from '../own-games.ts';
import { decline } from '../problem.ts';
import type { Audience } from '../push/audience.ts';
import { checkHost, checkSeatExists, finishedGame, memberOf, seatOf } from '../rooms/access.ts';
import type { BotsAndClocks } from '../rooms/bots-and-clocks.ts';
import { playMove } from '../rooms/moves.ts';
import { claimSeat, makePass } from '../rooms/passes.ts';
import { acceptProposal, dropProposal, propose } from '../rooms/proposals.ts';
import { askForRematch } from '../rooms/rematch.ts';
import type { Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { changeSeat, join, openingOf, openSeat } from '../rooms/seating.ts';
import { replyText } from '../rooms/snapshot-text.ts';
import * as standIns from '../rooms/stand-ins.ts';
import { summaryOf } from '../rooms/summary.ts';
import { startIfReady } from '../rooms/terms.ts';
import { newSecret } from '../secrets.ts';
import type { Store } from '../storage/store.ts';
import type { Handlers } from './api.ts';
import { Written } from './replies.ts';

const OK = { ok: true } as const;

export interface Parts {
  readonly store: Store;
  readonly rooms: Rooms;
  readonly audience: Audience;
  readonly botsAndClocks: BotsAndClocks;
  readonly idleDays: number;
  readonly sharedAddress: () => string | null;
  readonly games: readonly ServedGame[];
}

export function createHandlers(parts: Parts): Handlers {
  const { store, rooms, audience, botsAndClocks, idleDays } = parts;

  const lobbyAfter = (code: string, act: (room: Room) => void): Promise<Lobby> =>
    rooms.change(code, (room) => {
      act(room);
      return room.lobby();
    });

  return {
    health: () => store.ping().then(() => OK),
    about: async (call) => {
      const address = call.isLocal() ? parts.sharedAddress() : null;
      const games = parts.games.map(listingOf);
      return { rooms: true, address, idleDays, ...(games.length > 0 && { games }) };
    },

    async createRoom({ body }) {
      const hostToken = newSecret();
      return { code: await rooms.create(openingOf(body, hostToken), startIfReady), hostToken };
    },
    lobby: ({ code }) =>
      rooms.read(code, (room) => ({ ...room.lobby(), ...audience.presenceIn(code) })),
    summary: ({ code, body }) => rooms.read(code, (room) => summaryOf(room, body.tokens ?? [])),
    join: ({ code, body }) => rooms.change(code, (room) => join(room, body)),
    changeSeat: ({ code, caller, seat, body }) =>
      lobbyAfter(code, (room) => changeSeat(room, caller, seat, body)),
    openSeat: ({ code, caller, seat }) => lobbyAfter(code, (room) => openSeat(room, caller, seat)),

    propose: ({ code, caller, body }) => lobbyAfter(code, (room) => propose(room, caller, body)),
    acceptProposal: ({ code, caller, body }) =>
      lobbyAfter(code, (room) => acceptProposal(room, seatOf(room, caller), body.id)),
    dropProposal: ({ code, caller }) => lobbyAfter(code, (room) => dropProposal(room, caller)),

    handOver: ({ code, caller, seat, body }) =>
      lobbyAfter(code, (room) => {
        checkHost(room, caller);
        checkSeatExists(room, seat);
        const isConnected = audience.presenceIn(code).connected.includes(seat);
        standIns.handOver(room, seat, body.level ?? standIns.STAND_IN_LEVEL, isConnected);
      }),
    takeSeatBack: ({ code, caller, seat }) =>
      lobbyAfter(code, (room) => {
        if (seatOf(room, caller) !== seat) decline('not-allowed', "That is somebody else's seat.");
        standIns.takeSeatBack(room, seat);
      }),
    makePass: ({ code, caller, body }) =>
      rooms.change(code, (room) => ({
        pass: makePass(room, seatOf(room, caller), body?.hostToken),
      })),
    claimSeat: ({ code, body }) => claimSeat(rooms, code, body),

    snapshot: ({ code, caller, query }) =>
      rooms.read(code, (room) => {
        const seat = caller === null ? null : memberOf(room, caller);
        const since = query.since === undefined ? undefined : Number(query.since);
        const seq = room.referee?.seq ?? 0;
        if ((since ?? 0) > seq) decline('stale', `The game is only at seq ${seq}.`);
        botsAndClocks.noteWaiter(code, seat === null ? 'spectator' : 'player');
        return new Written(replyText(room, seat, since));
      }),
    move: ({ code, caller, body }) =>
      rooms.change(code, (room) => {
        const seat = seatOf(room, caller);
        playMove(room, seat, body);
        if (room.botToMove) botsAndClocks.noteWaiter(code, 'player');
        return new Written(replyText(room, seat, body.seq));
      }),
    resign: ({ code, caller }) =>
      lobbyAfter(code, (room) => standIns.resign(room, seatOf(room, caller))),
    async emote({ code, caller, body }) {
      audience.emote(code, await rooms.read(code, (room) => seatOf(room, caller)), body.emote);
      return OK;
    },

    record: ({ code }) => rooms.read(code, (room) => finishedGame(room).sharedRecord()),
    async rematch({ code, caller, body, countRoom }) {
      return { code: await askForRematch(rooms, code, caller, countRoom, body?.ready) };
    },
  };
}
