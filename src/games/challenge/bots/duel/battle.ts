import { must } from '../../../../engine/errors.ts';
import type { Move } from '../../../../engine/game.ts';
import type { OpenChallenge } from '../../rules/state.ts';
import { sharesOf, sum } from '../ballot.ts';
import { challengeMove, respondMove, switchMove } from '../moves.ts';
import { gathered, type Choice } from './choices.ts';
import { callsOf, suits, type Answer } from './decks.ts';
import type { Duel } from './duel.ts';
import { AnsweringHabit, challengingHabit } from './habits.ts';
import { bestMix, leaningTo, type Encounter } from './mixing.ts';

/** A call whose chance is lower by this much is made e times less often. */
const CALL_SPREAD = 0.0003;
/** Just enough that a switch or a declaration which changes nothing is left unmade. */
const FUSS = 1e-5;

/** Solves each call that could be made, and leans hard to the best. */
export function challengeChoices(duel: Duel): Choice[] {
  const { state, mine, rival } = duel;
  const targets = duel.suspicions.map(({ deck, odds }) => ({
    deck,
    odds,
    outcomes: duel.outcomes(mine, deck, deck.answers),
  }));

  const calls = callsOf(mine).map(({ stat, places }) => {
    const habit = new AnsweringHabit(state, stat, must(mine.fighters[must(places[0])]));
    const encounters = targets.map(({ deck, odds, outcomes }): Encounter => {
      const answers = deck.answers.filter((answer) => suits(answer, stat));
      const rows = outcomes.filter((_, at) => suits(deck.answers[at] as Answer, stat));
      const payoffs =
        places.length === mine.size
          ? rows
          : rows.map((row) => places.map((place) => row[place] as number));
      return { odds, payoffs, habit: habit.among(deck, answers) };
    });
    return { stat, places, ...bestMix(encounters, duel.manner) };
  });

  const values = calls.map(({ value }) => value);
  const shares = leaningTo(values, CALL_SPREAD);
  return calls.flatMap(({ stat, places, odds, chances }, call) =>
    places.map((place, at) => ({
      move: challengeMove(rival, stat, must(mine.fighters[place]).card),
      odds: must(shares[call]) * must(odds[at]),
      chance: must(chances[at]),
    })),
  );
}

/**
 * A switch and its answer are solved as one choice, from before the switch. Solved afresh after it,
 * the answer would no longer guard against the cards that the switch was meant to keep away.
 */
export function answerChoices(duel: Duel, open: OpenChallenge): Choice[] {
  const answers = duel.mine.answers.filter((answer) => suits(answer, open.called));
  const { odds, chances } = bestMix(challengers(duel, open, answers), duel.manner);

  return gathered(
    answers.flatMap((answer, at) => {
      const move = nextMoveOf(answer, open);
      return move === null ? [] : [{ move, odds: must(odds[at]), chance: must(chances[at]) }];
    }),
  );
}

function nextMoveOf(answer: Answer, { called, stat }: OpenChallenge): Move | null {
  if (answer.stat === stat) return respondMove(answer.fighter.card, answer.allIn, answer.elemental);
  return stat === called ? switchMove(must(answer.item), answer.stat) : null;
}

/** Each deck that may have made this challenge, made likelier by how well the stat suits it. */
function challengers(duel: Duel, open: OpenChallenge, answers: readonly Answer[]): Encounter[] {
  const { state, mine, rival } = duel;
  // The card itself is read only when it is a spent item, which faces up.
  const isFaceUp = state.seat(rival).spent.includes(open.card);
  const fusses = answers.map(
    ({ item, allIn, elemental }) =>
      FUSS * (Number(item !== null) + Number(allIn) + Number(elemental)),
  );
  const encounters = duel.suspicions.map(({ deck, odds }): Encounter => {
    const places = deck.fighters.flatMap(({ card, isSpent }, place) =>
      (isFaceUp ? card === open.card : !isSpent) ? [place] : [],
    );
    const outcomes = duel.outcomes(deck, mine, answers);
    const payoffs = places.map((place) =>
      outcomes.map((row, at) => 1 - (row[place] as number) - (fusses[at] as number)),
    );
    const habit = challengingHabit(deck, open.called, places);
    return { odds: odds * sum(habit), payoffs, habit: sharesOf(habit) };
  });
  const total = sum(encounters.map(({ odds }) => odds));
  return encounters.map((encounter) => ({ ...encounter, odds: encounter.odds / total }));
}
