// Every HTTP route. The server checks requests against this table, and makes its OpenAPI
// description from it. A token travels as `Authorization: Bearer <token>`; an error is a Problem.
import * as z from 'zod';
import {
  aboutSchema,
  acceptanceSchema,
  claimedSchema,
  claimSchema,
  createdRoomSchema,
  handOverSchema,
  joinSchema,
  lobbySchema,
  newPassSchema,
  newProposalSchema,
  newRematchSchema,
  newRoomSchema,
  passSchema,
  presenceSchema,
  rematchSchema,
  seatChangeSchema,
  seatTokenSchema,
  summarySchema,
  tokensSchema,
} from './lobby.ts';
import { emoteSchema, moveSchema, recordSchema, sinceSchema, snapshotSchema } from './play.ts';

export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  readonly path: string;
  readonly summary: string;
  readonly token?: 'needed' | 'optional';
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType;
  readonly reply: z.ZodType;
}

const ok = z.object({ ok: z.literal(true) });

export const ROUTES = {
  health: {
    method: 'GET',
    path: '/healthz',
    summary: 'Answers 200 while moves can be saved.',
    reply: ok,
  },
  about: {
    method: 'GET',
    path: '/api/server',
    summary: 'Says that there are rooms here, and how other devices reach them.',
    reply: aboutSchema,
  },
  createRoom: {
    method: 'POST',
    path: '/api/rooms',
    summary: 'Makes a room. A host who wants to play then takes a seat like anybody else.',
    body: newRoomSchema,
    reply: createdRoomSchema,
  },
  lobby: {
    method: 'GET',
    path: '/api/rooms/:code/lobby',
    summary: 'The rules, and who is in.',
    reply: lobbySchema.extend(presenceSchema.shape),
  },
  summary: {
    method: 'POST',
    path: '/api/rooms/:code/summary',
    summary: 'Who is in, whose turn it is, and what some tokens are good for. It changes nothing.',
    body: tokensSchema,
    reply: summarySchema,
  },
  join: {
    method: 'POST',
    path: '/api/rooms/:code/seats',
    summary: 'Takes an open seat. Play starts when the last one is taken, if everybody is ready.',
    body: joinSchema,
    reply: seatTokenSchema,
  },
  changeSeat: {
    method: 'PATCH',
    path: '/api/rooms/:code/seats/:seat',
    summary: "Before the start: changes your own seat or, for the host, a bot's or an open one.",
    token: 'needed',
    body: seatChangeSchema,
    reply: lobbySchema,
  },
  openSeat: {
    method: 'DELETE',
    path: '/api/rooms/:code/seats/:seat',
    summary: 'Before the start: leaves your own seat or, for the host, opens any seat.',
    token: 'needed',
    reply: lobbySchema,
  },
  propose: {
    method: 'PUT',
    path: '/api/rooms/:code/proposal',
    summary: 'Before the start: proposes settings for any seats, which every person must accept.',
    token: 'needed',
    body: newProposalSchema,
    reply: lobbySchema,
  },
  acceptProposal: {
    method: 'POST',
    path: '/api/rooms/:code/proposal/acceptances',
    summary: 'Accepts the proposal for your seat. With the last acceptance it takes effect.',
    token: 'needed',
    body: acceptanceSchema,
    reply: lobbySchema,
  },
  dropProposal: {
    method: 'DELETE',
    path: '/api/rooms/:code/proposal',
    summary: 'Turns the proposal down, or withdraws it.',
    token: 'needed',
    reply: lobbySchema,
  },
  handOver: {
    method: 'PUT',
    path: '/api/rooms/:code/seats/:seat/bot',
    summary: "For the host: gives a bot an open seat, or an absent player's.",
    token: 'needed',
    body: handOverSchema,
    reply: lobbySchema,
  },
  takeSeatBack: {
    method: 'DELETE',
    path: '/api/rooms/:code/seats/:seat/bot',
    summary: 'Takes your seat back from a bot.',
    token: 'needed',
    reply: lobbySchema,
  },
  makePass: {
    method: 'POST',
    path: '/api/rooms/:code/passes',
    summary: 'Makes a pass that moves your seat to another device, and cancels any earlier one.',
    token: 'needed',
    body: newPassSchema,
    reply: passSchema,
  },
  claimSeat: {
    method: 'POST',
    path: '/api/rooms/:code/claims',
    summary: "Swaps a pass for its seat's new token. The old one stops working, in rematches too.",
    body: claimSchema,
    reply: claimedSchema,
  },
  snapshot: {
    method: 'GET',
    path: '/api/rooms/:code',
    summary: 'The game as your seat sees it or, with no token, as a spectator does.',
    token: 'optional',
    query: sinceSchema,
    reply: snapshotSchema,
  },
  move: {
    method: 'POST',
    path: '/api/rooms/:code/moves',
    summary: 'Plays a move, and gives the snapshot since its seq. Repeating it is harmless.',
    token: 'needed',
    body: moveSchema,
    reply: snapshotSchema,
  },
  resign: {
    method: 'POST',
    path: '/api/rooms/:code/resignation',
    summary: 'Resigns. If more than one side is left, a bot plays on for you, and cannot win.',
    token: 'needed',
    reply: lobbySchema,
  },
  emote: {
    method: 'POST',
    path: '/api/rooms/:code/emotes',
    summary: "Shows an emote from your seat on every socket. A seat's second in a second is lost.",
    token: 'needed',
    body: emoteSchema,
    reply: ok,
  },
  record: {
    method: 'GET',
    path: '/api/rooms/:code/record',
    summary: 'The record, once the game is over.',
    reply: recordSchema,
  },
  rematch: {
    method: 'POST',
    path: '/api/rooms/:code/rematch',
    summary:
      'Once the game is over: asks for a rematch, or agrees to one. The next room has the same ' +
      'rules, seats and tokens, and starts when every person is ready, as this makes you.',
    token: 'needed',
    body: newRematchSchema,
    reply: rematchSchema,
  },
} as const satisfies Record<string, Route>;

export type RouteName = keyof typeof ROUTES;

type Part<Name extends RouteName, Key extends string> =
  (typeof ROUTES)[Name] extends Readonly<Record<Key, infer Schema>> ? z.infer<Schema> : undefined;

export type BodyOf<Name extends RouteName> = Part<Name, 'body'>;
export type QueryOf<Name extends RouteName> = Part<Name, 'query'>;
export type ReplyOf<Name extends RouteName> = Part<Name, 'reply'>;
