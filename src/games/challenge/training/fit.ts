import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { createRandom, type Random } from '../../../engine/random.ts';
import { RandomChance } from '../../../engine/chance.ts';
import { scoreOf } from '../../../engine/results.ts';
import { fitLogistic, type Example } from '../../../bots/fitting/logistic.ts';
import { samplePositions } from '../../../bots/fitting/positions.ts';
import { openingOf } from '../../../bots/fitting/tables.ts';
import type { Effort } from '../../../bots/training.ts';
import { assetsOf, type Assets, type AssetWeights } from '../bots/assets.ts';
import { Decks, type Deck } from '../bots/duel/decks.ts';
import { Foresight } from '../bots/duel/foresight.ts';
import { handOf } from '../bots/hands.ts';
import playbook from '../bots/index.ts';
import { challenge } from '../rules/index.ts';
import type { ChallengeState } from '../rules/state.ts';
import { tableForMore, tableForTwo } from './tables.ts';

/** Larger decks take too long to solve. */
const MOST_CARDS = 5;
const POSITIONS_A_SOLVING = 40;

/** One seat's assets against each of its rivals. */
interface Standing {
  readonly assets: readonly Assets[];
  readonly isNext: boolean;
}

/** Weights for the chance that one seat does better than another. */
class Comparisons {
  readonly #examples: Example<string>[] = [];
  #names: string[] = [];

  add(one: Standing, other: Standing, score: number): void {
    this.#names = Object.keys(must(one.assets[0]));
    const features: Record<string, number> = {};
    for (const name of this.#names) features[`${name} next`] = features[`${name} later`] = 0;
    for (const [{ assets, isNext }, sign] of [
      [one, 1],
      [other, -1],
    ] as const) {
      for (const [name, amount] of assets.flatMap((each) => Object.entries(each))) {
        const key = `${name} ${isNext ? 'next' : 'later'}`;
        features[key] = must(features[key]) + (sign * amount) / assets.length;
      }
    }
    this.#examples.push({ features, score });
  }

  fit(): AssetWeights {
    const weights = fitLogistic(this.#examples);
    const pairs = this.#names.map((name) => [
      name,
      [weights[`${name} next`], weights[`${name} later`]],
    ]);
    return Object.fromEntries(pairs) as AssetWeights;
  }
}

function startsTurn(state: ChallengeState): boolean {
  return state.turnNumber > 0 && !state.challenge;
}

function standingsOf(state: ChallengeState): Map<Seat, Standing> {
  const seats = state.seatsWhere(({ deck }) => deck.length > 0);
  const standingOf = (seat: Seat): Standing => ({
    assets: seats
      .filter((rival) => rival !== seat)
      .map((rival) => assetsOf(state.rules, handOf(state, seat), handOf(state, rival))),
    isNext: seat === state.turn,
  });
  return new Map(seats.map((seat) => [seat, standingOf(seat)]));
}

/** To how games between `normal` bots end: with two seats standing, or with more. */
export function fitToPlay(effort: Effort, isCrowd: boolean): AssetWeights {
  const comparisons = new Comparisons();
  const positions = samplePositions(playbook, {
    ...effort,
    share: isCrowd ? 0.1 : 0.5,
    table: isCrowd ? tableForMore : tableForTwo,
    note: (state) => (startsTurn(state) ? standingsOf(state) : null),
  });
  for (const { note, result } of positions) {
    if (!note || note.size > 2 !== isCrowd) continue;
    for (const [seat, one] of note) {
      for (const [rival, other] of note) {
        const [own, theirs] = [scoreOf(result, seat), scoreOf(result, rival)];
        if (seat < rival && own + theirs > 0) comparisons.add(one, other, own / (own + theirs));
      }
    }
  }
  return comparisons.fit();
}

/** To the solved chances of decks that `normal` picks, and of what battles may leave of them. */
export function fitToSolutions(effort: Effort): AssetWeights {
  const comparisons = new Comparisons();
  const random = createRandom(effort.seed, 'solutions');
  for (let game = 0; game < effort.games; game++) {
    const state = openingOf(challenge, tableForTwo(random), `${effort.seed} ${game}`);
    while (state.turnNumber === 0) {
      challenge.apply(state, playbook.normal(state, random), new RandomChance(random));
    }
    const { rules } = state;

    const decks = new Decks(state);
    const [one, other] = state.seats.map(({ deck }) =>
      decks.of(random.shuffle([...deck]).slice(0, MOST_CARDS), []),
    ) as [Deck, Deck];
    const foresight = new Foresight({
      solved: 1,
      tieLimit: rules.tieLimit,
      turnsLeft: Infinity,
      judge: () => 0,
    });

    for (let count = 0; count < POSITIONS_A_SOLVING; count++) {
      const battles = random.below(4);
      const [next, later] = random
        .shuffle([one, other])
        .map((deck) => worn(deck, battles - random.below(2), random)) as [Deck, Deck];
      comparisons.add(
        { assets: [assetsOf(rules, next, later)], isNext: true },
        { assets: [assetsOf(rules, later, next)], isNext: false },
        foresight.chance(next, later),
      );
    }
  }
  return comparisons.fit();
}

/** What is left after some answers made at random, each of which loses its card. */
function worn(deck: Deck, losses: number, random: Random): Deck {
  if (losses <= 0 || deck.size === 1) return deck;
  const answer = random.pick(deck.answers);
  const wonBySwitch = answer.item !== null && random.below(2) === 0;
  return worn(wonBySwitch ? answer.kept : answer.lessened, losses - 1, random);
}
