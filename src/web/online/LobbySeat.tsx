import type { ReactNode } from 'react';
import { must } from '../../engine/errors.ts';
import { withoutHeadStart, type HeadStart } from '../../engine/head-start.ts';
import { HeadStartField } from '../even/HeadStartField.tsx';
import { starsOf, withHeadStart } from '../even/steps.ts';
import { Button } from '../parts/Button.tsx';
import { Notice, Row } from '../parts/Page.tsx';
import { useAttempts } from '../parts/use-attempts.ts';
import { takeSeat } from './entering.ts';
import { NameForm } from './NameForm.tsx';
import { OwnSeat } from './OwnSeat.tsx';
import { companyOf, isMember, propose } from './proposing.ts';
import { SeatCard } from './SeatCard.tsx';
import { SeatTerms } from './SeatTerms.tsx';
import type { SeatProps } from './visit.ts';

/** One seat before the start, with all that this device may do to it. */
export function LobbySeat({ visit, seat }: SeatProps): ReactNode {
  const { room, game, lobby, standing } = visit;
  const { name, settings } = must(lobby.seats[seat]);
  const { problem, attempt } = useAttempts();
  if (standing.seats.includes(seat)) return <OwnSeat visit={visit} seat={seat} />;

  const isSeated = standing.seats.length > 0;
  const mayAdjust = starsOf(settings) > 0 && isMember(visit) && !lobby.proposal;
  const proposeStep = (headStart: HeadStart | null): void => {
    const { seats } = companyOf(visit);
    attempt(propose(visit, seats.with(seat, withHeadStart(settings, headStart))));
  };
  const join = async (typed: string): Promise<void> => {
    await takeSeat(room.code, { name: typed || `Player ${seat + 1}`, seat });
    await room.followTicket();
  };

  return (
    <SeatCard visit={visit} seat={seat}>
      {name === null && (
        <NameForm
          placeholder={isSeated ? 'Somebody at this screen' : 'Your name'}
          action="Sit here"
          primary={!isSeated}
          onSubmit={join}
        />
      )}
      {(name !== null || Object.keys(settings).length > 0) && (
        <SeatTerms
          visit={visit}
          seat={seat}
          settings={mayAdjust ? withoutHeadStart(settings) : settings}
        />
      )}
      {mayAdjust && (
        <HeadStartField {...{ game, settings }} rules={lobby.rules} onChange={proposeStep} />
      )}
      {problem && <Notice>{problem}</Notice>}
      {standing.host && (
        <Row>
          {name === null ? (
            <Button onClick={() => attempt(room.command('handOver', seat, {}))}>
              Give it to a bot
            </Button>
          ) : (
            <Button onClick={() => attempt(room.command('openSeat', seat))}>Open this seat</Button>
          )}
        </Row>
      )}
    </SeatCard>
  );
}
