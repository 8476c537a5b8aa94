// Making a room, and who sits where. Everything in a lobby is public to whoever has the room's
// code, seats' settings included: secrets begin with the deal.
import * as z from 'zod';
import { MOST_INVENTIONS } from '../engine/invention-shape.ts';
import type { Rules } from '../engine/options.ts';
import { BOT_LEVELS } from '../engine/seats.ts';

export const CLOCK_SECONDS = { min: 5, max: 86_400 } as const;
export const PASS_MINUTES = 10;
export const LONGEST_NAME = 100;
/** For a device that asks which of its tokens are good in a room. */
export const MOST_TOKENS_TRIED = 64;
/** After this long on one question, a player counts as absent even while connected. */
export const ABSENT_AFTER_SECONDS = 60;

export const seatNumber = z.int().min(0).describe('Seats count from 0.');
const code = z.string().describe('Names the room, in either case. It is all that a link holds.');
const name = z
  .string()
  .trim()
  .min(1)
  .max(LONGEST_NAME)
  .describe('If another seat has this name, a number is added to it.');
const token = z.string().max(200);
const settings = z.record(z.string(), z.unknown());
const level = z.enum(BOT_LEVELS);
const clock = z
  .int()
  .min(CLOCK_SECONDS.min)
  .max(CLOCK_SECONDS.max)
  .nullable()
  .describe('The seconds that a person has for each move, or null for no clock.');
const hints = z.boolean().describe('Whether pages may offer hints, which they work out alone.');
const ready = z.boolean().describe('Play starts once every seat is taken and ready.');
const termsSeen = z
  .int()
  .min(0)
  .describe("The lobby's terms as you last saw them. If they have changed since, you get 409.");
const key = z
  .string()
  .min(16)
  .max(200)
  .describe('A random secret. Sent again after a lost reply, it gives the same seat and token.');

const OWN_SETTINGS = "Any other field is one of the game's seat settings, such as pool or hero.";

export const newRoomSchema = z.strictObject({
  game: z.string(),
  preset: z.string().optional(),
  rules: z.record(z.string(), z.unknown()).optional().describe('These override the preset.'),
  // The game reads these itself, so that a refusal names the invention and the place in it.
  inventions: z
    .custom<readonly (string | object)[]>()
    .optional()
    .meta({
      type: 'array',
      items: { type: ['string', 'object'] },
      maxItems: MOST_INVENTIONS,
      description: 'Shipped ones by their ids, or whole definitions.',
    }),
  seats: z.array(
    z
      .looseObject({ bot: level.optional(), name: z.string().optional() })
      .describe(`A bot's seat, or an open one. ${OWN_SETTINGS}`),
  ),
  clock: clock.optional(),
  hints: hints.optional(),
});

export const createdRoomSchema = z.object({
  code,
  hostToken: z.string().describe('Runs the room. It holds no seat, and sees what spectators see.'),
});

/** A device that holds several seats joins once for each. */
export const joinSchema = z
  .looseObject({
    name,
    seat: seatNumber.optional().describe('Left out, it is the first open seat.'),
    ready: ready.optional().describe('Send false to hold the start while you choose toys.'),
    confirm: z
      .boolean()
      .optional()
      .describe('Send true to stop being ready whenever the terms of play change.'),
    key: key.optional(),
  })
  .describe(OWN_SETTINGS);

export const seatTokenSchema = z.object({ seat: seatNumber, token: z.string() });

/** To borrow another seat's toys or hero, send the setting that the lobby shows for it. */
export const seatChangeSchema = z
  .looseObject({ name: name.optional(), ready: ready.optional(), terms: termsSeen.optional() })
  .describe(`${OWN_SETTINGS} Null puts one back to its default.`);

const proposedSeats = z
  .array(settings.nullable())
  .describe('For each seat, all of its new settings, or null to leave it as it is.');

export const newProposalSchema = z.strictObject({
  seats: proposedSeats,
  terms: termsSeen.optional(),
});

export const acceptanceSchema = z.strictObject({ id: z.int().describe("The proposal's.") });

export const handOverSchema = z.strictObject({
  level: level.optional().describe('Left out, it is normal.'),
});

export const newPassSchema = z
  .object({ hostToken: token.optional().describe("Send it to move the host's powers too.") })
  .nullable();

/** Put the pass in a link's fragment or a QR code. The token itself never leaves its device. */
export const passSchema = z.object({
  pass: z.string().describe(`Good for one claim, within ${PASS_MINUTES} minutes.`),
});

export const claimSchema = z.strictObject({ pass: z.string().max(200), key: key.optional() });

export const claimedSchema = seatTokenSchema.extend({
  hostToken: z.string().optional().describe("The host's new token, if it came with the seat."),
});

export const newRematchSchema = z
  .object({ ready: ready.optional().describe('Send false to hold the start, as for a proposal.') })
  .nullable();

export const rematchSchema = z.object({ code });

const lobbySeatSchema = z.object({
  name: z.string().nullable().describe('Null while the seat is open.'),
  bot: level.nullable().describe('The level of the bot that plays it now.'),
  left: z
    .enum(['absent', 'timeout', 'resigned'])
    .nullable()
    .describe('Why a bot plays for a person, who may take the seat back unless they resigned.'),
  ready,
  settings: settings.describe('Those left out get their defaults.'),
});

const proposalSchema = z.object({
  id: z.int(),
  by: seatNumber.nullable().describe("Null for the host's token."),
  seats: proposedSeats,
  waitingFor: z.array(seatNumber).describe('The people who have yet to accept it.'),
});

const noteSchema = z.object({
  seq: z.int().describe('How many moves had been played.'),
  seat: seatNumber,
  text: z.string().describe('Its line in the log.'),
});

export const lobbySchema = z.object({
  code,
  game: z.string(),
  rules: z.custom<Rules>().meta({
    type: 'object',
    description:
      "Every option's value, and any inventions, whole. Powers are in the seats' settings.",
  }),
  clock,
  hints,
  status: z.enum(['waiting', 'playing', 'over']),
  seats: z.array(lobbySeatSchema),
  rematch: code.nullable().describe('The next room, once somebody has asked for a rematch.'),
  version: z.int().describe('Of two lobbies of one room, the later has the higher.'),
  terms: z.int().describe("How often a seat's settings or its bot have changed before the start."),
  proposal: proposalSchema.nullable(),
  notes: z.array(noteSchema).describe('Who resigned, and when bots came and went.'),
});

export const tokensSchema = z.strictObject({
  tokens: z.array(token).max(MOST_TOKENS_TRIED).optional(),
});

export const summarySchema = lobbySchema.pick({ game: true, status: true, rematch: true }).extend({
  seats: z.array(lobbySeatSchema.omit({ settings: true })),
  toMove: seatNumber.nullable(),
  holds: z
    .array(z.union([seatNumber, z.literal('host')]).nullable())
    .describe('For each token that was sent, what it is good for here.'),
});

export const presenceSchema = z.object({
  connected: z.array(seatNumber).describe('The seats whose people have a socket open.'),
  spectators: z.int().describe('How many sockets hold no seat.'),
});

const ownGameSchema = z.object({
  id: z.string(),
  hash: z.string().describe("It changes whenever the game's files do."),
  modules: z
    .array(z.object({ name: z.string(), path: z.string(), imports: z.record(z.string(), z.int()) }))
    .describe("Its code, for the app. The first is the game's own file."),
  problem: z
    .string()
    .optional()
    .describe('Why the latest version of the file does not load. The last one that did is served.'),
});

/** A static host has no such route, which is how a page learns that it has no rooms. */
export const aboutSchema = z.object({
  rooms: z.literal(true),
  address: z
    .string()
    .nullable()
    .describe(
      'For a page opened on loopback: where other devices reach this server, or null if they ' +
        'cannot. Any other page gets null, and shares its own address.',
    ),
  idleDays: z.int().describe('A room expires when nothing has changed in it for this long.'),
  games: z.array(ownGameSchema).optional().describe('The games that serve --game has added.'),
});

export type NewRoom = z.infer<typeof newRoomSchema>;
export type Join = z.infer<typeof joinSchema>;
export type SeatToken = z.infer<typeof seatTokenSchema>;
export type SeatChange = z.infer<typeof seatChangeSchema>;
export type Claim = z.infer<typeof claimSchema>;
export type Claimed = z.infer<typeof claimedSchema>;
export type NewProposal = z.infer<typeof newProposalSchema>;
export type Proposal = z.infer<typeof proposalSchema>;
export type Note = z.infer<typeof noteSchema>;
export type Summary = z.infer<typeof summarySchema>;
export type LobbySeat = z.infer<typeof lobbySeatSchema>;
export type Lobby = z.infer<typeof lobbySchema>;
export type Presence = z.infer<typeof presenceSchema>;
export type OwnGame = z.infer<typeof ownGameSchema>;
export type About = z.infer<typeof aboutSchema>;
