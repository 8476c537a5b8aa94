import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { must } from '../../engine/errors.ts';
import { inventionsIn } from '../../engine/invention.ts';
import { printable } from '../../engine/words.ts';
import type { Lobby } from '../../protocol/lobby.ts';
import { Button } from '../parts/Button.tsx';
import { Offer } from '../parts/Offer.tsx';
import { Notice } from '../parts/Page.tsx';
import { useAttempts } from '../parts/use-attempts.ts';
import { isSameData } from '../../collection/fingerprint.ts';
import { rulesOfRoom } from './RoomInventions.tsx';
import { numbersOf } from './SeatTerms.tsx';
import { nameOf, type SeatProps, type Visit } from './visit.ts';

/** An own seat's yes to the terms on the screen, and why it is being asked for again. */
export function Readiness({ visit, seat }: SeatProps): ReactNode {
  const { room, lobby } = visit;
  const { ready } = must(lobby.seats[seat]);
  const { problem, busy, attempt } = useAttempts();
  const [agreed, setAgreed] = useState<Lobby | null>(null);
  if (ready && agreed?.terms !== lobby.terms) setAgreed(lobby);
  const isAskedAgain = !ready && agreed !== null && agreed.terms < lobby.terms;

  const agree = (): void =>
    attempt(
      room.edits.agree(lobby.terms, (terms) =>
        room.command('changeSeat', seat, { ready: true, terms }),
      ),
    );
  const hold = (): void =>
    attempt(room.edits.inTurn(() => room.command('changeSeat', seat, { ready: false })));

  return (
    <>
      {problem && <Notice>{problem}</Notice>}
      {isAskedAgain && (
        <Offer
          text={[
            'Something has changed since you were ready.',
            ...changesSince(agreed, visit),
            ...powersSince(agreed, visit),
          ].join(' ')}
        />
      )}
      {lobby.proposal?.waitingFor.includes(seat) && (
        <Offer text="A proposal, above, is waiting for your answer." />
      )}
      {ready ? (
        <Button disabled={busy} onClick={hold}>
          Wait for me
        </Button>
      ) : (
        <Button look="primary" disabled={busy} onClick={agree}>
          <Check /> I’m ready
        </Button>
      )}
    </>
  );
}

function powersSince(agreed: Lobby, visit: Visit): string[] {
  const known = inventionsIn(rulesOfRoom({ ...visit, lobby: agreed }));
  return inventionsIn(rulesOfRoom(visit))
    .filter((invention) => !known.some((other) => isSameData(other, invention)))
    .map(({ name }) => `Read the power ${printable(name)}, above.`);
}

/** On a phone the seat that changed may be a screen away, so it is named here, with its head start. */
function changesSince(agreed: Lobby, visit: Visit): string[] {
  return visit.lobby.seats.flatMap((sitter, seat) => {
    const { bot, settings } = must(agreed.seats[seat]);
    const isSame =
      bot === sitter.bot && JSON.stringify(settings) === JSON.stringify(sitter.settings);
    if (isSame || visit.standing.seats.includes(seat)) return [];
    const unusual = numbersOf(visit, sitter.settings).filter(({ isUsual }) => !isUsual);
    const whose = sitter.name === null ? 'the open seat' : `${nameOf(sitter)}’s side`;
    return [`Have a look at ${whose}.`, ...unusual.map(({ text }) => `${text}.`)];
  });
}
