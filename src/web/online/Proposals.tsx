import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { must } from '../../engine/errors.ts';
import { listed } from '../../engine/words.ts';
import type { Proposal } from '../../protocol/lobby.ts';
import { MakeItEven } from '../even/MakeItEven.tsx';
import { starsOf } from '../even/steps.ts';
import { Button } from '../parts/Button.tsx';
import { Aside, Notice, Row } from '../parts/Page.tsx';
import { useAttempts } from '../parts/use-attempts.ts';
import styles from './online.module.css';
import { accept, companyOf, isMember, propose } from './proposing.ts';
import { RoomInventions } from './RoomInventions.tsx';
import { SeatTerms } from './SeatTerms.tsx';
import { nameOf, type VisitProps } from './visit.ts';

/** Whatever evens the game out is put to the others, as one proposal. */
export function Proposals({ visit }: VisitProps): ReactNode {
  const { table, lobby } = visit;
  const { problem, attempt } = useAttempts();
  return (
    <>
      {lobby.proposal && (
        <OpenProposal key={lobby.proposal.id} visit={visit} proposal={lobby.proposal} />
      )}
      {!lobby.proposal && isMember(visit) && (
        <MakeItEven
          company={companyOf(visit)}
          table={table}
          onChange={(wanted) => attempt(propose(visit, wanted))}
        />
      )}
      {problem && <Notice>{problem}</Notice>}
    </>
  );
}

interface ProposalProps extends VisitProps {
  readonly proposal: Proposal;
}

function OpenProposal({ visit, proposal }: ProposalProps): ReactNode {
  const { room, lobby, standing } = visit;
  const { problem, busy, attempt } = useAttempts();
  const nameAt = (seat: number): string => nameOf(must(lobby.seats[seat]));
  const isAsked = standing.seats.some((seat) => proposal.waitingFor.includes(seat));
  const drop = (): void => attempt(room.command('dropProposal', standing.seats[0] ?? null));

  return (
    <section className={styles.proposal} aria-label="Proposal">
      <h3>{proposal.by === null ? 'The host' : nameAt(proposal.by)} proposes a change</h3>
      {proposal.seats.map(
        (settings, seat) =>
          settings && (
            <div key={seat} className={styles.proposed}>
              <strong>{nameAt(seat)} would play with:</strong>
              {starsOf(settings) === 0 && starsOf(must(lobby.seats[seat]).settings) > 0 && (
                <p className={styles.numbers}>
                  <mark>No head start</mark>
                </p>
              )}
              <SeatTerms visit={visit} seat={seat} settings={settings} />
            </div>
          ),
      )}
      <RoomInventions
        visit={visit}
        proposed={lobby.seats.map(({ settings }, seat) => proposal.seats[seat] ?? settings)}
      />
      {!isAsked && <Aside>Waiting for {listed(proposal.waitingFor.map(nameAt))} to accept.</Aside>}
      {problem && <Notice>{problem}</Notice>}
      <Row>
        {isAsked && (
          <Button look="primary" disabled={busy} onClick={() => attempt(accept(visit, proposal))}>
            <Check /> Accept
          </Button>
        )}
        {isMember(visit) && (
          <Button onClick={drop}>{isAsked ? 'No, thanks' : 'Call it off'}</Button>
        )}
      </Row>
    </section>
  );
}
