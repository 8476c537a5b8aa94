import { Eraser } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import { BOT_LEVELS } from '../../../engine/seats.ts';
import { capitalised } from '../../../engine/words.ts';
import { wholeText } from '../../../lab/wording.ts';
import { Button } from '../../parts/Button.tsx';
import { Chips, Field, Stepper } from '../../parts/fields.tsx';
import { Offer } from '../../parts/Offer.tsx';
import { Aside, Notice, Panel } from '../../parts/Page.tsx';
import { usePromise } from '../../parts/use-promise.ts';
import { SeatSettings } from '../../setup/SeatSettings.tsx';
import { loadTable } from '../../tables/index.ts';
import { Disclosure } from '../../parts/Disclosure.tsx';
import { nameOfSeat, seatsText } from '../seats-text.ts';
import { currentDraft, settingsOf, type DraftProps, type LabSeat } from './draft.ts';
import styles from './form.module.css';

const LEVELS = BOT_LEVELS.map((value) => ({ value, label: capitalised(value) }));
const AMOUNTS = [100, 400, 1000, 4000, 20_000].map((amount) => ({
  value: String(amount),
  label: wholeText(amount),
}));
const LONGEST_SEED = 60;

/** How many games are played, and by whom. */
export function Players({ draft, onChange }: DraftProps): ReactNode {
  const { game, kind, seats, games } = draft;
  const { bot } = must(seats[0]);
  const brought = seatsText(game, settingsOf(draft));
  const resize = (length: number): void =>
    onChange({ seats: Array.from({ length }, (_, seat) => seats[seat] ?? { bot, settings: {} }) });

  return (
    <Panel title="The test" className={styles.test}>
      {brought.length > 0 && (
        <Offer text={brought.join(' ')}>
          <Button
            onClick={() =>
              onChange({ seats: seats.map((seat) => ({ bot: seat.bot, settings: {} })) })
            }
          >
            <Eraser /> Use plain seats
          </Button>
        </Offer>
      )}
      {game.seats.max > game.seats.min && (
        <Field label="Players">
          <Stepper label="Players" {...game.seats} value={seats.length} onChange={resize} />
        </Field>
      )}
      <Field label="Bots" help="Better bots think for longer.">
        <Chips
          label="Bots"
          choices={LEVELS}
          value={seats.every((seat) => seat.bot === bot) ? bot : undefined}
          onChange={(level) => onChange({ seats: seats.map((seat) => ({ ...seat, bot: level })) })}
        />
      </Field>
      <Field label="Games" help="More games give a surer answer. You can stop at any time.">
        <Chips
          label="Games"
          choices={AMOUNTS}
          value={String(games[kind])}
          onChange={(amount) => onChange({ games: { ...games, [kind]: Number(amount) } })}
        />
      </Field>
      <Disclosure title="Mixed bots, toys and heroes">
        <Seats draft={draft} onChange={onChange} />
      </Disclosure>
      <Disclosure title="Repeat an earlier run">
        <Field label="Seed" help="The same seed plays the very same games.">
          <input
            aria-label="Seed"
            placeholder="A new one each time"
            maxLength={LONGEST_SEED}
            value={draft.seed}
            onChange={({ target }) => onChange({ seed: target.value })}
          />
        </Field>
      </Disclosure>
    </Panel>
  );
}

function Seats({ draft: { game, rules, seats }, onChange }: DraftProps): ReactNode {
  const { value: table, problem } = usePromise(useCallback(() => loadTable(game), [game]));
  const nameOf = (seat: number): string => nameOfSeat(must(seats[seat]).settings, seat);
  // A seat's toys may arrive after other seats have changed, so the latest seats are read.
  const change = (seat: number, changed: (old: LabSeat) => LabSeat): void =>
    onChange({
      seats: currentDraft.get().seats.map((old, place) => (place === seat ? changed(old) : old)),
    });

  return (
    <>
      <Aside>The bots move round one seat each game. Toys and heroes stay in their seats.</Aside>
      {problem && <Notice>{problem}</Notice>}
      {seats.map(({ bot, settings }, seat) => (
        <fieldset key={seat} className={styles.seat} aria-label={nameOf(seat)}>
          <h3>{nameOf(seat)}</h3>
          <Chips
            label="Bot"
            choices={LEVELS}
            value={bot}
            onChange={(level) => change(seat, (old) => ({ ...old, bot: level }))}
          />
          {table && (
            <SeatSettings
              {...{ game, table, rules, seat, settings }}
              name={nameOf(seat)}
              onChange={(changes) =>
                change(seat, (old) => ({ ...old, settings: { ...old.settings, ...changes } }))
              }
            />
          )}
        </fieldset>
      ))}
    </>
  );
}
