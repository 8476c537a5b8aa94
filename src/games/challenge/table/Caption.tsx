import type { ReactNode } from 'react';
import { sentence } from '../../../engine/names.ts';
import { capitalised, count } from '../../../engine/words.ts';
import { sumText } from '../rules/battle.ts';
import { challengerSum, UPSETS, type BattleEvent } from '../rules/events.ts';
import { figureFor } from '../rules/prospects.ts';
import { possibleChallengeCards } from '../rules/stakes.ts';
import styles from './Caption.module.css';
import { useChallenge, type ChallengeTableState } from './table-context.ts';

/** Under the two cards: the sum and the verdict of a battle, or else what is going on. */
export function Caption(): ReactNode {
  const table = useChallenge();
  const { battle } = table.view;
  if (battle) return <Verdict battle={battle} />;

  const [headline, detail] = newsOf(table);
  return (
    headline && (
      <p className={styles.caption}>
        <strong>{sentence(headline)}</strong>
        {detail}
      </p>
    )
  );
}

function Verdict({ battle }: { readonly battle: BattleEvent }): ReactNode {
  const { challenger, defender, winner, upset } = battle;
  const best = winner === challenger.seat ? challenger : defender;
  return (
    <p className={styles.verdict}>
      <span>
        {challengerSum(battle)} against {sumText(defender)}
        {upset && `, but ${UPSETS[upset]}`}
      </span>
      <strong>{winner === null ? 'A tie!' : `${best.card.name} wins!`}</strong>
    </p>
  );
}

function newsOf(table: ChallengeTableState): readonly [headline?: string, detail?: string] {
  const { view, names, happening, legalMoves } = table;
  const { challenge, ties, rules } = view;
  const event = happening?.event;
  if (event?.type === 'first') return [`${names.who(event.seat)} first!`];
  if (event?.type === 'out') return [`${names.who(event.seat)} went out`];
  if (event?.type === 'switched') {
    return [`Switched to ${capitalised(event.to)}!`, `${event.card.name} is spent.`];
  }
  if (event?.type === 'joined') return [`${names.who(event.seat)} took ${event.card.name}!`];
  if (event?.type === 'woke') return [`${event.card.name} woke up!`];
  if (event?.type === 'shown') return [`${names.who(event.seat)} turned up ${event.card.name}`];
  if (view.result) return [];
  if (view.turnNumber === 0) return ['Picking secret decks…'];

  if (challenge) {
    const headline = `A battle of ${capitalised(challenge.stat)}`;
    return legalMoves.length > 0 ? ['Tap a card to answer', rangeOf(table)] : [headline];
  }
  const run = `${count(ties, 'tie')} in a row; ${rules.tieLimit} would end the game.`;
  const headline =
    legalMoves.length > 0 ? 'Tap a card to challenge with' : `${names.whose(view.turn)} challenge`;
  return [headline, ties > 0 ? run : undefined];
}

/** What the number to beat may be. */
function rangeOf({ view }: ChallengeTableState): string | undefined {
  if (!view.challenge) return undefined;
  const { stat, challenger } = view.challenge;
  const figures = possibleChallengeCards(view).map((card) =>
    figureFor(view, challenger, card, stat),
  );
  const [least, most] = [Math.min(...figures), Math.max(...figures)];
  return `The ${capitalised(stat)} to beat is ${least === most ? most : `from ${least} to ${most}`}.`;
}
