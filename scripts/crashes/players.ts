import { setTimeout as sleep } from 'node:timers/promises';
import { must } from '../../src/engine/errors.ts';
import { createRandom } from '../../src/engine/random.ts';
import type { GameRecord } from '../../src/engine/record.ts';
import type { SeatToken } from '../../src/protocol/lobby.ts';
import type { Snapshot } from '../../src/protocol/play.ts';
import { newSecret } from '../../src/server/secrets.ts';

const RETRY_MS = 20;
const TERMS = [
  { game: 'triad' },
  { game: 'triad', clock: 86_400 },
  { game: 'colosseum', rules: { turnLimit: 6 } },
  { game: 'sky-ace', rules: { turnLimit: 6 } },
];

interface Played {
  readonly code: string;
  /** Those that the server acknowledged, in order. */
  readonly moves: string[];
}

/** People who play game after game, and send each request until it is answered. */
export class Players {
  /** How many moves were acknowledged, and how many requests got 503. */
  moves = 0;
  refusals = 0;
  readonly games: Played[] = [];
  /** Where the server is, once it is anywhere. */
  address: Promise<string>;
  #isFinishing = false;
  readonly #tables: Promise<void>[];
  #failure: { readonly error: unknown } | null = null;

  constructor(address: Promise<string>, tables: number) {
    this.address = address;
    this.#tables = Array.from({ length: tables }, (_, index) =>
      this.#keepPlaying(must(TERMS[index % TERMS.length])).catch((error: unknown) => {
        this.#failure ??= { error };
        this.#isFinishing = true;
      }),
    );
  }

  /** Waits until one of the counts has grown by so much. It fails if anything has been lost. */
  async after(more: number, count: 'moves' | 'refusals'): Promise<void> {
    const wanted = this[count] + more;
    while (!this.#failure && this[count] < wanted) await sleep(2);
    if (this.#failure) throw this.#failure.error;
  }

  async finishGames(): Promise<void> {
    this.#isFinishing = true;
    await Promise.all(this.#tables);
    if (this.#failure) throw this.#failure.error;
  }

  /** Fails unless every game's record holds exactly the moves that were acknowledged. */
  async checkRecords(): Promise<void> {
    for (const { code, moves } of this.games) {
      const record = await this.#ask<GameRecord>(`/${code}/record`);
      if (record.moves.map(({ move }) => move).join('\n') === moves.join('\n')) continue;
      throw new Error(`The record of room ${code} is not the game that was played.`);
    }
  }

  async #keepPlaying(terms: object): Promise<void> {
    while (!this.#isFinishing) {
      const { code } = await this.#ask<{ code: string }>('', { ...terms, seats: [{}, {}] });
      const tokens: string[] = [];
      for (const name of ['Ana', 'Bo']) {
        const joined = await this.#ask<SeatToken>(`/${code}/seats`, { name, key: newSecret() });
        tokens[joined.seat] = joined.token;
      }
      const game = { code, moves: [] };
      this.games.push(game);
      await this.#play(game, tokens);
    }
  }

  async #play({ code, moves }: Played, tokens: readonly string[]): Promise<void> {
    const random = createRandom(code, 'crashes');
    let seen = await this.#ask<Snapshot>(`/${code}`);
    while (seen.toMove !== null) {
      const token = tokens[seen.toMove];
      const seq = moves.length;
      // If a move has been lost, the server refuses this `seq` as stale.
      if (seen.legalMoves.length === 0) {
        seen = await this.#ask(`/${code}?since=${seq}`, undefined, token);
      }
      const move = random.pick(seen.legalMoves);
      seen = await this.#ask(`/${code}/moves`, { seq, move }, token);
      moves.push(move);
      this.moves++;
    }
  }

  async #ask<Reply>(path: string, body?: object, token?: string): Promise<Reply> {
    for (; ; await sleep(RETRY_MS)) {
      const answer = await send(`${await this.address}/api/rooms${path}`, body, token).catch(
        () => null,
      );
      if (answer?.status === 200) return JSON.parse(answer.text) as Reply;
      if (answer?.status === 503) this.refusals++;
      else if (answer) throw new Error(`/api/rooms${path} got ${answer.status}: ${answer.text}`);
    }
  }
}

async function send(
  url: string,
  body?: object,
  token?: string,
): Promise<{ status: number; text: string }> {
  const response = await fetch(url, {
    headers: {
      'content-type': 'application/json',
      ...(token !== undefined && { authorization: `Bearer ${token}` }),
    },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  return { status: response.status, text: await response.text() };
}
