import type { ReactNode } from 'react';
import { STATS, type Stat } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import { capitalised } from '../../../engine/words.ts';
import { STAT_ICONS } from '../../../web/parts/ToyCard.tsx';
import { agrees } from '../../../web/tables/choosing.ts';
import { textOf, type MoveParts } from '../rules/notation.ts';
import { figureFor } from '../rules/prospects.ts';
import {
  answerStakes,
  cardOf,
  challengeStakes,
  switchStakes,
  type Answer,
  type Outlook,
} from '../rules/stakes.ts';
import { useChallenge, type ChallengeTableState } from './table-context.ts';
import { Tile } from './Tile.tsx';
import { challengeOutlook, shortOutlook } from './words.ts';

/** What can be done with the chosen card. */
export function Choices(): ReactNode {
  const { view, choosing } = useChallenge();
  const card = must(choosing.selection.card);
  if (!view.challenge) return STATS.map((stat) => <StatTile key={stat} card={card} stat={stat} />);
  return choosing.selection.switching ? <Switches card={card} /> : <Answers card={card} />;
}

/** What a tile needs to play a move, or to say why it cannot. */
function playing(
  { legalMoves, hinted, onMove, onRefused }: ChallengeTableState,
  parts: MoveParts,
): { lit: boolean; hinted: boolean; onClick: () => void } {
  const move = textOf(parts);
  const lit = legalMoves.includes(move);
  return { lit, hinted: move === hinted, onClick: () => (lit ? onMove : onRefused)(move) };
}

function together(outlooks: readonly Outlook[]): Outlook {
  return {
    beats: outlooks.flatMap(({ beats }) => beats),
    ties: outlooks.flatMap(({ ties }) => ties),
    losesTo: outlooks.flatMap(({ losesTo }) => losesTo),
  };
}

function StatTile({ card, stat }: { readonly card: string; readonly stat: Stat }): ReactNode {
  const table = useChallenge();
  const { view, choosing } = table;
  const { selection, all, hinted, select } = choosing;
  const challenges = view.seats.flatMap(({ deckCount }, target) =>
    target === view.seat || deckCount === 0
      ? []
      : ({ verb: 'challenge', target, stat, card } as const),
  );
  const outlook = together(challenges.map((parts) => challengeStakes(view, parts)));
  const face = {
    title: capitalised(stat),
    icon: STAT_ICONS[stat],
    figure: figureFor(view, view.turn, cardOf(view, card), stat),
    outlook,
    note: challengeOutlook(outlook),
  };

  const wanted = { verb: 'challenge', card, stat } as const;
  if (challenges.length === 1 || !all.some((parts) => agrees(parts, wanted))) {
    return <Tile {...face} {...playing(table, must(challenges[0]))} />;
  }
  return (
    <Tile
      {...face}
      lit={selection.stat === undefined}
      hinted={agrees(hinted, wanted) && selection.stat !== stat}
      pressed={selection.stat === stat}
      onClick={() => select({ card, stat })}
    />
  );
}

function Answers({ card }: { readonly card: string }): ReactNode {
  const { view, choosing, onRefused } = useChallenge();
  const { rules } = view;
  const answers = (rules.elementalAttack ? [false, true] : [false]).flatMap((elemental) =>
    (rules.allIn ? [false, true] : [false]).map((allIn) => ({ card, allIn, elemental })),
  );
  const isSwitch = (parts: MoveParts | null): boolean => agrees(parts, { verb: 'switch', card });
  const canSwitch = choosing.all.some(isSwitch);
  const openSwitches = (): void => {
    if (canSwitch) choosing.select({ card, switching: true });
    else onRefused(textOf({ verb: 'switch', card, stat: must(otherStats(view)[0]) }));
  };

  return (
    <>
      {answers.map((answer) => (
        <AnswerTile key={textOf({ verb: 'respond', ...answer })} answer={answer} />
      ))}
      {rules.itemSwitch && cardOf(view, card).kind === 'item' && (
        <Tile
          title="Switch"
          icon="cycle"
          note="change the stat"
          lit={canSwitch}
          hinted={isSwitch(choosing.hinted)}
          onClick={openSwitches}
        />
      )}
    </>
  );
}

function answerLook({ allIn, elemental }: Answer, stat: Stat): { title: string; icon: string } {
  if (elemental) return { title: allIn ? 'Both' : 'Elemental', icon: 'magic-swirl' };
  return allIn
    ? { title: 'All-in', icon: 'muscle-up' }
    : { title: 'Answer', icon: STAT_ICONS[stat] };
}

function AnswerTile({ answer }: { readonly answer: Answer }): ReactNode {
  const table = useChallenge();
  const stakes = answerStakes(table.view, answer);
  const [match, miss] = stakes.sums.map(({ total }) => total);
  return (
    <Tile
      {...answerLook(answer, must(table.view.challenge).stat)}
      figure={miss === undefined ? match : <small>{`${match} or ${miss}`}</small>}
      outlook={stakes}
      cost={answer.allIn ? 'then rests' : undefined}
      {...playing(table, { verb: 'respond', ...answer })}
    />
  );
}

function otherStats({ challenge }: ChallengeTableState['view']): Stat[] {
  return STATS.filter((stat) => stat !== challenge?.stat);
}

/** Each other stat, with how the viewer's best card would then fare. */
function Switches({ card }: { readonly card: string }): ReactNode {
  const table = useChallenge();
  const { view, choosing } = table;
  const { hinted, select } = choosing;

  return (
    <>
      {otherStats(view).map((stat) => {
        const outlook = switchStakes(view, stat);
        return (
          <Tile
            key={stat}
            title={`To ${capitalised(stat)}`}
            icon={STAT_ICONS[stat]}
            figure={outlook.total}
            outlook={outlook}
            note={`your best ${shortOutlook(outlook)}`}
            {...playing(table, { verb: 'switch', card, stat })}
          />
        );
      })}
      <Tile
        title="Back"
        icon="return-arrow"
        lit={false}
        hinted={agrees(hinted, { verb: 'respond', card })}
        onClick={() => select({ card })}
      />
    </>
  );
}
