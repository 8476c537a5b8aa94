// A battle with inventions, in four parts. Before each, play waits for whatever they ask.

import { must } from '../../../../engine/errors.ts';
import { andThen, happen, mayHappen, together } from '../../../../inventions/run.ts';
import { statAt, type CardIndex } from '../cards.ts';
import { nameCard, type RestCause } from '../events.ts';
import { bringOut, cardIn, holderOf, isResting } from '../pieces.ts';
import type { ChallengeState, Piece } from '../state.ts';
import { endTurn } from '../turn.ts';
import { showLaid, tryToRest } from './moving.ts';
import { fightOf, verdictOf, type Verdict } from './verdict.ts';

export function answer(state: ChallengeState, card: CardIndex, declared: number): void {
  const { chance, story } = state;
  const { target: seat } = must(state.challenge);
  const fight = fightOf(bringOut(state, seat, card), null, declared);
  state.fight = fight;
  if (story && (mayHappen(state, 'answers') || mayHappen(state, 'battles'))) {
    story.tell({ type: 'answered', seat, card: nameCard(state, card), allIn: fight.allIn });
  }
  happen(state, 'answers', fight.answer, chance, story);
  andThen(state, 'turn-up', chance, story);
}

function turnUp(state: ChallengeState): void {
  const { chance, story } = state;
  const laid = showLaid(state, mayHappen(state, 'battles'));
  const fight = must(state.fight);
  happen(state, 'battles', laid, chance, story, fight.answer);
  happen(state, 'battles', fight.answer, chance, story, laid);
  andThen(state, 'compare', chance, story);
}

function compare(state: ChallengeState): void {
  const { chance, story, turn } = state;
  const verdict = verdictOf(state);
  const { winner } = verdict;
  const fight = (state.fight = { ...must(state.fight), isJudged: true, winner });
  const laid = must(fight.laid);
  if (story) tellBattle(state, verdict);

  // Both cards leave the battle before any clause that follows it acts.
  together(() => {
    const [first, second] =
      winner === null || winner === turn ? [laid, fight.answer] : [fight.answer, laid];
    happen(state, winner === null ? 'ties' : 'wins', first, chance, story, second);
    happen(state, winner === null ? 'ties' : 'beaten', second, chance, story, first);

    const isAnswerBeaten = winner === turn;
    leave(state, laid, fight.answer, winner === null || isAnswerBeaten ? null : 'lost');
    if (isAnswerBeaten) leave(state, fight.answer, laid, 'lost');
    else leave(state, fight.answer, laid, fight.allIn ? 'all-in' : null);
  });
  andThen(state, 'end-battle', chance, story);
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
  if (state.result) return;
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
