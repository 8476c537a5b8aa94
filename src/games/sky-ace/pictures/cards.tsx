// Which cards match, and what they come to.

import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import { FULL_DECK, rankOf, SUITS } from '../../../engine/playing-cards.ts';
import { capitalised, count, listed } from '../../../engine/words.ts';
import { Arrow, At, Burst, Label, Row, Verdict } from '../../../web/drawing/marks.tsx';
import { Cards, DrawnCard, Shield } from '../../../web/drawing/pieces.tsx';
import type { Picture } from '../../../web/house-rules/pictures.ts';
import { damageOf } from '../rules/combat.ts';
import { bandOf, frequencyOf } from '../rules/frequencies.ts';
import {
  DEFENCES,
  FREQUENCIES,
  FREQUENCY_CARDS,
  FREQUENCY_NAMES,
  POWER_NAMES,
} from '../rules/hero.ts';
import type { SkyAceRules } from '../rules/options.ts';
import { cardsOf, HEROES, type Fight, type Play } from './fight.ts';
import { Life, Pawn } from './pieces.tsx';

/** One card of each rank, in a mixture of suits. */
const EACH_RANK = FULL_DECK.filter((card) => card % SUITS.length === (rankOf(card) + 1) % 3);

export function frequencies(): Picture {
  const drawing = FREQUENCIES.map((frequency, band) => (
    <At key={frequency} x={band % 2 ? 244 : 84} y={band < 2 ? 0 : 53}>
      <Label y={11}>{FREQUENCY_NAMES[frequency]}</Label>
      <Cards y={37} width={23} cards={EACH_RANK.filter((card) => bandOf(card) === band)} />
    </At>
  ));
  const groups = FREQUENCIES.map((frequency) => FREQUENCY_CARDS[frequency]).join('; ');
  const caption = `Cards come in four groups: ${groups}. Each attack uses one.`;
  return {
    title: 'Matching cards',
    chapter: 'Your hero',
    panels: [{ wide: true, caption, drawing }],
  };
}

interface PlayedProps {
  readonly fight: Fight;
  readonly play: Play;
  /** What each card counts as. */
  readonly mark: ReactNode;
}

/** Cards from the hand, and then any from under a hero, each with its mark. */
function Played({ fight, play, mark }: PlayedProps): ReactNode {
  const underfoot = [fight.attacker, fight.target].filter(
    ({ card }) => play.bonus > 0 && bandOf(card) === play.band,
  );
  const each = (index: number): ReactNode => {
    const stance = underfoot[index - play.cards.length];
    return (
      <>
        <DrawnCard y={56} card={stance?.card ?? play.cards[index]} />
        {stance && <Pawn y={24} size={36} seat={stance === fight.attacker ? 0 : 1} />}
        <At y={92}>{mark}</At>
      </>
    );
  };
  return <Row x={80} count={play.total} step={29} each={each} />;
}

function playInWords({ band, cards, bonus, total }: Play, what: string): string {
  const group = capitalised(FREQUENCY_CARDS[frequencyOf(band)]);
  const from =
    bonus > 0 ? `${cards.length} played and ${bonus} underfoot` : `${cards.length} played`;
  return `${group} ${what}: ${from}, for ${count(total, what)}.`;
}

const COSTS: Readonly<Record<SkyAceRules['damage'], string>> = {
  'half-down': 'Two hits cost a life',
  'half-up': 'Two hits cost a life, as does an odd one',
  full: 'Each hit costs a life',
};

/** The hits that got through, over each life that they cost. An odd one may cost none. */
function Wounds({ rules, through }: { rules: SkyAceRules; through: number }): ReactNode {
  const size = rules.damage === 'full' ? 1 : 2;
  const group = (index: number): ReactNode => {
    const hits = Math.min(size, through - size * index);
    return (
      <>
        <Row y={16} count={hits} step={19} each={() => <Burst size={22} />} />
        <Arrow from={[0, 30]} to={[0, 44]} />
        <Life y={58} life={1} lost={damageOf(rules, hits, 0)} within={0} />
      </>
    );
  };
  return <Row x={80} count={Math.ceil(through / size)} step={25 * size} each={group} />;
}

export function hitsAndBlocks(rules: SkyAceRules, fight: Fight): Picture {
  const { hits, blocks, damage } = fight;
  const through = Math.max(0, hits.total - blocks.total);
  const hit = (index: number): ReactNode => (
    <>
      <Burst y={22} size={26} />
      {index < through ? <Arrow from={[0, 40]} to={[0, 66]} /> : <Shield y={44} />}
      {index >= through && <Verdict y={22} good={false} />}
    </>
  );
  return {
    title: 'Hits and blocks',
    chapter: 'Blocking',
    inOrder: true,
    panels: [
      {
        caption: playInWords(hits, 'hit'),
        drawing: <Played fight={fight} play={hits} mark={<Burst size={26} />} />,
      },
      {
        caption: playInWords(blocks, 'block'),
        drawing: (
          <>
            <Pawn x={22} y={62} seat={1} stance="guard" />
            <Played fight={fight} play={blocks} mark={<Shield />} />
          </>
        ),
      },
      {
        caption: `Each block stops one hit. That leaves ${through}.`,
        drawing: (
          <>
            <Row x={80} count={hits.total} step={29} each={hit} />
            <Label x={80} y={90} size={22}>
              {hits.total} − {Math.min(blocks.total, hits.total)} = {through}
            </Label>
          </>
        ),
      },
      {
        caption: `${COSTS[rules.damage]}: the target loses ${damage} life.`,
        drawing: (
          <>
            <Wounds rules={rules} through={through} />
            <Pawn x={19} y={88} size={38} seat={1} stance="guard" />
            <Life x={97} y={92} life={rules.life} lost={damage} within={100} />
          </>
        ),
      },
    ],
  };
}

export function suitDefences({ target }: Fight): Picture {
  const drawing = SUITS.map((suit, place) => (
    <At key={suit} x={44 + 80 * place}>
      <Label y={12}>{POWER_NAMES[must(DEFENCES[place])]}</Label>
      <DrawnCard x={-17} y={80} card={must(cardsOf(0, suit)[2])} />
      <Pawn x={-17} y={46} size={38} seat={1} stance="guard" />
      <Shield x={17} y={45} />
      <DrawnCard
        x={17}
        y={80}
        card={cardsOf(must(target.sheet.defenceBands[place]), 'clubs').at(-1)}
      />
    </At>
  ));
  const pairs = SUITS.map((suit, place) => `${POWER_NAMES[must(DEFENCES[place])]} on ${suit}`);
  return {
    title: `Defence by suit, for ${HEROES[1].name}`,
    chapter: 'Blocking',
    panels: [
      {
        wide: true,
        caption: `The suit underfoot says which cards block: ${listed(pairs)}.`,
        drawing,
      },
    ],
  };
}
