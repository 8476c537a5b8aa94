import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Game, Seat } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import { resolveRules } from '../../engine/rules.ts';
import {
  dayOf,
  keptRules,
  LONGEST_NOTE,
  MOST_MINUTES,
  readPlaytest,
  type Playtest,
} from '../../playtests/playtest.ts';
import { Button } from '../parts/Button.tsx';
import { Chips } from '../parts/fields.tsx';
import { Notice } from '../parts/Page.tsx';
import { useAttempts } from '../parts/use-attempts.ts';
import { DraftSlot, useKeptDraft } from '../storage/drafts.ts';
import { keepPlaytest } from '../storage/playtests.ts';
import { FUN_ANSWERS } from '../storage/saved-games.ts';
import styles from './playtests.module.css';
import { WinnerChips } from './WinnerChips.tsx';

type Answers = Partial<
  Pick<Playtest, 'date' | 'first' | 'winners' | 'draw' | 'minutes' | 'fun' | 'note'>
>;

interface PlaytestFormProps {
  /** Saving again under the same id corrects the game, and never adds a second. */
  readonly id: string;
  readonly game: Game;
  readonly rules: Rules;
  readonly players: readonly string[];
  readonly teams?: readonly number[];
  /** What the form begins with. */
  readonly known?: Answers;
  /** What is typed is kept under this name until it is saved. Left out, it is the id. */
  readonly draftName?: string;
  readonly onSaved: (playtest: Playtest) => void;
}

/** Asks who won and whether it was fun, and adds the game to Your games. */
export function PlaytestForm(props: PlaytestFormProps): ReactNode {
  const { id, game, rules, players, teams, known, draftName = id, onSaved } = props;
  const slot = new DraftSlot<Answers>(`playtest ${draftName}`);
  const fresh = (): Answers => ({ date: dayOf(Date.now()), ...known });
  const { value: answers, set: setAnswers } = useKeptDraft(slot, fresh);
  const { busy, problem, attempt } = useAttempts();
  const answer = (more: Answers): void => setAnswers({ ...answers, ...more });

  const names = players.map((name, seat) => name.trim() || `Player ${seat + 1}`);
  const isSeated = (seat: Seat): boolean => seat < names.length;
  const { draw = false, minutes, note = '' } = answers;
  const first = isSeated(answers.first ?? Infinity) ? answers.first : undefined;
  const chosen = answers.winners?.filter(isSeated) ?? [];
  const winners = draw && chosen.length < 2 ? [...names.keys()] : chosen;

  const save = async (): Promise<void> => {
    const playtest = readPlaytest({
      ...answers,
      format: 1,
      id,
      game: game.id,
      rules: keptRules(game, resolveRules(game, undefined, rules)),
      players: names,
      teams,
      first,
      winners,
      draw,
      minutes: minutes ? Math.min(minutes, MOST_MINUTES) : undefined,
      note: note.trim() || undefined,
    });
    const kept = await keepPlaytest(playtest);
    slot.drop();
    onSaved(kept);
  };

  return (
    <div className={styles.form}>
      <Question label="Who won?">
        <WinnerChips {...{ game, names, teams, winners, draw }} onChange={answer} />
      </Question>
      <Question label="Was it fun?">
        <Chips
          label="Was it fun?"
          choices={FUN_ANSWERS}
          value={answers.fun}
          onChange={(fun) => answer({ fun })}
        />
      </Question>
      <Question label="Who went first?">
        <Chips
          label="Who went first?"
          choices={[
            ...names.map((label, seat) => ({ value: String(seat), label })),
            { value: '', label: 'Not sure' },
          ]}
          value={String(first ?? '')}
          onChange={(seat) => answer({ first: seat === '' ? undefined : Number(seat) })}
        />
      </Question>
      <div className={styles.pair}>
        <label>
          <strong>Minutes</strong>
          <input
            type="number"
            inputMode="numeric"
            min={1}
            max={MOST_MINUTES}
            value={minutes ?? ''}
            onChange={({ target }) => answer({ minutes: Math.abs(+target.value) || undefined })}
          />
        </label>
        <label>
          <strong>Date</strong>
          <input
            type="date"
            max="9999-12-31"
            value={answers.date ?? ''}
            onChange={({ target }) => answer({ date: target.value || undefined })}
          />
        </label>
      </div>
      <label>
        <strong>Note</strong>
        <textarea
          rows={2}
          maxLength={LONGEST_NOTE}
          placeholder="What was good? What dragged?"
          value={note}
          onChange={({ target }) => answer({ note: target.value })}
        />
      </label>
      {problem && <Notice>{problem}</Notice>}
      <Button
        look="primary"
        large
        disabled={busy || winners.length === 0}
        onClick={() => attempt(save())}
      >
        <Check /> Save this game
      </Button>
    </div>
  );
}

function Question({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.question}>
      <strong>{label}</strong>
      {children}
    </div>
  );
}
