import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Game, Seat } from '../../engine/game.ts';
import type { Choice, Rules } from '../../engine/options.ts';
import { IconButton } from '../parts/Button.tsx';
import { variables } from '../parts/css-variables.ts';
import { Chips } from '../parts/fields.tsx';
import { Icon } from '../parts/Icon.tsx';
import { seatColour } from '../parts/paints.ts';
import { useRoomServer } from '../parts/room-server.ts';
import type { WebTable } from '../tables/table.ts';
import { isBot, type PlayedBy, type SeatDraft } from './seat-drafts.ts';
import styles from './SeatForm.module.css';
import { SeatSettings } from './SeatSettings.tsx';

const PLAYERS: readonly Choice<PlayedBy>[] = [
  { value: 'person', label: 'Person' },
  { value: 'friend', label: 'Friend by link' },
  { value: 'gentle', label: 'Gentle bot' },
  { value: 'easy', label: 'Easy bot' },
  { value: 'normal', label: 'Normal bot' },
  { value: 'hard', label: 'Hard bot' },
  { value: 'random', label: 'Random bot' },
];

interface SeatFormProps {
  readonly game: Game;
  readonly table: WebTable;
  readonly rules: Rules;
  readonly seat: Seat;
  /** What it will be called. */
  readonly name: string;
  readonly draft: SeatDraft;
  readonly onChange: (draft: SeatDraft) => void;
  readonly onRules: (rules: Rules) => void;
  readonly onRemove?: () => void;
}

export function SeatForm({ draft, onChange, onRemove, ...seated }: SeatFormProps): ReactNode {
  const { seat, name } = seated;
  const hasRooms = useRoomServer() !== undefined;
  const isFriend = draft.playedBy === 'friend';
  return (
    <fieldset
      className={styles.seat}
      style={variables({ colour: seatColour(seat) })}
      aria-label={`Player ${seat + 1}`}
    >
      <div className={styles.head}>
        <Icon name={isBot(draft) ? 'vintage-robot' : 'meeple'} />
        <input
          aria-label="Name"
          maxLength={24}
          disabled={isFriend}
          placeholder={isFriend ? 'They choose their name' : name}
          value={isFriend ? '' : draft.name}
          onChange={(event) => onChange({ ...draft, name: event.target.value })}
        />
        {onRemove && (
          <IconButton label={`Remove ${name}`} look="quiet" onClick={onRemove}>
            <X />
          </IconButton>
        )}
      </div>
      <Chips
        label="Played by"
        choices={PLAYERS.filter(({ value }) => value !== 'friend' || hasRooms)}
        value={draft.playedBy}
        onChange={(playedBy) => onChange({ ...draft, playedBy })}
      />
      {draft.playedBy === 'gentle' && (
        <p className={styles.note}>
          For small children. It goes easy when ahead, to keep it close.
        </p>
      )}
      <SeatSettings
        {...seated}
        settings={draft.settings}
        onChange={(changes) => onChange({ ...draft, settings: { ...draft.settings, ...changes } })}
      />
    </fieldset>
  );
}
