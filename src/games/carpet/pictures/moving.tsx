import type { ReactNode } from 'react';
import { capitalised, count } from '../../../engine/words.ts';
import { Arrow, At, Burst, Label, Verdict } from '../../../web/drawing/marks.tsx';
import { DrawnDie } from '../../../web/drawing/pieces.tsx';
import type { Picture } from '../../../web/house-rules/pictures.ts';
import { price } from '../print/words.ts';
import { RANK_PLURALS, RANKS, type CarpetRules, type Rank } from '../rules/options.ts';
import { ranksInPlay } from '../rules/sentences.ts';
import { Cost, Points, Ruler, SIZES, Toy } from './pieces.tsx';

export function turn(rules: CarpetRules, rank: Rank): Picture {
  const [moveCost, die] = [rules[`${rank}MoveCost`], rules[`${rank}Die`]];
  const slowly =
    rules.slowStart > 0
      ? ` The very first turn has ${Math.min(rules.slowStart, rules.actions)} fewer.`
      : '';
  const wounded = rules.woundsStay ? ' Its wound stays.' : '';
  return {
    title: 'A turn at a glance',
    chapter: 'A turn',
    inOrder: true,
    panels: [
      {
        caption: `You have ${count(rules.actions, 'point')}, to spend in any order.${slowly}`,
        drawing: (
          <>
            <Label x={80} y={34} size={40}>
              {rules.actions}
            </Label>
            <Points x={80} y={78} count={rules.actions} size={22} within={124} />
          </>
        ),
      },
      {
        caption: `Move: ${price(moveCost)} for a ${capitalised(rank)}.`,
        drawing: (
          <>
            <Cost points={moveCost} />
            <Toy x={28} y={70} rank={rank} size={34} faded />
            <Arrow from={[40, 46]} to={[116, 46]} bend={14} />
            <Toy x={130} y={70} rank={rank} size={34} />
          </>
        ),
      },
      {
        caption: `Attack: ${price(rules.attackCost)}. Roll the attacker’s die.`,
        drawing: (
          <>
            <Cost points={rules.attackCost} />
            <Toy x={62} y={78} rank={rank} size={34} />
            <Toy x={97} y={78} rank={rank} size={34} seat={1} />
            <Burst x={80} y={58} size={24} />
            <DrawnDie x={126} y={30} size={40} sides={die} shows={die} />
          </>
        ),
      },
      {
        caption: `Stand up: ${price(rules.standCost)}.${wounded}`,
        drawing: (
          <>
            <Cost points={rules.standCost} />
            <Toy x={38} y={76} rank={rank} size={34} prone />
            <Arrow from={[62, 72]} to={[96, 56]} bend={-7} />
            <Toy x={122} y={60} rank={rank} size={34} />
          </>
        ),
      },
    ],
  };
}

export function measuring(rank: Rank): Picture {
  const card = <Ruler left={42} y={70} length={76} />;
  return {
    title: 'One move is one card',
    chapter: 'A turn',
    inOrder: true,
    panels: [
      {
        caption: 'Lay the card in front of a figure.',
        drawing: (
          <>
            {card}
            <Toy x={26} y={70} rank={rank} size={30} />
          </>
        ),
      },
      {
        caption: 'Lift it as far as the other end, over any figure.',
        drawing: (
          <>
            {card}
            <Toy x={26} y={70} rank={rank} size={30} faded />
            <Toy x={68} y={70} rank={rank} size={24} seat={1} />
            <Arrow from={[28, 48]} to={[102, 48]} bend={24} />
            <Toy x={103} y={70} rank={rank} size={30} />
          </>
        ),
      },
    ],
  };
}

/** The highest rank that has escorts, if any has. */
export function escorts(rules: CarpetRules): Picture[] {
  const inPlay = ranksInPlay(rules);
  const first = RANKS.findIndex(
    (rank, at) => inPlay.includes(rank) && inPlay.includes(RANKS[at + 1] as Rank),
  );
  const [leader, escort, third] = first < 0 ? [] : RANKS.slice(first);
  if (!leader || !escort) return [];
  const last = third && inPlay.includes(third) ? third : undefined;
  const down = (SIZES[leader] + SIZES[escort]) / 2 + 3;
  const group = (x: number, lastX: number): ReactNode => (
    <At y={36}>
      <Toy x={x} rank={leader} />
      <Toy x={x} y={down} rank={escort} />
      {last && <Toy x={lastX - (SIZES[escort] + SIZES[last]) / 2} y={down + 3} rank={last} />}
    </At>
  );
  const brings = rules.chainEscorts ? 'bring' : 'leave';
  const chain = last ? `, and ${brings} their ${RANK_PLURALS[last]}` : '';
  return [
    {
      title: 'Escorts',
      chapter: 'A turn',
      inOrder: true,
      panels: [
        {
          caption: `A ${capitalised(leader)} moves, with a ${capitalised(escort)} touching it.`,
          drawing: (
            <>
              {group(50, 50)}
              <Arrow from={[76, 36]} to={[136, 36]} />
              <Points x={106} y={18} count={rules[`${leader}MoveCost`]} />
            </>
          ),
        },
        {
          caption: `${RANK_PLURALS[escort]} follow for free${chain}.`,
          drawing: (
            <>
              {group(132, rules.chainEscorts ? 132 : 50)}
              <Arrow from={[44, 36 + down]} to={[88, 36 + down]} />
              <Label x={64} y={20 + down}>
                Free
              </Label>
              {last && (
                <Verdict x={rules.chainEscorts ? 106 : 24} y={99} good={rules.chainEscorts} />
              )}
            </>
          ),
        },
      ],
    },
  ];
}
