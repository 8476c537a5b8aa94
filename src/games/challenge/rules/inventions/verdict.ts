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
import { inPlay } from './in-play.ts';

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
  const { stats, singleStats, figureAbilities } = inPlay(state);
  const isCopy =
    figureAbilities && opponent !== NOTHING && hasAbility(state, 'copies', piece, opponent);
  let figure = state.catalogue.figure(cardIn(isCopy ? opponent : piece), stat);
  if (stats) figure += numberOf(state, 'stats', 0, piece, opponent);
  if (singleStats) figure += numberOf(state, statAt(stat), 0, piece, opponent);
  if (figure <= 0) return 0;
  if (!figureAbilities) return figure;
  if (hasAbility(state, 'powerless', piece, opponent)) return 0;
  return hasAbility(state, 'doubled', piece, opponent) ? 2 * figure : figure;
}

export function fightOf(answer: Piece, laid: Piece | null, declared: number): Fight {
  const allIn = (declared & ALL_IN) !== 0;
  const elemental = (declared & ELEMENTAL) !== 0;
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

  const { beatsAny, lowerWins, winsTies } = inPlay(state);
  let lead = sum.total - toBeat;
  let upset: Upset | undefined;
  const unbeatable = beatsAny ? edgeBy(state, 'beats-any', answer, laid) : 0;
  if (unbeatable !== 0) [lead, upset] = [unbeatable, 'beats-any'];
  else if (lead === 0 && winsTies)
    [lead, upset] = [edgeBy(state, 'wins-ties', answer, laid), 'wins-ties'];
  else if (lead !== 0 && lowerWins && isReversed(state, answer, laid))
    [lead, upset] = [-lead, 'lower-wins'];

  if (lead === 0) return { toBeat, sum, winner: null, upset: undefined };
  return { toBeat, sum, winner: lead > 0 ? target : turn, upset };
}

/** 1 if only the answer has an ability, and −1 if only the challenge card has. */
function edgeBy(state: ChallengeState, ability: Upset, answer: Piece, laid: Piece): number {
  return (
    Number(hasAbility(state, ability, answer, laid)) -
    Number(hasAbility(state, ability, laid, answer))
  );
}

function isReversed(state: ChallengeState, answer: Piece, laid: Piece): boolean {
  return (
    hasAbility(state, 'lower-wins', answer, laid) || hasAbility(state, 'lower-wins', laid, answer)
  );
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
