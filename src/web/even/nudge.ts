import { must } from '../../engine/errors.ts';
import type { Game, Seat } from '../../engine/game.ts';
import type { HeadStart } from '../../engine/head-start.ts';
import type { Rules } from '../../engine/options.ts';
import type { Player } from '../../engine/seats.ts';
import { listed } from '../../engine/words.ts';
import type { StepsEffect } from '../../lab/even/burden.ts';
import type { PastGame } from '../../lab/even/people.ts';
import { giftSentence } from '../../lab/even/sentences.ts';
import { starsOf, stepDown, stepUp, withHeadStart, type Settings } from './steps.ts';

/** So many wins in a row are one-sided. */
const RUN = 3;

/** Who is playing what. */
export interface Company {
  readonly game: Game;
  readonly rules: Rules;
  readonly players: readonly Player[];
  readonly seats: readonly Settings[];
}

export interface Nudge {
  readonly text: string;
  /** Those that do not change are the same objects. */
  readonly seats: readonly Settings[];
}

/** Whether the same side has won often enough in a row, in games that a person played. */
export function isOneSided({ players }: Company, past: readonly PastGame[]): boolean {
  return runIn(past).run >= RUN && players.some(({ bot }) => !bot);
}

/**
 * After a run of wins: a step less for the winners or, if they have none, a step more for the rest.
 * Where stars are a burden, the winners and the rest change places.
 */
export function nudgeFor(
  company: Company,
  past: readonly PastGame[],
  effect: StepsEffect,
): Nudge | null {
  if (!isOneSided(company, past) || effect === 'unclear') return null;
  const { game, rules, players, seats } = company;
  const { winners, run } = runIn(past);
  // Steps are fine, so one at a time would leave a child losing for weeks.
  const stride = run - RUN + 1;

  const needsFewer = (seat: Seat): boolean => winners.includes(seat) === (effect === 'help');
  const isStepDown = seats.some((settings, seat) => needsFewer(seat) && starsOf(settings) > 0);
  const steps = seats.map((settings, seat): HeadStart | null | undefined => {
    if (!isStepDown) return needsFewer(seat) ? undefined : stepUp(game, rules, settings, stride);
    const hasStepToGive = needsFewer(seat) && starsOf(settings) > 0;
    return hasStepToGive ? stepDown(game, rules, settings, stride) : undefined;
  });
  const nameAt = (seat: Seat): string => must(players[seat]).name;
  const gifts = steps.flatMap((step, seat) =>
    step === undefined ? [] : giftSentence(nameAt(seat), step?.words ?? 'no head start'),
  );
  if (gifts.length === 0) return null;

  const offer =
    effect === 'help'
      ? `How about a little ${isStepDown ? 'less ' : ''}help?`
      : 'With these inventions a head start is a burden. How about this?';
  return {
    text: [`${listed(winners.map(nameAt))} won the last ${run} games.`, offer, ...gifts].join(' '),
    seats: seats.map((settings, seat) => {
      const step = steps[seat];
      return step === undefined ? settings : withHeadStart(settings, step);
    }),
  };
}

/** Who won the latest game, and how many in a row. */
function runIn(past: readonly PastGame[]): { winners: Seat[]; run: number } {
  const all = past.map(winnersOf);
  const [winners = []] = all;
  const broken = all.findIndex((others) => others.length === 0 || others.join() !== winners.join());
  return { winners, run: broken < 0 ? all.length : broken };
}

/** By today's seats. A draw has none. */
export function winnersOf({ players, result }: PastGame): Seat[] {
  const winners = result.draw ? [] : result.winners.map((seat) => must(players[seat]));
  return winners.sort((one, other) => one - other);
}
