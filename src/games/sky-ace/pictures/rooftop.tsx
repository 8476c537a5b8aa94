// Where things lie, and how heroes move.

import { cardOf, type Card } from '../../../engine/playing-cards.ts';
import { count } from '../../../engine/words.ts';
import { Arrow, At, Box, Burst, Place } from '../../../web/drawing/marks.tsx';
import { Cards, Deck, DrawnCard } from '../../../web/drawing/pieces.tsx';
import type { Panel, Picture } from '../../../web/house-rules/pictures.ts';
import { frequencyOf } from '../rules/frequencies.ts';
import { ATTACKS, FREQUENCY_CARDS, POWER_NAMES, type Attack } from '../rules/hero.ts';
import type { SkyAceRules } from '../rules/options.ts';
import { attackBetween, CENTRE, colourAt, STEPS, xOf, yOf } from '../rules/squares.ts';
import { POWER_PLACES } from '../heroes/powers.tsx';
import { cardsOf, HEROES, type Fight } from './fight.ts';
import { Life, Pawn, Standing } from './pieces.tsx';

/** The black card that the attacker steps off, and the red one that a knockback lays. */
const LEFT_BEHIND: Card = cardOf('KC');
const PUSHED_ONTO: Card = cardOf('QD');

export function table({ life, sharedDeck }: SkyAceRules, { attacker, target }: Fight): Picture {
  const drawing = (
    <>
      <Standing x={147} y={62} seat={0} card={attacker.card} />
      <Standing x={181} y={62} seat={1} card={target.card} />
      {[0, 1].map((seat) => (
        <At key={seat} x={seat === 0 ? 64 : 264}>
          <Life y={14} life={life} within={98} />
          <Cards y={44} cards={life} width={24} within={88} seat={seat} />
          {(seat === 0 || !sharedDeck) && (
            <>
              <Deck x={-16} y={86} width={24} seat={seat} />
              <Place x={18} y={86} width={24} height={34} />
            </>
          )}
        </At>
      ))}
    </>
  );
  const piles = sharedDeck
    ? 'All share one deck and discard pile'
    : 'Each has a deck and a discard pile';
  const caption = `Each hero stands on a card, with ${life} life and ${count(life, 'card')} in hand. ${piles}.`;
  return { title: 'The table', chapter: 'Setting up', panels: [{ wide: true, caption, drawing }] };
}

export function turn(rules: SkyAceRules, { attacker, target, hits }: Fight): Picture {
  const enemy = <Standing x={126} y={78} seat={1} card={target.card} />;
  return {
    title: 'A turn at a glance',
    chapter: 'The idea',
    inOrder: true,
    panels: [
      {
        caption: 'Lay a card next to you and an enemy: red beside black.',
        drawing: (
          <>
            <Standing x={34} y={78} seat={0} card={LEFT_BEHIND} />
            <DrawnCard x={80} y={78} width={30} card={attacker.card} lit />
            <Arrow from={[80, 14]} to={[80, 48]} />
            {enemy}
          </>
        ),
      },
      {
        caption: 'Step onto it.',
        drawing: (
          <>
            <DrawnCard x={34} y={78} width={30} card={LEFT_BEHIND} />
            <Arrow from={[28, 50]} to={[60, 28]} bend={9} />
            <Standing x={80} y={78} seat={0} card={attacker.card} />
            {enemy}
          </>
        ),
      },
      {
        caption: 'Attack with matching cards. Your enemy may block.',
        drawing: (
          <>
            <Pawn x={38} y={32} size={52} seat={0} stance="punch" />
            <Burst x={82} y={30} size={34} />
            <Pawn x={124} y={32} size={52} seat={1} stance="guard" />
            <Cards x={80} y={85} cards={hits.cards} />
          </>
        ),
      },
      {
        caption: rules.handShrinks
          ? 'Both draw, up to a card for each life.'
          : `Both draw, up to ${count(rules.life, 'card')}.`,
        drawing: (
          <>
            <Deck x={26} y={28} />
            <Arrow from={[50, 22]} to={[82, 44]} bend={9} />
            <Pawn x={126} y={27} seat={0} />
            <Cards x={80} y={71} cards={rules.life} width={24} within={114} />
            {rules.handShrinks && (
              <Life x={80} y={99} life={rules.life} within={Math.min(114, 17 * (rules.life - 1))} />
            )}
          </>
        ),
      },
    ],
  };
}

function direction(attack: Attack, { attacker }: Fight): Panel {
  const band = attacker.sheet.attackBands[ATTACKS.indexOf(attack)] ?? 0;
  const squares = [0, ...STEPS].map((step) => {
    const square = CENTRE + step;
    const isRed = colourAt('red', square) === 'red';
    const isTarget = step !== 0 && attackBetween(CENTRE, square) === attack;
    return (
      <At key={step} x={54 + 30 * xOf(square)} y={55 + 35 * yOf(square)}>
        <Box width={27} height={33} fill={isRed ? '#fbdcd5' : '#c4c1c9'} />
        {isTarget && <Burst size={38} />}
        {(isTarget || step === 0) && <Pawn size={32} seat={isTarget ? 1 : 0} />}
      </At>
    );
  });
  const samples = [cardsOf(band, 'hearts')[0], cardsOf(band, 'spades').at(-1)];
  return {
    caption: `${POWER_NAMES[attack]}: ${POWER_PLACES[attack]}. This hero plays ${FREQUENCY_CARDS[frequencyOf(band)]}.`,
    drawing: (
      <>
        {squares}
        <DrawnCard x={132} y={33} width={28} card={samples[0]} />
        <DrawnCard x={132} y={77} width={28} card={samples[1]} />
      </>
    ),
  };
}

export function directions(fight: Fight): Picture {
  return {
    title: `The four directions, for ${HEROES[0].name}`,
    chapter: 'Then attack',
    panels: ATTACKS.map((attack) => direction(attack, fight)),
  };
}

export function knockback({ knockbackHits }: SkyAceRules, { attacker, target }: Fight): Picture {
  const pusher = <Standing x={34} y={78} seat={0} card={attacker.card} stance="punch" />;
  return {
    title: 'Knockback',
    chapter: 'First, lay a card',
    inOrder: true,
    panels: [
      {
        caption: 'Instead of moving, lay your card straight behind an enemy.',
        drawing: (
          <>
            {pusher}
            <Standing x={80} y={78} seat={1} card={target.card} />
            <DrawnCard x={126} y={78} width={30} card={PUSHED_ONTO} lit />
            <Arrow from={[126, 14]} to={[126, 48]} />
          </>
        ),
      },
      {
        caption: `Push it onto that card, and attack it${knockbackHits > 0 ? ` with ${count(knockbackHits, 'extra hit')}` : ''}.`,
        drawing: (
          <>
            {pusher}
            <DrawnCard x={80} y={78} width={30} card={target.card} />
            <Arrow from={[62, 42]} to={[102, 42]} />
            <Burst x={80} y={20}>
              {knockbackHits > 0 && `+${knockbackHits}`}
            </Burst>
            <Standing x={126} y={78} seat={1} card={PUSHED_ONTO} stance="guard" />
          </>
        ),
      },
    ],
  };
}
