import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { sentence } from '../../../engine/names.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { seatColour } from '../../../web/parts/paints.ts';
import { PlayingCard } from '../../../web/parts/PlayingCard.tsx';
import type { SideView } from '../rules/index.ts';
import { useArena, useLanding } from './arena-context.ts';
import { Creature } from './Creature.tsx';
import styles from './Creatures.module.css';
import type { Place } from './use-card-choosing.ts';

interface SideProps {
  readonly seat: Seat;
  readonly className?: string;
}

function useSide(seat: Seat): SideView {
  const { view, allViews } = useArena();
  return must((allViews?.[seat] ?? view).seats[seat]);
}

export function ActiveSpot({ seat, className }: SideProps): ReactNode {
  const { names, near } = useArena();
  const { active, faceDown } = useSide(seat);

  return (
    <div
      role="group"
      aria-label={sentence(`${names.whose(seat)} active creature`)}
      className={classes(styles.spot, styles.active, className)}
      style={variables({ back: seatColour(seat) })}
    >
      {active ? (
        <Creature key={active.cards[0]} creature={active} seat={seat} active />
      ) : (
        <Vacancy label="Active" hidden={faceDown > 0} place={seat === near ? 'active' : null} />
      )}
    </div>
  );
}

export function Bench({ seat, className }: SideProps): ReactNode {
  const { view, names, near } = useArena();
  const { bench, faceDown } = useSide(seat);
  const { benchSize } = view.rules;
  const vacancies = Array.from({ length: Math.max(0, benchSize - bench.length) });

  return (
    <div
      role="group"
      aria-label={sentence(`${names.whose(seat)} bench`)}
      className={classes(styles.bench, className)}
      style={variables({ back: seatColour(seat), spots: benchSize })}
    >
      {bench.map((creature) => (
        <div key={creature.cards[0]} className={styles.spot}>
          <Creature creature={creature} seat={seat} />
        </div>
      ))}
      {vacancies.map((_, index) => (
        <div key={index} className={styles.spot}>
          <Vacancy
            label="Bench"
            hidden={index < faceDown - 1}
            place={seat === near && index === 0 ? 'bench' : null}
          />
        </div>
      ))}
    </div>
  );
}

interface VacancyProps {
  readonly label: string;
  /** A creature lies here face down. */
  readonly hidden: boolean;
  readonly place: Place | null;
}

function Vacancy({ label, hidden, place }: VacancyProps): ReactNode {
  const { choices, attributes, land } = useLanding(place);
  const empty = classes(styles.vacancy, styles.empty);

  if (hidden) {
    return (
      <span className={styles.vacancy} role="img" aria-label="A face-down creature">
        <PlayingCard card={null} fill />
      </span>
    );
  }
  if (choices.length === 0) return <span className={empty} data-label={label} {...attributes} />;
  return (
    <button
      type="button"
      className={empty}
      data-label={label}
      aria-label={`Put it here: ${label}`}
      {...attributes}
      onClick={land}
    />
  );
}
