import { Minus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { must } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import { resolveRules } from '../../engine/rules.ts';
import { allGames } from '../../games/catalogue.ts';
import { LONGEST_NAME, type Playtest } from '../../playtests/playtest.ts';
import { rulesOfPlaytest } from '../../playtests/sets.ts';
import { rulesKey } from '../house-rules/same-rules.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Row } from '../parts/Page.tsx';
import { DraftSlot, useKeptDraft } from '../storage/drafts.ts';
import { fingerprint } from '../../collection/fingerprint.ts';
import { newId } from '../storage/ids.ts';
import { PlaytestForm } from './PlaytestForm.tsx';
import styles from './playtests.module.css';
import { RulesPicker, type GameAndRules } from './RulesPicker.tsx';

interface Terms {
  readonly game: string;
  readonly rules: Rules;
  readonly players: readonly string[];
}

/** The next game is likely to be the same people's, under the same rules. */
const lastAdded = new DraftSlot<Terms>('last playtest');

interface AddGameDialogProps {
  /** The game and rules, where the page is about just those. */
  readonly under?: GameAndRules;
  readonly correcting?: Playtest;
  readonly onClose: () => void;
}

export function AddGameDialog({ under, correcting, onClose }: AddGameDialogProps): ReactNode {
  const [id] = useState(() => correcting?.id ?? newId());
  const draftName = fingerprint(correcting ?? (under ? rulesKey(under.game, under.rules) : 'any'));
  const slot = new DraftSlot<Terms>(`playtest terms ${draftName}`);
  const { value: terms, set } = useKeptDraft(slot, () => freshTerms(under, correcting));
  const game = gameOf(terms);
  const rules = game.id === terms.game ? terms.rules : resolveRules(game);
  const { min, max } = game.seats;
  const seats = Math.min(Math.max(terms.players.length, min), max);
  const players = Array.from({ length: seats }, (_, seat) => terms.players[seat] ?? '');
  const setPlayers = (changed: readonly string[]): void => set({ ...terms, players: changed });

  const finish = (): void => {
    if (!correcting) lastAdded.keep(terms);
    slot.drop();
    onClose();
  };

  return (
    <Dialog title={correcting ? 'Correct this game' : 'Add a game'} onClose={onClose}>
      <div className={styles.form}>
        {!under && (
          <RulesPicker
            {...{ game, rules }}
            onChange={(chosen) => set({ players, game: chosen.game.id, rules: chosen.rules })}
          />
        )}
        <div className={styles.pair}>
          {players.map((name, seat) => (
            <input
              key={seat}
              aria-label={`Name of player ${seat + 1}`}
              placeholder={`Player ${seat + 1}`}
              maxLength={LONGEST_NAME}
              value={name}
              onChange={({ target }) => setPlayers(players.with(seat, target.value))}
            />
          ))}
        </div>
        {max > min && (
          <Row>
            <Button
              look="quiet"
              disabled={seats >= max}
              onClick={() => setPlayers([...players, ''])}
            >
              <Plus /> Player
            </Button>
            {seats > min && (
              <Button look="quiet" onClick={() => setPlayers(players.slice(0, -1))}>
                <Minus /> One fewer
              </Button>
            )}
          </Row>
        )}
        <PlaytestForm
          {...{ id, draftName, game, rules, players }}
          teams={correcting?.teams?.length === seats ? correcting.teams : undefined}
          known={correcting ? { date: undefined, ...correcting } : undefined}
          onSaved={finish}
        />
      </div>
    </Dialog>
  );
}

function gameOf({ game }: { readonly game?: string }): Game {
  return allGames().find(({ id }) => id === game) ?? must(allGames()[0]);
}

function freshTerms(under: GameAndRules | undefined, correcting: Playtest | undefined): Terms {
  if (correcting) {
    return { ...correcting, rules: must(rulesOfPlaytest(gameOf(correcting), correcting)) };
  }
  const last = lastAdded.get();
  if (under) return { game: under.game.id, rules: under.rules, players: last?.players ?? [] };
  const game = gameOf({});
  return last ?? { game: game.id, rules: resolveRules(game), players: [] };
}
