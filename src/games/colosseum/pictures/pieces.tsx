import type { ReactNode } from 'react';
import { cardOf, SUITS, type CardCode } from '../../../engine/playing-cards.ts';
import { Amount, At, Glyph, Row, SUN, INK, type Spot } from '../../../web/drawing/marks.tsx';
import { DrawnCard } from '../../../web/drawing/pieces.tsx';
import { createCreature, type Creature } from '../rules/creatures.ts';
import type { ColosseumRules } from '../rules/options.ts';

export const HP_ICON = 'heart-plus';
export const DAMAGE_ICON = 'broadsword';
const ENERGY_ICON = 'power-lightning';

export function basic(rules: ColosseumRules, code: CardCode): Creature {
  return createCreature(rules, cardOf(code), 0);
}

/** A creature's cards, the newest on top. */
export function Stack({ creature, x, y }: Spot & { readonly creature: Creature }): ReactNode {
  const { cards } = creature;
  return (
    <At x={x} y={y}>
      {cards.map((card, level) => (
        <DrawnCard key={card} card={card} width={42} x={13 * (level - (cards.length - 1) / 2)} />
      ))}
    </At>
  );
}

/** Its HP, its damage, and the energy that it needs to attack. */
export function Figures({ creature, x, y }: Spot & { readonly creature: Creature }): ReactNode {
  return (
    <At x={x} y={y}>
      <Amount y={-19} icon={HP_ICON} of={creature.hp} />
      <Amount icon={DAMAGE_ICON} of={creature.power} />
      <Amount y={19} icon={ENERGY_ICON} of={creature.attackCost} />
    </At>
  );
}

export function Bolt({ x, y }: Spot): ReactNode {
  return (
    <At x={x} y={y}>
      <circle r={9} fill={SUN} stroke={INK} />
      <Glyph name={ENERGY_ICON} size={13} colour={INK} />
    </At>
  );
}

/** As many number cards of a creature's suit as it needs to attack. */
export function FullEnergy({ creature, x, y }: Spot & { readonly creature: Creature }): ReactNode {
  const lowest = SUITS.indexOf(creature.suit);
  const each = (index: number): ReactNode => (
    <>
      <DrawnCard card={lowest + SUITS.length * index} width={22} />
      <Bolt y={-23} />
    </>
  );
  return <Row x={x} y={y} count={creature.attackCost} step={24} within={60} each={each} />;
}
