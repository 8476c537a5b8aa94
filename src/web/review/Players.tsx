import { Cloud, CloudRain, CloudSun, Rainbow, Star, Sun, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Fortune, Review } from '../../bots/review/types.ts';
import { MOST_STARS, playerWords } from '../../bots/review/words/players.ts';
import type { Referee } from '../../engine/referee.ts';
import { variables } from '../parts/css-variables.ts';
import { Panel } from '../parts/Page.tsx';
import { seatColour } from '../parts/paints.ts';
import styles from './Players.module.css';

/** Luck is weather: it is nobody's doing. */
const WEATHER: Readonly<Record<Fortune, LucideIcon>> = {
  'very-unlucky': CloudRain,
  unlucky: Cloud,
  even: CloudSun,
  lucky: Sun,
  'very-lucky': Rainbow,
};

interface PlayersProps {
  readonly review: Review;
  readonly referee: Referee;
}

export function Players({ review, referee }: PlayersProps): ReactNode {
  return (
    <Panel title="How everybody played">
      {review.seats.map(({ fortune }, seat) => {
        const { stars, choices, luck, praise } = playerWords(review, referee, seat);
        const Weather = WEATHER[fortune];
        return (
          <div key={seat} className={styles.player} style={variables({ colour: seatColour(seat) })}>
            <h3>{referee.names.label(seat)}</h3>
            {stars !== null && <Stars stars={stars} />}
            <p>{choices}</p>
            {luck && <Weather className={styles.weather} aria-hidden />}
            {luck && <p>{luck}</p>}
            {praise && <strong>{praise}</strong>}
          </div>
        );
      })}
    </Panel>
  );
}

function Stars({ stars }: { readonly stars: number }): ReactNode {
  return (
    <span role="img" aria-label={`${stars} of ${MOST_STARS} stars`} className={styles.stars}>
      {Array.from({ length: MOST_STARS }, (_, place) => (
        <Star key={place} className={place < stars ? styles.won : undefined} />
      ))}
    </span>
  );
}
