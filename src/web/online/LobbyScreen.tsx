import { BookOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { count } from '../../engine/words.ts';
import { Illustrations } from '../house-rules/Illustrations.tsx';
import { rulesName } from '../house-rules/rules-text.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Offer } from '../parts/Offer.tsx';
import { Aside, Notice, Page, Panel } from '../parts/Page.tsx';
import { useRoomServer } from '../parts/room-server.ts';
import { Rulebook } from '../house-rules/Rulebook.tsx';
import { SharedLink } from '../parts/SharedLink.tsx';
import setupStyles from '../setup/setup.module.css';
import { LobbySeat } from './LobbySeat.tsx';
import styles from './online.module.css';
import { Proposals } from './Proposals.tsx';
import { clockText } from './RoomFields.tsx';
import { namesInRoom, RoomInventions, rulesOfRoom } from './RoomInventions.tsx';
import { TurnAlert } from './TurnAlert.tsx';
import { whyWatching, type Visit, type VisitProps } from './visit.ts';

export function LobbyScreen({ visit }: VisitProps): ReactNode {
  const { game, lobby, presence, standing, away, outage } = visit;
  const why = whyWatching(visit);
  const invitation = (
    <Panel title="Invite friends">
      <SharedLink label="Invitation link" route={`/room/${lobby.code}`} />
      <Aside>
        Or they can type <strong className={styles.code}>{lobby.code}</strong> under “Play by link”.
      </Aside>
    </Panel>
  );

  return (
    <Page title={`${game.name} by link`} wide>
      {away && <Notice>{outage ?? 'Reconnecting…'}</Notice>}
      {why && <Offer text={why} />}
      <div className={`${setupStyles.columns} ${styles.lobby}`}>
        {standing.host && invitation}
        <Panel title="Players" className={styles.players}>
          <RoomInventions visit={visit} />
          <Proposals visit={visit} />
          {lobby.seats.map((_, seat) => (
            <LobbySeat key={seat} visit={visit} seat={seat} />
          ))}
          <Aside>
            Play starts when every seat is taken and ready.
            {presence.spectators > 0 && ` ${presence.spectators} watching.`}
          </Aside>
        </Panel>
        <RoomRules visit={visit} />
        {!standing.host && invitation}
      </div>
      {isWaitingForYou(visit) && <TurnAlert title={`${game.name} is waiting for you`} />}
    </Page>
  );
}

function isWaitingForYou({ lobby, standing }: Visit): boolean {
  const isOwn = (seat: number): boolean => standing.seats.includes(seat);
  const unready = lobby.seats.flatMap(({ ready }, seat) => (ready ? [] : [seat]));
  return unready.every(isOwn) || (lobby.proposal?.waitingFor.some(isOwn) ?? false);
}

function RoomRules({ visit: { game, lobby } }: VisitProps): ReactNode {
  const [reading, setReading] = useState(false);
  const server = useRoomServer();

  return (
    <Panel title="House rules">
      <p>
        <strong>{rulesName(game, lobby.rules)}.</strong>{' '}
        {lobby.clock === null ? 'No clock.' : `${clockText(lobby.clock)} for each move.`}{' '}
        {lobby.hints ? 'Hints are allowed.' : 'No hints.'}
      </p>
      <Illustrations game={game} rules={lobby.rules} seats={lobby.seats.length} />
      <Button onClick={() => setReading(true)}>
        <BookOpen /> Read these rules
      </Button>
      {server && (
        <Aside>The room is kept for {count(server.idleDays, 'day')} after its last move.</Aside>
      )}
      {reading && (
        <Dialog title={`How to play ${game.name}`} wide onClose={() => setReading(false)}>
          <Rulebook game={game} rules={rulesOfRoom({ game, lobby })} names={namesInRoom(lobby)} />
        </Dialog>
      )}
    </Panel>
  );
}
