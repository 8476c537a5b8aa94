import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GAMES, openRecord } from '../../src/games/catalogue.ts';
import { Feed } from '../../src/web/online/feed.ts';
import { readTicket } from '../../src/web/storage/tickets.ts';
import { THROWN_AWAY } from '../bots/thrown-away.ts';
import { sampleGames, seqsOf } from '../support/play.ts';

/** What the server sends seat 0 at `seq`: whole, or since an earlier move. */
function snapshot(referee, seq: number, since?: number) {
  const view = referee.view(0, seq);
  const from = since === undefined ? 0 : since + 1;
  const steps = seqsOf(referee)
    .slice(from, seq + 1)
    .map((each) => referee.step(0, each));
  const log = referee.log(0, from, seq);
  return { seq, view, log, result: view.result, steps: since === undefined ? undefined : steps };
}

function feedAt(referee, seq: number) {
  const feed = new Feed(referee.game, referee.names);
  feed.take(snapshot(referee, seq) as never, []);
  return { feed, take: (news) => feed.take(news, []) };
}

describe.each(GAMES)('$id', (game) => {
  const [referee] = sampleGames(game, 1, 6);

  test("an online table sees the same steps and log as the referee's own", () => {
    const { feed, take } = feedAt(referee, 0);
    expect(take(snapshot(referee, 2, 0))).toBe(false);
    expect(take(snapshot(referee, 2, 2))).toBe(false);
    expect(take(snapshot(referee, referee.seq, 2))).toBe(false);
    for (const seq of seqsOf(referee).slice(2)) {
      expect(feed.step(seq)).toEqual(referee.step(0, seq));
      expect(feed.log(seq)).toEqual(referee.foldedLog(0, seq));
    }
  });

  test('when early steps were left out, the table jumps and the log is still whole', () => {
    const { feed, take } = feedAt(referee, 0);
    const news = snapshot(referee, referee.seq, 0);
    expect(take({ ...news, steps: news.steps?.slice(-1) })).toBe(true);
    expect(feed.log(referee.seq)).toEqual(referee.log(0));
  });
});

test('a resignation ends the game without a move', () => {
  const referee = openRecord({
    ...THROWN_AWAY,
    moves: THROWN_AWAY.moves.slice(0, 1),
    result: null,
  });
  const { feed, take } = feedAt(referee, 1);
  referee.stop({ winners: [0], draw: false, reason: 'resigned' });
  expect(take(snapshot(referee, 1, 1))).toBe(true);
  expect(feed.log(1)).toEqual(referee.log(0));
});

test('a room ticket of format 1 opens whole', () => {
  const path = new URL('../stored/browser/room-ticket-1.json', import.meta.url);
  const ticket = JSON.parse(readFileSync(path, 'utf8'));
  expect(readTicket(ticket)).toEqual(ticket);
});
