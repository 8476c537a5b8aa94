// Energy and evolving.

import { cardName, cardOf, rankName } from '../../../engine/playing-cards.ts';
import { count } from '../../../engine/words.ts';
import { Arrow, Glyph, Verdict } from '../../../web/drawing/marks.tsx';
import { DrawnCard } from '../../../web/drawing/pieces.tsx';
import type { Panel, Picture } from '../../../web/house-rules/pictures.ts';
import { addLevel, evolvesInto, levelOf, sharesSuit, type Creature } from '../rules/creatures.ts';
import type { ColosseumRules } from '../rules/options.ts';
import { basic, DAMAGE_ICON, Figures, FullEnergy, Stack } from './pieces.tsx';

export function energy(rules: ColosseumRules): Picture {
  const queen = basic(rules, 'QH');
  const offered = ['7H', '7S'].map(cardOf).map((card, row) => (
    <g key={card}>
      <DrawnCard x={26} y={31 + 48 * row} width={28} card={card} />
      <Arrow from={[48, 34 + 42 * row]} to={[92, 44 + 22 * row]} />
      <Verdict x={64} y={20 + 70 * row} good={sharesSuit(queen, card)} />
    </g>
  ));
  return {
    title: 'Energy',
    chapter: 'Your turn',
    panels: [
      {
        caption: 'Energy is a number card of the same suit.',
        drawing: (
          <>
            {offered}
            <Stack x={124} y={55} creature={queen} />
          </>
        ),
      },
      {
        caption: `A Queen needs ${count(queen.attackCost, 'energy', 'energy')} to attack, and keeps it.`,
        drawing: (
          <>
            <Stack x={30} y={55} creature={queen} />
            <FullEnergy x={106} y={82} creature={queen} />
            <Glyph name={DAMAGE_ICON} x={96} y={26} size={28} />
            <Verdict x={124} y={26} good />
          </>
        ),
      },
    ],
  };
}

/** Three cards on a Jack, ending with a Joker if the rules allow one by then. */
export function evolving(rules: ColosseumRules): Picture {
  const creature = basic(rules, 'JH');
  const panels = [grown({ ...creature })];
  const joker = cardOf('X1');
  for (const code of ['QH', 'KH', 'AH']) {
    const card = code === 'AH' && evolvesInto(rules, creature, joker) ? joker : cardOf(code);
    addLevel(rules, creature, card);
    panels.push(grown({ ...creature }));
  }
  return { title: 'Evolving, one card a turn', chapter: 'Evolving', inOrder: true, panels };
}

function grown(creature: Creature): Panel {
  const { top, hp, power } = creature;
  const isBasic = levelOf(creature) === 0;
  const how = isBasic ? `A ${rankName(top)} has` : `Add the ${cardName(top)}:`;
  return {
    caption: `${how} ${hp} HP and ${power} damage.`,
    drawing: (
      <>
        <Stack x={54} y={68} creature={creature} />
        {!isBasic && (
          <Arrow from={[54 + 6.5 * levelOf(creature), 9]} to={[54 + 6.5 * levelOf(creature), 32]} />
        )}
        <Figures x={128} y={62} creature={creature} />
      </>
    ),
  };
}
