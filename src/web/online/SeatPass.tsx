import { useCallback, type ReactNode } from 'react';
import { PASS_MINUTES } from '../../protocol/lobby.ts';
import { Aside, Notice } from '../parts/Page.tsx';
import { SharedLink } from '../parts/SharedLink.tsx';
import { usePromise } from '../parts/use-promise.ts';
import { findTicket } from '../storage/tickets.ts';
import type { SeatProps } from './visit.ts';

/** A link that moves a seat to another device. The host's powers go with a device's last seat. */
export function SeatPass({ visit, seat }: SeatProps): ReactNode {
  const { room, standing } = visit;
  const withPowers = standing.host && standing.seats.length === 1;
  const { value, problem } = usePromise(
    useCallback(async () => {
      const { hostToken } = await findTicket(room.code);
      return room.command('makePass', seat, withPowers ? { hostToken } : {});
    }, [room, seat, withPowers]),
  );

  if (!value) return problem && <Notice>{problem}</Notice>;
  return (
    <>
      <Aside>
        Open this on your other device within {PASS_MINUTES} minutes. Keep it to yourself: whoever
        opens it gets your seat{withPowers && ', and becomes the host'}.
      </Aside>
      <SharedLink label="Link to your seat" route={`/room/${room.code}/${value.pass}`} />
    </>
  );
}
