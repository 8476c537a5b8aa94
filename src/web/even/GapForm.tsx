import type { ReactNode } from 'react';
import { bestOf } from '../../bots/best-of.ts';
import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Player } from '../../engine/seats.ts';
import { Chips } from '../parts/fields.tsx';
import styles from './even.module.css';
import { noGap, rivalsIn, type Gap } from './gap.ts';

const CLOSE = 'close';

/** `behind` is in log-odds. */
const AMOUNTS = [
  { value: 'level', label: 'Half the time', behind: 0 },
  { value: 'near', label: 'Nearly half', behind: 0.5 },
  { value: 'some', label: '1 game in 4', behind: 1.1 },
  { value: 'few', label: '1 game in 10', behind: 2.2 },
  { value: 'none', label: 'Not yet', behind: 3 },
] as const;
const USUAL = AMOUNTS[2];

interface GapFormProps {
  readonly players: readonly Player[];
  readonly gap: Gap;
  readonly onChange: (gap: Gap) => void;
}

export function GapForm({ players, gap, onChange }: GapFormProps): ReactNode {
  const { best, behind } = gap;
  const rivals = rivalsIn(players);
  const nameAt = (seat: Seat): string => must(players[seat]).name;
  const chooseBest = (value: string): void => {
    if (value === CLOSE) return onChange(noGap(players));
    const chosen = Number(value);
    onChange({
      best: chosen,
      behind: players.map((_, seat) => (seat === chosen ? 0 : USUAL.behind)),
    });
  };
  // Between two, "half the time" is the first question's "It's close".
  const amounts = AMOUNTS.slice(rivals.length > 2 ? 0 : 1);

  return (
    <>
      <Question
        label="Who usually wins?"
        choices={[
          ...rivals.map((seat) => ({ value: String(seat), label: nameAt(seat) })),
          { value: CLOSE, label: 'It’s close' },
        ]}
        value={best === null ? CLOSE : String(best)}
        onChange={chooseBest}
      />
      {best !== null &&
        rivals
          .filter((seat) => seat !== best)
          .map((seat) => (
            <Question
              key={seat}
              label={howOften(nameAt(seat), nameAt(best))}
              choices={amounts}
              value={bestOf(amounts, (one) => -Math.abs(one.behind - must(behind[seat])))?.value}
              onChange={(value) => {
                const amount = must(amounts.find((one) => one.value === value));
                onChange({ best, behind: behind.with(seat, amount.behind) });
              }}
            />
          ))}
    </>
  );
}

function howOften(name: string, best: string): string {
  const rival = best === 'You' ? 'you' : best;
  return `How often ${name === 'You' ? 'do you' : `does ${name}`} beat ${rival}, with no help?`;
}

function Question(props: Parameters<typeof Chips<string>>[0]): ReactNode {
  return (
    <div className={styles.question}>
      <h3>{props.label}</h3>
      <Chips {...props} />
    </div>
  );
}
