import { STATS } from '../../../collection/toy.ts';
import { count } from '../../../engine/words.ts';
import { Amount, At, Box, Glyph, INK, Label, Place, Row } from '../../../web/drawing/marks.tsx';
import { Cards, DrawnCard, Winner } from '../../../web/drawing/pieces.tsx';
import type { Panel, Picture } from '../../../web/house-rules/pictures.ts';
import { elementLook } from '../../../web/parts/paints.ts';
import { STAT_ICONS } from '../../../web/parts/ToyCard.tsx';
import type { Card } from '../rules/cards.ts';
import type { ChallengeRules } from '../rules/options.ts';
import { starter, ToyFace } from './ToyFace.tsx';

export function table({ deckSize, decks }: ChallengeRules): Picture {
  const drawing = [0, 1].map((seat) => (
    <At key={seat} x={seat === 0 ? 84 : 244}>
      <Cards y={32} cards={deckSize} width={32} within={112} seat={seat} />
      <Place y={83} width={56} height={38} />
      <Label y={83}>Zzz</Label>
    </At>
  ));
  const how = decks === 'pick' ? 'picks' : 'is dealt';
  const caption = `Each player ${how} a secret deck of ${count(deckSize, 'card')}. Leave room for beaten cards to rest.`;
  return { title: 'The table', chapter: 'Setting up', panels: [{ wide: true, caption, drawing }] };
}

function cardPanel(card: Card, caption: string): Panel {
  const { colour, icon } = elementLook(card.element);
  const drawing = (
    <g color={INK}>
      <Box x={80} y={55} width={128} height={96} round={8} />
      <Glyph name={icon} x={30} y={21} colour={colour} />
      <Glyph name={card.icon} x={56} y={62} size={62} colour={colour} />
      {STATS.map((stat, place) => (
        <Amount key={stat} x={116} y={22 + 22 * place} icon={STAT_ICONS[stat]} of={card[stat]} />
      ))}
    </g>
  );
  return { caption, drawing };
}

export function cards(rules: ChallengeRules): Picture {
  const item = starter(rules, 'egg-timer');
  return {
    title: 'A character and an item',
    chapter: 'The cards',
    panels: [
      cardPanel(starter(rules, 'foxglow'), 'An element, and Attack, Defence, Agility and Luck.'),
      cardPanel(item, `An item has ${item.attack} in every stat.`),
    ],
  };
}

export function ending(rules: ChallengeRules): Picture {
  const beaten = ['waddles', 'nipper', 'clover'].slice(0, rules.deckSize);
  const drawing = (
    <>
      <Winner x={26} y={55} />
      <DrawnCard x={76} y={55} width={48} />
      <Row
        {...{ x: 218, y: 62, count: beaten.length, step: 70 }}
        each={(place) => (
          <ToyFace card={starter(rules, beaten[place] ?? '')} stat="attack" resting />
        )}
      />
    </>
  );
  const caption = 'When every rival’s cards are resting, the last player with a card wins.';
  return { title: 'Who wins', chapter: 'The end', panels: [{ wide: true, caption, drawing }] };
}
