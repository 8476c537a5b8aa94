// What players of many sorts tend to do. `bestMix` also guards against one who does none of it.

import { STATS } from '../../../../collection/toy.ts';
import type { StatIndex } from '../../rules/cards.ts';
import type { ChallengeState } from '../../rules/state.ts';
import { exp } from '../../../../bots/arithmetic.ts';
import { sharesOf, sum } from '../ballot.ts';
import { fightersOf, type Fighter, type Hand } from '../hands.ts';
import { suspectsOf } from '../suspects.ts';
import type { Answer, Deck } from './decks.ts';
import { dot } from './mixing.ts';

/** Challengers like a high number: some lay nothing else, and some only lean to it. */
const CHALLENGERS = [
  { share: 0.55, boldness: 30 },
  { share: 0.45, boldness: 7 },
];

/**
 * Some answer with their highest card. Some take the challenge at its word. Some think any card
 * that the challenger may hold as likely as another.
 */
const ANSWERERS = [0.4, 0.35, 0.25];
/** How bold the second sort takes a challenger to be. */
const EXPECTED_BOLDNESS = 12;
/** What the last two make of one battle, where losing the poorest of cards costs 1. */
const BATTLE = { win: 1.6, bestCardExtra: 0.5, switching: 0.2, slack: 0.1 };
/** The same for the first sort, in ranks. */
const HEIGHT = { switching: 0.1, slack: 0.02 };

function keennessFor({ ranks }: Fighter, stat: StatIndex, boldness: number): number {
  return exp(boldness * (ranks[stat] as number));
}

/** For each of these places, the chance that a hand lays that card and calls this stat. */
export function challengingHabit(
  { fighters }: Hand,
  called: StatIndex,
  places: readonly number[],
): number[] {
  const weights = CHALLENGERS.map(({ share, boldness }) => {
    let total = 0;
    for (const fighter of fighters) {
      for (let stat = 0; stat < STATS.length; stat++) total += keennessFor(fighter, stat, boldness);
    }
    return share / total;
  });
  return places.map((place) => {
    const laid = fighters[place] as Fighter;
    const keenness = CHALLENGERS.map(({ boldness }) => keennessFor(laid, called, boldness));
    return dot(keenness, weights);
  });
}

/** How a challenge by the seat to move tends to be met, by a rival who sees only what is public. */
export class AnsweringHabit {
  readonly #feared: readonly Fighter[];
  readonly #ifHonest: readonly number[];
  readonly #ifNot: readonly number[];
  /** An answer appeals alike whatever else its deck holds. */
  readonly #appeals = new Map<number, number[]>();

  /** The rival sees `laid` only if it is a spent item. */
  constructor(state: ChallengeState, stat: StatIndex, laid: Fighter) {
    const suspects = laid.isSpent
      ? [{ card: laid.card, odds: 1 }]
      : suspectsOf(state, state.mover).filter(({ card }) => !state.me.spent.includes(card));
    const cards = suspects.map(({ card }) => card);
    this.#feared = fightersOf(state, cards, []);
    this.#ifNot = sharesOf(suspects.map(({ odds }) => odds));
    const keenness = this.#feared.map((feared) => keennessFor(feared, stat, EXPECTED_BOLDNESS));
    this.#ifHonest = sharesOf(this.#ifNot.map((odds, at) => odds * (keenness[at] as number)));
  }

  /** The chance of each of a deck's answers. */
  among(deck: Deck, answers: readonly Answer[]): number[] {
    const appeals = answers.map((answer) => this.#appealsOf(deck, answer));
    const weights = ANSWERERS.map(
      (share, sort) => share / sum(appeals.map((appeal) => appeal[sort] as number)),
    );
    return appeals.map((appeal) => dot(appeal, weights));
  }

  /** To each sort of answerer. */
  #appealsOf(deck: Deck, answer: Answer): number[] {
    const { fighter, stat, item, allIn, elemental } = answer;
    const switches = Number(item !== null);
    const extras = switches + 2 * Number(allIn) + 4 * Number(elemental);
    const key = 8 * (fighter.card * STATS.length + stat) + extras;
    const known = this.#appeals.get(key);
    if (known) return known;

    const price = 1 + BATTLE.bestCardExtra * Math.max(...fighter.ranks);
    const gains = this.#feared.map((feared) => {
      const lead = deck.leadOver(feared, answer);
      const gain = (lead > 0 ? BATTLE.win : 0) - (lead < 0 || allIn ? price : 0);
      return gain - switches * BATTLE.switching;
    });
    const height = (fighter.ranks[stat] as number) - switches * HEIGHT.switching;
    const appeals = [
      allIn || elemental ? 0 : exp(height / HEIGHT.slack),
      exp(dot(gains, this.#ifHonest) / BATTLE.slack),
      exp(dot(gains, this.#ifNot) / BATTLE.slack),
    ];
    this.#appeals.set(key, appeals);
    return appeals;
  }
}
