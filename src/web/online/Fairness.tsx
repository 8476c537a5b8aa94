import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { must } from '../../engine/errors.ts';
import { listed } from '../../engine/words.ts';
import type { Proposal } from '../../protocol/lobby.ts';
import { Button } from '../parts/Button.tsx';
import { Aside, Notice, Row } from '../parts/Page.tsx';
import { useAttempts } from '../parts/use-attempts.ts';
import styles from './online.module.css';
import { RoomInventions } from './RoomInventions.tsx';
import { SeatTerms } from './SeatTerms.tsx';
import { nameOf, type VisitProps } from './visit.ts';

/** The game's own word on all the seats. What it offers is put to the others as one proposal. */
export function Fairness({ visit }: VisitProps): ReactNode {
  const { room, table, lobby, standing } = visit;
  const { problem, attempt } = useAttempts();
  const isMember = standing.host || standing.seats.length > 0;
  const seats = lobby.seats.map(({ settings }) => settings);

  const propose = async (wanted: readonly object[]): Promise<void> => {
    const changed = wanted.map((settings, seat) =>
      settings === seats[seat] ? null : { ...settings },
    );
    const { proposal } = await room.edits.agree(lobby.terms, (terms) =>
      room.command('propose', standing.seats[0] ?? null, { seats: changed, terms }),
    );
    if (proposal) await accept({ visit, proposal });
  };

  return (
    <>
      {lobby.proposal && (
        <OpenProposal key={lobby.proposal.id} visit={visit} proposal={lobby.proposal} />
      )}
      {!lobby.proposal && isMember && table.SetupNotice && (
        <table.SetupNotice
          names={lobby.seats.map(nameOf)}
          seats={seats}
          onChange={(wanted) => attempt(propose(wanted))}
        />
      )}
      {problem && <Notice>{problem}</Notice>}
    </>
  );
}

interface ProposalProps extends VisitProps {
  readonly proposal: Proposal;
}

/** For everybody at this screen. */
async function accept({ visit: { room, standing }, proposal }: ProposalProps): Promise<void> {
  for (const seat of standing.seats.filter((own) => proposal.waitingFor.includes(own))) {
    await room.command('acceptProposal', seat, { id: proposal.id });
  }
}

function OpenProposal({ visit, proposal }: ProposalProps): ReactNode {
  const { room, lobby, standing } = visit;
  const { problem, busy, attempt } = useAttempts();
  const nameAt = (seat: number): string => nameOf(must(lobby.seats[seat]));
  const isAsked = standing.seats.some((seat) => proposal.waitingFor.includes(seat));
  const isMember = standing.host || standing.seats.length > 0;
  const drop = (): void => attempt(room.command('dropProposal', standing.seats[0] ?? null));

  return (
    <section className={styles.proposal} aria-label="Proposal">
      <h3>{proposal.by === null ? 'The host' : nameAt(proposal.by)} proposes a change</h3>
      {proposal.seats.map(
        (settings, seat) =>
          settings && (
            <div key={seat} className={styles.proposed}>
              <strong>{nameAt(seat)} would play with:</strong>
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
          <Button
            look="primary"
            disabled={busy}
            onClick={() => attempt(accept({ visit, proposal }))}
          >
            <Check /> Accept
          </Button>
        )}
        {isMember && <Button onClick={drop}>{isAsked ? 'No, thanks' : 'Call it off'}</Button>}
      </Row>
    </section>
  );
}
