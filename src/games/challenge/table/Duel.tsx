import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { sentence } from '../../../engine/names.ts';
import { capitalised } from '../../../engine/words.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { seatColour } from '../../../web/parts/paints.ts';
import { STAT_ICONS } from '../../../web/parts/ToyCard.tsx';
import { Fighting, type Deed } from '../../../web/tables/Fighting.tsx';
import { Flip } from '../../../web/tables/Flip.tsx';
import { Flying } from '../../../web/tables/Flying.tsx';
import type { BattleEvent } from '../rules/events.ts';
import { possibleChallengeCards } from '../rules/stakes.ts';
import { isInBattle } from './acting.ts';
import { Card } from './Card.tsx';
import styles from './Duel.module.css';
import { laidBy, piecesOf, statInPlay } from './knowledge.ts';
import { useChallenge, type ChallengeTableState } from './table-context.ts';
import { Winners } from './Winners.tsx';
import { describeCard } from './words.ts';

/** How long the answer lies beside the face-down card before that turns over, in milliseconds. */
const SUSPENSE = 800;
/** When the two cards go for each other, once both totals are up. */
const CLASH = 1750;
const MOST_SUSPECTS_NAMED = 8;

/** The middle of the table: the challenge card, the stat and the answer. */
export function Duel({ className }: { readonly className?: string }): ReactNode {
  const table = useChallenge();
  const { view, legalMoves } = table;
  const { challenge, result } = view;
  const playing = view.turnNumber > 0 && result === null;

  return (
    <div
      role="group"
      aria-label="Battle"
      className={classes(styles.duel, className)}
      data-drop={legalMoves.length > 0 ? 'battle' : undefined}
    >
      {result ? (
        <Winners result={result} />
      ) : (
        <div className={styles.ring}>
          <Spot seat={playing ? view.turn : null} />
          <Medal />
          <Spot seat={challenge?.target ?? null} />
        </div>
      )}
    </div>
  );
}

function Medal(): ReactNode {
  const table = useChallenge();
  const stat = statInPlay(table);
  const { challenge } = table.view;
  const wantsRival = stat !== null && challenge === null;

  return (
    <p key={stat} className={classes(styles.medal, stat === null && styles.blank)}>
      <Icon name={stat === null ? 'crossed-swords' : STAT_ICONS[stat]} />
      {stat && <strong>{capitalised(stat)}</strong>}
      {challenge && challenge.called !== stat && <small>was {capitalised(challenge.called)}</small>}
      {wantsRival && <small>Now tap a rival</small>}
    </p>
  );
}

/** Where one side's card lies. It has no seat until somebody is challenged. */
function Spot({ seat }: { readonly seat: Seat | null }): ReactNode {
  const table = useChallenge();
  if (seat === null) return <span className={styles.spot} />;

  const { view, names, onExplain } = table;
  const words = describeSpot(table, seat);
  const laid = laidBy(table, seat);
  return (
    <button
      type="button"
      className={styles.spot}
      style={variables({ owner: seatColour(seat) })}
      aria-label={words}
      data-anchor={`spot ${seat}`}
      data-thing={laid === null ? undefined : `piece ${pieceInBattle(view, seat, laid)}`}
      onClick={() => onExplain(words)}
    >
      <span className={styles.owner}>{names.label(seat)}</span>
      {view.battle ? <Fighter seat={seat} battle={view.battle} /> : <Waiting seat={seat} />}
    </button>
  );
}

function pieceInBattle(
  view: ChallengeTableState['view'],
  seat: Seat,
  id: string,
): string | undefined {
  const fighter = seat === view.turn ? view.fight?.laid : view.fight?.answer;
  return fighter ? `${fighter.from}:${id}` : piecesOf(view, seat, [id], false)[0];
}

function chosenBy({ view, choosing }: ChallengeTableState, seat: Seat): string | null {
  return seat === view.seat ? (choosing.selection.card ?? null) : null;
}

function describeSpot(table: ChallengeTableState, seat: Seat): string {
  const { view, names } = table;
  const whose = sentence(names.whose(seat));
  const card = laidBy(table, seat) ?? chosenBy(table, seat);
  if (card !== null) return `${whose} ${describeCard(view, card)}`;
  if (!isInBattle(view) || view.challenge?.challenger !== seat) return `${whose} card goes here.`;

  const { stat } = view.challenge;
  const suspects = possibleChallengeCards(view).toSorted((one, other) => other[stat] - one[stat]);
  const named = suspects.slice(0, MOST_SUSPECTS_NAMED).map((card) => `${card.name} ${card[stat]}`);
  const more = suspects.length - named.length;
  const rest = more > 0 ? `, or ${more} more` : '';
  return `${whose} card is face down. It may be: ${named.join(', ')}${rest}.`;
}

/** The card in a spot before the reveal. */
function Waiting({ seat }: { readonly seat: Seat }): ReactNode {
  const table = useChallenge();
  const event = table.happening?.event;
  const chosen = chosenBy(table, seat);
  const arriving = { className: styles.piece, from: `deck ${seat}` };

  if (table.view.fight?.isJudged) return null;
  if (table.view.challenge?.challenger === seat) {
    // The viewer's own card is here already, from when it was chosen.
    const flies = event?.type === 'challenged' && seat !== table.view.seat;
    return (
      <Flying key="laid" {...arriving} from={flies ? arriving.from : null}>
        <Laid seat={seat} id={laidBy(table, seat)} />
      </Flying>
    );
  }
  if (event?.type === 'switched') {
    return (
      <Flying key="item" {...arriving}>
        <Card seat={seat} id={event.card.id} ribbon="Switch!" />
      </Flying>
    );
  }
  const answer = laidBy(table, seat);
  if (answer !== null) {
    return (
      <Flying key="answer" {...arriving} from={seat === table.view.seat ? null : arriving.from}>
        <Card seat={seat} id={answer} ribbon={table.view.fight?.allIn ? 'All-in!' : undefined} />
      </Flying>
    );
  }
  return (
    chosen !== null && (
      <Flying key={`chosen ${chosen}`} {...arriving} from={`held ${chosen}`}>
        <Card seat={seat} id={chosen} />
      </Flying>
    )
  );
}

/** A challenge card, which only its owner can look at. */
function Laid({ seat, id }: { readonly seat: Seat; readonly id: string | null }): ReactNode {
  const { challenge } = useChallenge().view;
  return <Card seat={seat} id={id} ribbon={challenge?.faceUp ? undefined : 'face down'} />;
}

function deedOf(seat: Seat, { winner }: BattleEvent): Deed {
  if (winner === null) return 'lunges';
  return winner === seat ? 'wins' : 'falls';
}

/** The card in a spot from the reveal on. */
function Fighter({ seat, battle }: { seat: Seat; battle: BattleEvent }): ReactNode {
  const table = useChallenge();
  const { view } = table;
  const id = laidBy(table, seat);
  if (id === null) return null;

  const challenges = seat === battle.challenger.seat;
  const { total } = challenges ? battle.challenger : battle.defender;
  const allIn = !challenges && battle.defender.allIn !== null;
  const face = <Card seat={seat} id={id} ribbon={allIn ? 'All-in!' : undefined} />;

  return (
    <Flying
      from={challenges || seat === view.seat || view.answer || view.fight ? null : `deck ${seat}`}
      className={classes(styles.piece, battle.winner === seat && styles.won)}
    >
      <Fighting deed={deedOf(seat, battle)} toward={[challenges ? 1 : -1, 0]} wait={CLASH}>
        {challenges && !view.challenge?.faceUp ? (
          <Flip from={<Laid seat={seat} id={view.challenge?.card ?? null} />} wait={SUSPENSE}>
            {face}
          </Flip>
        ) : (
          face
        )}
        <strong className={styles.total}>{total}</strong>
      </Fighting>
    </Flying>
  );
}
