import * as z from 'zod';
import { fingerprint } from '../collection/fingerprint.ts';
import { refuse } from '../engine/errors.ts';
import type { Game, Seat } from '../engine/game.ts';
import { own } from '../engine/input.ts';
import type { UncheckedRecord } from '../engine/record.ts';
import type { Referee } from '../engine/referee.ts';
import { resumeGame } from '../engine/resume.ts';
import { allegianceOf, teamSettingOf } from '../engine/teams.ts';
import { dayOf, FUNS, keptRules, type Playtest } from './playtest.ts';

const LAST_DAY = Date.UTC(9999, 0);

/** What the app keeps beside a record. The game is worth more than any of it. */
const notesSchema = z
  .object({
    identity: z.string().min(1).max(64).optional().catch(undefined),
    playedAt: z.number().min(0).max(LAST_DAY).optional().catch(undefined),
    fun: z.enum(FUNS).optional().catch(undefined),
    watched: z.unknown().optional(),
    triedFrom: z.unknown().optional(),
  })
  .catch({});

const botSchema = z.object({ bot: z.string() });

/** Why a record is no whole game between people, if it is not. */
export function whyNotPeoples(record: UncheckedRecord, notes: unknown): string | undefined {
  const { watched, triedFrom } = notesSchema.parse(notes);
  if (record.seats.some((seat) => botSchema.safeParse(seat).success)) {
    return 'A bot played in it, and only games between people count.';
  }
  if (!record.result) return 'The game is not finished.';
  if (watched) return 'It was only watched here. Its players have their own copy.';
  if (triedFrom !== undefined) return 'It is a second try at another game.';
  return record.position ? 'It began from a set position.' : undefined;
}

/** Plays only as far as the first turn. `resumeGame` is what shows that a record is a true one. */
export function playtestOfRecord(game: Game, record: UncheckedRecord, notes: unknown): Playtest {
  const why = whyNotPeoples(record, notes);
  const { result, opening, moves } = record;
  if (why || !result) refuse('bad-record', why ?? '');

  const referee = resumeGame(game, { ...record, moves: [], result: null });
  const { rules, seats } = referee.terms;
  const { identity, playedAt, fun } = notesSchema.parse(notes);
  const kept = keptRules(game, rules);
  const players = seats.map(({ name }) => name);
  const steps = moves.map(({ move, chance = [] }) => [move, chance]);
  const print = fingerprint([game.id, kept, players, opening, steps, result.winners]);

  const setting = teamSettingOf(game) ?? '';
  const teams = seats.map((seat, place) => {
    const team = own<unknown>({ ...seat }, setting);
    return allegianceOf(typeof team === 'number' ? team : null, place);
  });
  return {
    format: 1,
    id: identity ?? print,
    record: print,
    game: game.id,
    rules: kept,
    date: playedAt === undefined ? undefined : dayOf(playedAt),
    players,
    teams: new Set(teams).size < teams.length ? teams : undefined,
    first: firstMoverOf(referee, record),
    winners: result.winners,
    draw: result.draw,
    fun,
  };
}

function firstMoverOf(referee: Referee, { moves }: UncheckedRecord): Seat | undefined {
  for (const { move, chance = [] } of moves) {
    if (referee.view(null).turnNumber > 0) break;
    referee.replay(move, chance);
  }
  const { turn, turnNumber } = referee.view(null);
  return turnNumber > 0 ? turn : undefined;
}
