// The rooms that this browser has a part in, and what each is waiting for.
import { useEffect, useState } from 'react';
import { listed, printable } from '../../engine/words.ts';
import type { Summary } from '../../protocol/lobby.ts';
import { useShelf } from '../storage/shelf.ts';
import { tickets, tokensOf, type Ticket } from '../storage/tickets.ts';
import { call, isRefusal } from './api.ts';
import { inheritTokens } from './rematch.ts';

const ASK_EVERY_MS = 5000;
/** So many of the latest finished rooms are asked about too, in case somebody wants a rematch. */
const FINISHED_FOLLOWED = 3;

type Answer = Summary | 'gone' | 'changed' | 'unknown';

export interface ListedRoom {
  readonly code: string;
  readonly gameId: string;
  readonly players: string;
  readonly status: string;
  readonly wantsYou: boolean;
  readonly isGone: boolean;
}

/** Those that are waiting for you come first, and then the latest. It keeps itself up to date. */
export function useRoomList(): ListedRoom[] {
  const held = useShelf(tickets);
  const [answers, setAnswers] = useState<ReadonlyMap<string, Answer>>(new Map());

  useEffect(() => {
    let isWanted = true;
    const refresh = (): void => {
      if (!held) return;
      void askAboutAll(held).then((latest) => isWanted && setAnswers(latest));
    };
    refresh();
    const timer = setInterval(refresh, ASK_EVERY_MS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      isWanted = false;
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [held]);

  return latestFirst(held)
    .flatMap(([code, ticket]) =>
      ticket.over ? [] : (listing(code, ticket, answers.get(code)) ?? []),
    )
    .sort((one, other) => Number(other.wantsYou) - Number(one.wantsYou));
}

/** The tokens stay, so the room's link still leads back to the seat, and lists the room again. */
export async function setUnlisted(code: string, unlisted: boolean): Promise<void> {
  await tickets.update(code, (ticket) => ticket && { ...ticket, unlisted });
}

function latestFirst(held: ReadonlyMap<string, Ticket> = new Map()): [string, Ticket][] {
  return [...held]
    .filter(([, ticket]) => !ticket.unlisted && tokensOf(ticket).length > 0)
    .sort(([, one], [, other]) => other.seenAt - one.seenAt);
}

async function askAboutAll(held: ReadonlyMap<string, Ticket>): Promise<Map<string, Answer>> {
  const rooms = latestFirst(held);
  const finished = rooms.filter(([, { over }]) => over).slice(0, FINISHED_FOLLOWED);
  const asking = [...rooms.filter(([, { over }]) => !over), ...finished].map(
    async ([code, ticket]) => {
      try {
        const body = { tokens: tokensOf(ticket) };
        const summary = await call('summary', { code, body, patience: 0 });
        const { rematch } = summary;
        if (rematch !== null && !held.has(rematch)) inheritTokens(rematch).catch(() => undefined);
        return [code, summary] as const;
      } catch (error) {
        if (isRefusal(error, 'game-changed')) return [code, 'changed'] as const;
        return [code, isRefusal(error, 'no-room') ? 'gone' : 'unknown'] as const;
      }
    },
  );
  return new Map<string, Answer>(await Promise.all(asking));
}

/** Null for a room in which this device only watches. */
function listing(code: string, ticket: Ticket, answer: Answer | undefined): ListedRoom | null {
  if (typeof answer === 'object') {
    if (answer.holds.every((held) => held === null)) return null;
    const players = playersOf(answer.seats.map(({ name }) => name));
    return { code, gameId: answer.game, players, isGone: false, ...progressOf(answer) };
  }
  if (ticket.game === undefined) return null;
  const statuses = {
    gone: 'This room has expired',
    changed: 'Its game has changed since',
    unknown: 'The server cannot be reached',
  };
  return {
    code,
    gameId: ticket.game,
    players: playersOf(ticket.names ?? []) || `Room ${code}`,
    status: answer ? statuses[answer] : 'Asking the server…',
    wantsYou: false,
    isGone: answer === 'gone' || answer === 'changed',
  };
}

function playersOf(names: readonly (string | null)[]): string {
  return listed(names.flatMap((name) => (name === null ? [] : printable(name))));
}

function progressOf(summary: Summary): Pick<ListedRoom, 'status' | 'wantsYou'> {
  const { status, seats, toMove, holds } = summary;
  const own = seats.filter((_, seat) => holds.includes(seat));
  if (status === 'over') return { status: 'Finished: see how it ended', wantsYou: false };

  if (status === 'waiting') {
    if (seats.some(({ name }) => name === null))
      return { status: 'Waiting for players', wantsYou: false };
    if (own.some(({ ready }) => !ready)) return { status: 'Are you ready?', wantsYou: true };
    const late = playersOf(seats.map(({ name, ready }) => (ready ? null : name)));
    return { status: `Waiting for ${late} to get ready`, wantsYou: false };
  }

  if (own.some(({ left }) => left !== null && left !== 'resigned')) {
    return { status: 'A bot is playing for you', wantsYou: true };
  }
  const mover = seats[toMove ?? 0];
  if (mover && !mover.bot && own.includes(mover)) return { status: 'Your turn', wantsYou: true };
  return { status: `${printable(mover?.name ?? '')}’s turn`, wantsYou: false };
}
