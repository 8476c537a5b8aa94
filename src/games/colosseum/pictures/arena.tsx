// The table, the cards and a turn.

import type { ReactNode } from 'react';
import { cardOf, rankName } from '../../../engine/playing-cards.ts';
import { count } from '../../../engine/words.ts';
import { Arrow, At, Burst, Glyph, Label, Place, Row } from '../../../web/drawing/marks.tsx';
import { Cards, Deck, DrawnCard } from '../../../web/drawing/pieces.tsx';
import type { Picture } from '../../../web/house-rules/pictures.ts';
import { damageSum, type Creature } from '../rules/creatures.ts';
import { lineupUnder } from '../rules/inventions/words.ts';
import type { ColosseumRules } from '../rules/options.ts';
import { iconOf } from '../table/words.ts';
import { basic, Bolt, Figures, Stack } from './pieces.tsx';

/** Up to six things, two to a row. */
function InPairs({
  x,
  amount,
  children,
}: {
  x: number;
  amount: number;
  children: ReactNode;
}): ReactNode {
  const row = (index: number): ReactNode => (
    <Row count={Math.min(2, amount - 2 * index)} step={21} each={() => children} />
  );
  return <Row x={x} y={63} count={Math.ceil(amount / 2)} step={28} downward each={row} />;
}

export function table({ prizes, benchSize, openingHand }: ColosseumRules): Picture {
  const side = (seat: number, active: string): ReactNode => {
    const at = (fromEdge: number): number => (seat === 0 ? fromEdge : 328 - fromEdge);
    return (
      <>
        <Label x={at(28)} y={12}>
          Prizes
        </Label>
        <InPairs x={at(28)} amount={prizes}>
          <DrawnCard width={18} />
        </InPairs>
        <Label x={at(79)} y={12}>
          Bench
        </Label>
        <InPairs x={at(79)} amount={benchSize}>
          <Place width={18} height={25} />
        </InPairs>
        <Label x={at(126)} y={12}>
          Active
        </Label>
        <DrawnCard x={at(126)} y={63} width={38} card={cardOf(active)} />
      </>
    );
  };
  const drawing = (
    <>
      {side(0, 'QH')}
      <Deck x={164} y={46} width={20} />
      <Place x={164} y={82} width={20} height={28} />
      {side(1, 'KS')}
    </>
  );
  const caption =
    `Each player has ${count(prizes, 'prize')}, a bench for ${benchSize}, an active creature ` +
    `and ${count(openingHand, 'card')} to start with. The deck is shared.`;
  return { title: 'The table', chapter: 'Setting up', panels: [{ wide: true, caption, drawing }] };
}

export function creatures(rules: ColosseumRules): Picture {
  const basics = ['JH', 'QS', 'KD', 'AC'].map((code) => basic(rules, code));
  const drawing = basics.map((creature, place) => (
    <At key={creature.base} x={23 + 80 * place} y={55}>
      <DrawnCard card={creature.base} width={35} />
      <Figures x={38} creature={creature} />
    </At>
  ));
  const figures = basics.map(
    ({ base, hp, power, attackCost }) => `${rankName(base)} ${hp}, ${power}, ${attackCost}`,
  );
  const caption = `HP, damage, and energy to attack: ${figures.join('; ')}.`;
  return {
    title: 'Basic creatures',
    chapter: 'Creatures',
    panels: [{ wide: true, caption, drawing }],
  };
}

interface ChargedProps {
  readonly x: number;
  readonly creature: Creature;
  readonly energy: number;
}

function Charged({ x, creature, energy }: ChargedProps): ReactNode {
  return (
    <>
      <Stack x={x} y={55} creature={creature} />
      <Row x={x} y={96} count={energy} step={19} within={34} each={() => <Bolt />} />
    </>
  );
}

export function turn(rules: ColosseumRules): Picture {
  const [queen, target] = [basic(rules, 'QH'), basic(rules, 'KD')];
  return {
    title: 'A turn at a glance',
    chapter: 'Your turn',
    inOrder: true,
    panels: [
      {
        caption: 'Draw a card.',
        drawing: (
          <>
            <Deck x={34} y={55} width={38} />
            <Arrow from={[60, 36]} to={[112, 36]} bend={14} />
            <Cards x={110} y={68} cards={['JC', '5H', '9S'].map(cardOf)} />
          </>
        ),
      },
      {
        caption: 'Bench any Jack, Queen, King or Ace.',
        drawing: (
          <>
            <DrawnCard x={34} y={34} width={34} card={cardOf('JC')} />
            <Arrow from={[58, 26]} to={[80, 62]} bend={10} />
            <Row
              {...{ x: 80, y: 86, count: rules.benchSize, step: 29 }}
              each={() => <Place width={25} height={35} />}
            />
          </>
        ),
      },
      {
        caption: `Attach one energy. You may also ${rules.trainersPerTurn > 0 ? 'play Trainers, ' : ''}retreat and evolve.`,
        drawing: (
          <>
            <DrawnCard x={34} y={62} width={30} card={cardOf('5H')} />
            <Bolt x={34} y={30} />
            <Arrow from={[56, 60]} to={[88, 60]} />
            <Charged x={118} creature={queen} energy={queen.attackCost - 1} />
          </>
        ),
      },
      {
        caption: `With enough energy, attack. Then discard down to ${count(rules.handLimit, 'card')}.`,
        drawing: (
          <>
            <Charged x={28} creature={queen} energy={queen.attackCost} />
            <Stack x={132} y={55} creature={target} />
            <Burst x={80} y={44} size={44}>
              {damageSum(rules, queen, target, 0).total}
            </Burst>
            <Arrow from={[58, 76]} to={[102, 76]} />
          </>
        ),
      },
    ],
  };
}

export function trainers(rules: ColosseumRules): Picture {
  const all = lineupUnder(rules, null).trainers;
  const drawing = all.map((trainer, place) => (
    <At key={trainer.rank} x={30 + 50 * (place % 3)} y={21 + 34 * Math.floor(place / 3)}>
      <Label x={-14} size={16}>
        {trainer.rank}
      </Label>
      <Glyph name={iconOf(trainer)} x={9} size={25} />
    </At>
  ));
  const caption = 'A number card of any suit can be a Trainer instead.';
  return { title: 'Trainers', chapter: 'Trainers', panels: [{ caption, drawing }] };
}
