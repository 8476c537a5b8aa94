// Types, an attack and a knock-out.

import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Suit } from '../../../engine/playing-cards.ts';
import { capitalised, count } from '../../../engine/words.ts';
import { Amount, Arrow, At, Box, Burst, Glyph, Label } from '../../../web/drawing/marks.tsx';
import { Cards, DrawnCard, Shield, suitColour, Winner } from '../../../web/drawing/pieces.tsx';
import type { Picture } from '../../../web/house-rules/pictures.ts';
import { damageSum, hpLeftOf, TYPES } from '../rules/creatures.ts';
import type { ColosseumRules } from '../rules/options.ts';
import { basic, HP_ICON, Stack } from './pieces.tsx';

/** Clockwise from the top left. */
const CORNERS = [
  [36, 21],
  [124, 21],
  [124, 89],
  [36, 89],
] as const;

/** Each is weak to the one before. */
const WHEEL: Suit[] = ['diamonds'];
while (WHEEL.length < CORNERS.length) WHEEL.unshift(TYPES[must(WHEEL[0])].weakTo);

/** An arrow from each attacker to the type that is weak to it, or that resists it. */
function Wheel({ by, children }: { by: 'weakTo' | 'resists'; children: ReactNode }): ReactNode {
  const cornerOf = (suit: Suit): readonly [number, number] => must(CORNERS[WHEEL.indexOf(suit)]);
  const suits = WHEEL.map((suit) => {
    const [[x1, y1], [x, y]] = [cornerOf(TYPES[suit][by]), cornerOf(suit)];
    const [across, down] = [22 * Math.sign(x - x1), 21 * Math.sign(y - y1)];
    return (
      <g key={suit}>
        <Box x={x} y={y} width={32} height={32} round={16} fill="#fff" />
        <Glyph name={suit} x={x} y={y} size={22} colour={suitColour(suit)} />
        <Arrow from={[x1 + across, y1 + down]} to={[x - across, y - down]} />
      </g>
    );
  });
  return (
    <>
      {suits}
      <At x={80} y={55}>
        {children}
      </At>
    </>
  );
}

/** It leaves out a wheel that would change nothing. */
export function types({ weakness, resistance }: ColosseumRules): Picture {
  const weak = {
    caption: `${weakness} more damage to the next: ${WHEEL.map(capitalised).join(', ')}.`,
    drawing: (
      <Wheel by="weakTo">
        <Burst size={46}>+{weakness}</Burst>
      </Wheel>
    ),
  };
  const resisting = {
    caption: `${resistance} less damage to the next: ${WHEEL.toReversed().map(capitalised).join(', ')}.`,
    drawing: (
      <Wheel by="resists">
        <Shield x={-18} />
        <Label x={13} size={19}>
          −{resistance}
        </Label>
      </Wheel>
    ),
  };
  const panels = [...(weakness > 0 ? [weak] : []), ...(resistance > 0 ? [resisting] : [])];
  return { title: 'The type wheel', chapter: 'Creatures', panels };
}

export function attacking(rules: ColosseumRules): Picture {
  const [attacker, target] = [basic(rules, 'QH'), basic(rules, 'KC')];
  const { power, weakness, total } = damageSum(rules, attacker, target, 0);
  const left = hpLeftOf({ hp: target.hp, damage: total });
  return {
    title: 'An attack and a knock-out',
    chapter: 'Attacking',
    inOrder: true,
    panels: [
      {
        caption:
          weakness > 0
            ? `${power} damage and ${weakness} for weakness make ${total}.`
            : `A Queen does ${total} damage.`,
        drawing: (
          <>
            <Stack x={28} y={40} creature={attacker} />
            <Arrow from={[58, 40]} to={[102, 40]} />
            <Stack x={132} y={40} creature={target} />
            <Label x={80} y={90} size={20}>
              {weakness > 0 ? `${power} + ${weakness} = ${total}` : total}
            </Label>
          </>
        ),
      },
      {
        caption: `The King had ${target.hp} HP, and has ${left} left.`,
        drawing: (
          <>
            <Stack x={40} y={60} creature={target} />
            <Burst x={66} y={30} size={42}>
              {total}
            </Burst>
            <Amount x={122} y={28} icon={HP_ICON} of={target.hp} />
            <Arrow from={[122, 43]} to={[122, 67]} />
            <Amount x={122} y={82} icon={HP_ICON} of={left} />
          </>
        ),
      },
      {
        caption: `At 0 it is out, and you take a prize. ${count(rules.prizes, 'prize')} to win.`,
        drawing: (
          <>
            <At x={34} y={44} turn={-70} faded>
              <Stack creature={target} />
            </At>
            <Amount x={34} y={92} icon={HP_ICON} of={0} />
            <DrawnCard x={90} y={28} width={24} lit />
            <Arrow from={[90, 68]} to={[90, 53]} />
            <Cards x={112} y={88} width={20} cards={rules.prizes - 1} within={56} />
            <Winner x={135} y={28} />
          </>
        ),
      },
    ],
  };
}
