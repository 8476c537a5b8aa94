// The few answers to an invention's question that are worth trying.

import { bestOf } from '../../../bots/best-of.ts';
import type { Move } from '../../../engine/game.ts';
import { answersTo, partsOf, type Question } from '../../../inventions/moves.ts';
import { NOTHING } from '../../../inventions/scene.ts';
import { PIECE } from '../../../inventions/slots.ts';
import { distance, NOWHERE, type Hex } from '../rules/hex.ts';
import { enemiesOf } from '../rules/sides.ts';
import { figureAt, hasRoom, inPlay } from '../rules/state.ts';
import type { CarpetState, Figure } from '../rules/state.ts';
import { figureWorth, itemWorth } from './worth.ts';

/** Of each side. */
const MOST_FIGURES = 3;
const MOST_FOES = 2;
const MOST_OTHERS = 8;

export function shortlist(state: CarpetState, question: Question): Move[] {
  const answers = answersTo(state, question);
  switch (question.target?.kindName) {
    case 'hex':
      return likelyHexes(state, question, answers);
    case PIECE:
      return likelyFigures(state, answers);
    default:
      return answers.slice(0, MOST_OTHERS);
  }
}

function byWorth(state: CarpetState): (one: Figure, other: Figure) => number {
  return (one, other) => figureWorth(state, other) - figureWorth(state, one);
}

/** Those with most at stake: the hurt, and then the most valuable. */
function likelyFigures(state: CarpetState, answers: readonly Move[]): Move[] {
  const figureOf = (answer: Move): Figure => figureAt(state, partsOf(answer).thing);
  const stakeOf = (figure: Figure): number => figureWorth(state, figure) * (figure.wounded ? 3 : 1);
  const ranked = answers.toSorted(
    (one, other) => stakeOf(figureOf(other)) - stakeOf(figureOf(one)),
  );
  return state.teams.flatMap((_, seat) =>
    ranked.filter((answer) => figureOf(answer).seat === seat).slice(0, MOST_FIGURES),
  );
}

/** The figure that a hex is most likely being chosen for. */
function travellerOf(state: CarpetState, { job }: Question): Figure | undefined {
  const piece = job.answers.at(-1) ?? job.it;
  return piece === NOTHING ? undefined : figureAt(state, piece);
}

/** Beside the traveller's greatest foes, beside the best item, and as far from its foes as can be. */
function likelyHexes(state: CarpetState, question: Question, answers: readonly Move[]): Move[] {
  const traveller = travellerOf(state, question);
  const seat = traveller?.seat ?? question.job.seat;
  const foes = enemiesOf(state, seat).filter(inPlay);
  const greatest = foes.toSorted(byWorth(state)).slice(0, MOST_FOES);
  const goals = greatest.map(({ at }) => at);
  if (traveller && seat === question.job.seat && hasRoom(state, traveller)) {
    const lying = [...state.floor.keys()].filter((item) => state.floor[item] !== NOWHERE);
    const prize = bestOf(lying, (item) => itemWorth(state, item, traveller));
    if (prize !== undefined) goals.push(state.floor[prize] as Hex);
  }

  const hexes = answers.map((answer) => partsOf(answer).thing);
  const safety = (hex: Hex): number => {
    let nearest = Infinity;
    for (const { at } of greatest) nearest = Math.min(nearest, distance(hex, at));
    return nearest;
  };
  const likely = [
    ...goals.map((goal) => bestOf(hexes, (hex) => -distance(hex, goal))),
    bestOf(hexes, safety),
  ];
  return answers.filter((_, place) => likely.includes(hexes[place]));
}
