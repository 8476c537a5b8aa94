import type { Game } from '../../engine/game.ts';
import { presetId, sameValue, type Option, type OptionValue } from '../../engine/options.ts';
import type { StartRequest } from '../../engine/start.ts';
import { count, quote } from '../../engine/words.ts';
import type { Check } from '../check.ts';
import { Fault, fail } from '../fault.ts';
import { mannerOf } from '../habits.ts';
import type { Inspection } from '../inspection.ts';
import { Luck } from '../luck.ts';
import { checkTurnLimit, playOut } from '../play-out.ts';
import { emptySeats, unlessRefused } from '../random-terms.ts';
import type { Sample } from '../sample.ts';

const WORK_FOR_A_FAULT = 300_000;
const WORK_FOR_ADVICE = 30_000;
const FEWEST_GAMES = 20;

export const endings: Check = {
  claim: 'Games end, and can be won or drawn before the turn limit.',
  inspect: checkResult,
  explore({ inspection }) {
    const { game } = inspection;
    const { min, max } = game.seats;
    for (let seats = min; seats <= max; seats++) {
      const terms = min === max ? 'The game' : `With ${count(seats, 'player')}, the game`;
      demandEnding(inspection, terms, { seats: emptySeats(seats) });
    }
    if (inspection.settings.isStrict) return;

    for (const preset of game.presets.slice(1)) {
      const terms = `With the preset ${quote(preset.name)}, the game`;
      demandEnding(inspection, terms, { preset: presetId(preset) });
    }
    for (const [name, value] of extremesOf(game)) {
      const terms = `With ${name}=${String(value)}, the game`;
      const problem = endlessness(inspection, terms, { rules: { [name]: value } }, WORK_FOR_ADVICE);
      if (problem) inspection.advise(`endless ${name}`, problem);
    }
  },
};

function checkResult({ game, referee, seats }: Sample): void {
  checkTurnLimit(referee.view(null).turnNumber, referee.terms.rules.turnLimit as number);
  if (!referee.result) return;
  const { winners } = referee.result;
  if (winners.length === 0 || winners.some((seat) => !seats.includes(seat))) {
    fail('broken-promise', 'A result must name at least one seat, and only seats in the game.');
  }
  if (game.legalMoves(referee.moment().state).length > 0) {
    fail('broken-promise', 'The game is over, but it still has legal moves.');
  }
}

function demandEnding(inspection: Inspection, terms: string, request: StartRequest): void {
  const problem = endlessness(inspection, terms, request, WORK_FOR_A_FAULT);
  if (!problem) return;
  const help = 'See that a move can reach game.win or game.tie, or give a higher turnLimit.';
  // No shorter game shows that all games run to the limit.
  throw new Fault('endless', `${problem} ${help}`, null);
}

/** Null as soon as one game ends by the game's own rules. */
function endlessness(
  inspection: Inspection,
  terms: string,
  request: StartRequest,
  work: number,
): string | null {
  const { game } = inspection;
  const isSpent = inspection.budget(work);
  for (let games = 1; ; games++) {
    const walk = inspection.guarded(() => {
      const random = inspection.randomFor('ending', games);
      const { habit, streak } = mannerOf(games);
      const seeded = { ...request, seed: inspection.seedFor('ending', games) };
      const begun = unlessRefused(() =>
        inspection.begin(seeded, { luck: new Luck(random, streak) }),
      );
      if (begun) playOut(begun, habit, random);
      return begun;
    });
    if (!walk || (game.result(walk.state)?.reason ?? 'limit') !== 'limit') return null;
    if (games < FEWEST_GAMES || !isSpent()) continue;
    const limit = count(walk.script.terms.rules.turnLimit as number, 'turn');
    return `${terms} seems endless: all ${games} tries ran on to the limit of ${limit}.`;
  }
}

/** Each house rule at each end of its range, or at each of its choices. */
function extremesOf({ options }: Game): [string, OptionValue][] {
  const valuesOf = (option: Option): OptionValue[] => {
    if (option.type === 'number') return [option.min, option.max];
    if (option.type === 'choice') return option.choices.map(({ value }) => value);
    return option.type === 'boolean' ? [true, false] : [];
  };
  return Object.entries(options)
    .filter(([name]) => name !== 'turnLimit')
    .flatMap(([name, option]) =>
      valuesOf(option)
        .filter((value) => !sameValue(value, option.default))
        .map((value): [string, OptionValue] => [name, value]),
    );
}
