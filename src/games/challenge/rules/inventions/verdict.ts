// Who wins a battle, as inventions leave its figures. It changes nothing, so stakes and bots ask too.

import { must } from '../../../../engine/errors.ts';
import type { Seat } from '../../../../engine/game.ts';
import { NOTHING } from '../../../../inventions/scene.ts';
import { hasAbility, numberOf } from '../../../../inventions/traits.ts';
import { sharesElement, sumOf, type Sum } from '../battle.ts';
import { statAt, type CardIndex, type StatIndex } from '../cards.ts';
import type { Upset } from '../events.ts';
import { bringOut, cardIn } from '../pieces.ts';
import type { ChallengeState, Fight, OpenChallenge, Piece } from '../state.ts';
import { ALL_IN, ELEMENTAL } from '../turn.ts';

export interface Verdict {
  /** The challenge card's figure. */
  readonly toBeat: number;
  readonly sum: Sum;
  readonly winner: Seat | null;
  readonly upset: Upset | undefined;
}

export function figureOf(
  state: ChallengeState,
  piece: Piece,
  stat: StatIndex,
  opponent: Piece = NOTHING,
): number {
  const printed = state.catalogue.figure(cardIn(piece), stat);
  if (state.invented.compiled.traits.size === 0) return printed;
  if (hasAbility(state, 'powerless', piece, opponent)) return 0;
  const change =
    numberOf(state, 'stats', 0, piece, opponent) +
    numberOf(state, statAt(stat), 0, piece, opponent);
  const isCopying = opponent !== NOTHING && hasAbility(state, 'copies', piece, opponent);
  const base = isCopying ? state.catalogue.figure(cardIn(opponent), stat) : printed;
  const figure = Math.max(0, base + change);
  return hasAbility(state, 'doubled', piece, opponent) ? 2 * figure : figure;
}

export function fightOf(answer: Piece, laid: Piece | null, declared: number): Fight {
  const [allIn, elemental] = [(declared & ALL_IN) !== 0, (declared & ELEMENTAL) !== 0];
  return { answer, laid, allIn, elemental, isJudged: false, winner: null, next: null };
}

/** For the battle that is open, once both cards are up. */
export function verdictOf(state: ChallengeState): Verdict {
  const { catalogue, rules, turn } = state;
  const { target, stat } = must(state.challenge);
  const fight = must(state.fight);
  const { answer, allIn, elemental } = fight;
  const laid = must(fight.laid);

  const toBeat = figureOf(state, laid, stat, answer);
  const base = catalogue.figure(cardIn(answer), stat);
  const invented = figureOf(state, answer, stat, laid) - base;
  const matched =
    elemental && sharesElement(catalogue.face(cardIn(laid)), catalogue.face(cardIn(answer)));
  const printed = sumOf(rules, base, allIn, elemental, matched);
  const sum = invented === 0 ? printed : { ...printed, invented, total: printed.total + invented };

  const [lead, upset] = judged(state, answer, laid, sum.total - toBeat);
  const better = lead > 0 ? target : turn;
  return { toBeat, sum, winner: lead === 0 ? null : better, upset };
}

/** The answer's lead, once abilities have had their say. */
function judged(state: ChallengeState, answer: Piece, laid: Piece, lead: number): [number, Upset?] {
  const holders = (ability: Upset): [number, number] => [
    Number(hasAbility(state, ability, answer, laid)),
    Number(hasAbility(state, ability, laid, answer)),
  ];
  const edgeBy = (ability: Upset): number => holders(ability).reduce((one, other) => one - other);

  const unbeatable = edgeBy('beats-any');
  if (unbeatable !== 0) return [unbeatable, 'beats-any'];
  if (lead !== 0) return holders('lower-wins').includes(1) ? [-lead, 'lower-wins'] : [lead];
  const edge = edgeBy('wins-ties');
  return edge === 0 ? [0] : [edge, 'wins-ties'];
}

/** How a battle would go, with no clause set off. It borrows `state`, and leaves it as it was. */
export function foresee(
  state: ChallengeState,
  challenger: Seat,
  open: OpenChallenge,
  answer: CardIndex,
  declared: number,
): Verdict {
  const { turn, challenge, fight } = state;
  const [laying, answering] = [state.seat(challenger).shown, state.seat(open.target).shown];
  const lengths = [laying.length, answering.length] as const;

  state.turn = challenger;
  state.challenge = open;
  const laid = bringOut(state, challenger, open.card);
  state.fight = fightOf(bringOut(state, open.target, answer), laid, declared);
  const verdict = verdictOf(state);

  state.turn = turn;
  state.challenge = challenge;
  state.fight = fight;
  [laying.length, answering.length] = lengths;
  return verdict;
}
