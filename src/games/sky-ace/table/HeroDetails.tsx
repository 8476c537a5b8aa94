import type { ReactNode } from 'react';
import { FREQUENCIES, FREQUENCY_NAMES } from '../rules/hero.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { sentence } from '../../../engine/names.ts';
import type { CardCode } from '../../../engine/playing-cards.ts';
import { count, listed } from '../../../engine/words.ts';
import { frequencyOfCard } from '../rules/stakes.ts';
import { HeroSheet } from '../heroes/HeroSheet.tsx';
import { Button } from '../../../web/parts/Button.tsx';
import { variables } from '../../../web/parts/css-variables.ts';
import { Dialog } from '../../../web/parts/Dialog.tsx';
import { Aside } from '../../../web/parts/Page.tsx';
import { seatColour } from '../../../web/parts/paints.ts';
import { PlayingCard } from '../../../web/parts/PlayingCard.tsx';
import styles from './HeroDetails.module.css';
import { cardsHeld, useRoof } from './roof-context.ts';
import { explainHero, nameOfCard } from './words.ts';

const DEFENCE_RULES = {
  classic:
    'This game ignores defences: a hero blocks an attack with its own cards for that same attack.',
  suits: 'In this game a hero blocks with the defence of the suit that it stands on.',
};

interface HeroDetailsProps {
  readonly seat: Seat;
  readonly onClose: () => void;
}

export function HeroDetails({ seat, onClose }: HeroDetailsProps): ReactNode {
  const roof = useRoof();
  const { view, names } = roof;
  const hand = cardsHeld(roof, seat).filter((card) => card !== null);
  const { hero, deckCount, discard } = must(view.seats[seat]);
  const piles = FREQUENCIES.map((frequency) => ({
    frequency,
    cards: discard.filter((card) => frequencyOfCard(card) === frequency),
  })).filter(({ cards }) => cards.length > 0);

  return (
    <Dialog title={sentence(`${names.whose(seat)} hero`)} onClose={onClose}>
      <div className={styles.details} style={variables({ colour: seatColour(seat) })}>
        <HeroSheet hero={hero} />
        <p>{explainHero(view, names, seat)}</p>
        {hand.length > 0 && <Pile name="In hand" cards={hand} />}
        <Aside>{DEFENCE_RULES[view.rules.defence]}</Aside>
        <h3>
          {view.rules.sharedDeck ? 'Shared deck' : 'Deck'}: {count(deckCount, 'card')}, and{' '}
          {discard.length} discarded
        </h3>
        {piles.map(({ frequency, cards }) => (
          <Pile key={frequency} name={FREQUENCY_NAMES[frequency]} cards={cards} />
        ))}
      </div>
      <Button onClick={onClose}>Back to the fight</Button>
    </Dialog>
  );
}

function Pile({ name, cards }: { name: string; cards: readonly CardCode[] }): ReactNode {
  return (
    <div
      role="img"
      aria-label={`${name}: ${listed(cards.map(nameOfCard))}`}
      className={styles.pile}
    >
      {cards.map((card) => (
        <PlayingCard key={card} card={card} />
      ))}
    </div>
  );
}
