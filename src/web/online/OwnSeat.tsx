import { Pencil, Smartphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { must } from '../../engine/errors.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Notice, Row } from '../parts/Page.tsx';
import { useAttempts } from '../parts/use-attempts.ts';
import { SeatSettings } from '../setup/SeatSettings.tsx';
import { loansFrom } from './loans.ts';
import { NameForm } from './NameForm.tsx';
import { Readiness } from './Readiness.tsx';
import { SeatCard } from './SeatCard.tsx';
import { SeatPass } from './SeatPass.tsx';
import { nameOf, type SeatProps } from './visit.ts';

/** In the lobby, a seat that this device holds. */
export function OwnSeat({ visit, seat }: SeatProps): ReactNode {
  const { room, lobby } = visit;
  const sitter = must(lobby.seats[seat]);
  const [doing, setDoing] = useState<'renaming' | 'moving' | null>(null);
  const { problem, attempt } = useAttempts();
  const rename = async (name: string): Promise<void> => {
    if (name !== '') await room.command('changeSeat', seat, { name });
    setDoing(null);
  };
  const renaming = (
    <Button look="quiet" onClick={() => setDoing(doing === 'renaming' ? null : 'renaming')}>
      <Pencil /> Rename
    </Button>
  );

  return (
    <SeatCard visit={visit} seat={seat} action={renaming}>
      {doing === 'renaming' && (
        <NameForm placeholder={nameOf(sitter)} action="Save" primary focused onSubmit={rename} />
      )}
      <Belongings visit={visit} seat={seat} />
      {sitter.bot ? (
        <Button look="primary" onClick={() => attempt(room.command('takeSeatBack', seat))}>
          Take my seat back
        </Button>
      ) : (
        <Readiness visit={visit} seat={seat} />
      )}
      {problem && <Notice>{problem}</Notice>}
      <Row>
        <Button look="quiet" onClick={() => setDoing('moving')}>
          <Smartphone /> Move to another device
        </Button>
        <Button look="quiet" onClick={() => attempt(room.command('openSeat', seat))}>
          Leave the seat
        </Button>
      </Row>
      {doing === 'moving' && (
        <Dialog title="Move to another device" onClose={() => setDoing(null)}>
          <SeatPass visit={visit} seat={seat} />
        </Dialog>
      )}
    </SeatCard>
  );
}

function Belongings({ visit, seat }: SeatProps): ReactNode {
  const { room, game, table, lobby } = visit;
  const sitter = must(lobby.seats[seat]);
  const { problem, attempt } = useAttempts();
  const change = (changes: object): void =>
    attempt(
      room.edits.edit(seat, { ...changes }, (body) => room.command('changeSeat', seat, body)),
    );

  const onOffer = lobby.seats.flatMap((lender, other) =>
    (lender.name === null ? [] : loansFrom(lender.settings, sitter.settings, visit)).map(
      ({ label, changes }) => (
        <Button key={`${label} ${other}`} onClick={() => change(changes)}>
          Borrow {nameOf(lender)}’s {label.toLowerCase()}
        </Button>
      ),
    ),
  );

  return (
    <>
      <SeatSettings
        {...{ game, table, seat }}
        name={nameOf(sitter)}
        rules={lobby.rules}
        settings={sitter.settings}
        onChange={change}
      />
      {onOffer}
      {problem && <Notice>{problem}</Notice>}
    </>
  );
}
