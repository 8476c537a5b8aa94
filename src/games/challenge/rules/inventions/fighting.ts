// A battle with inventions, in four parts. Before each, play waits for whatever they ask.

import { must } from '../../../../engine/errors.ts';
import { andThen, happen, together } from '../../../../inventions/run.ts';
import { statAt, type CardIndex } from '../cards.ts';
import { nameCard, type RestCause } from '../events.ts';
import { bringOut, cardIn, holderOf, isResting } from '../pieces.ts';
import type { ChallengeState, Fight, Piece } from '../state.ts';
import { endTurn } from '../turn.ts';
import { inPlay } from './in-play.ts';
import { showLaid, tryToRest } from './moving.ts';
import { fightOf, verdictOf, type Verdict } from './verdict.ts';

export function answer(state: ChallengeState, card: CardIndex, declared: number): void {
  const { chance, story } = state;
  const { target: seat } = must(state.challenge);
  const fight = fightOf(bringOut(state, seat, card), null, declared);
  state.fight = fight;
  const { answers, battles } = inPlay(state);
  if (answers || battles) {
    story?.tell({ type: 'answered', seat, card: nameCard(state, card), allIn: fight.allIn });
  }
  if (!answers) return turnUp(state);
  happen(state, 'answers', fight.answer, chance, story);
  andThen(state, 'turn-up', chance, story);
}

function turnUp(state: ChallengeState): void {
  const { chance, story } = state;
  const { battles } = inPlay(state);
  const laid = showLaid(state, battles);
  if (!battles) return compare(state);
  const fight = must(state.fight);
  happen(state, 'battles', laid, chance, story, fight.answer);
  happen(state, 'battles', fight.answer, chance, story, laid);
  andThen(state, 'compare', chance, story);
}

function compare(state: ChallengeState): void {
  const { chance, story } = state;
  const verdict = verdictOf(state);
  const { answer: answered, laid, allIn, elemental, next } = must(state.fight);
  const { winner } = verdict;
  const fight = { answer: answered, laid, allIn, elemental, isJudged: true, winner, next };
  state.fight = fight;
  if (story) tellBattle(state, verdict);

  if (!inPlay(state).sequels) {
    clear(state, fight);
    if (!state.result) endBattle(state);
    return;
  }
  // Both cards leave the battle before any clause that follows it acts.
  together(() => {
    const isTie = winner === null;
    const [first, second] =
      isTie || winner === state.turn ? [must(laid), answered] : [answered, must(laid)];
    happen(state, isTie ? 'ties' : 'wins', first, chance, story, second);
    happen(state, isTie ? 'ties' : 'beaten', second, chance, story, first);
    clear(state, fight);
  });
  andThen(state, 'end-battle', chance, story);
}

function clear(state: ChallengeState, fight: Fight): void {
  const laid = must(fight.laid);
  const isAnswerBeaten = fight.winner === state.turn;
  leave(state, laid, fight.answer, fight.winner === null || isAnswerBeaten ? null : 'lost');
  if (isAnswerBeaten) leave(state, fight.answer, laid, 'lost');
  else leave(state, fight.answer, laid, fight.allIn ? 'all-in' : null);
}

function tellBattle(state: ChallengeState, { toBeat, sum, winner, upset }: Verdict): void {
  const { target, card, stat } = must(state.challenge);
  const invented = toBeat - state.catalogue.figure(card, stat);
  const laid = { seat: state.turn, card: nameCard(state, card), total: toBeat };
  state.story?.tell({
    type: 'battle',
    stat: statAt(stat),
    challenger: invented === 0 ? laid : { ...laid, invented },
    defender: { seat: target, card: nameCard(state, cardIn(must(state.fight).answer)), ...sum },
    winner,
    ...(upset && { upset }),
  });
}

/** With no cause to rest, it goes back to its deck. A step may have moved it already. */
function leave(state: ChallengeState, piece: Piece, other: Piece, cause: RestCause | null): void {
  if (state.result || (cause === null && !state.story)) return;
  const seat = holderOf(state, piece);
  if (cause !== null) tryToRest(state, piece, other, cause);
  if (!state.story || isResting(state, piece) || holderOf(state, piece) !== seat) return;
  state.story.tell({ type: 'returned', seat, card: nameCard(state, cardIn(piece)) });
}

function endBattle(state: ChallengeState): void {
  const { winner, allIn, next } = must(state.fight);
  state.ties = winner === null && !allIn ? state.ties + 1 : 0;
  state.challenge = null;
  state.fight = null;
  endTurn(state, next);
}

export const RESUMES = { 'turn-up': turnUp, compare, 'end-battle': endBattle };
