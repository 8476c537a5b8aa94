import { ChartLine, Eye, RotateCcw } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { NudgeOffer } from '../even/NudgeOffer.tsx';
import { Button, LinkButton } from '../parts/Button.tsx';
import { Aside, Notice, Row } from '../parts/Page.tsx';
import { usePromise } from '../parts/use-promise.ts';
import { EndingChoices, SaveButton } from '../play/EndingChoices.tsx';
import { noteGame, savedGames } from '../storage/saved-games.ts';
import { useShelf } from '../storage/shelf.ts';
import { findRecord, keepRecord, savedIdOf } from './finished.ts';
import { companyOf, proposalOf } from './proposing.ts';
import { useRematch } from './use-rematch.ts';
import type { VisitProps } from './visit.ts';

export function OnlineEnding({ visit }: VisitProps): ReactNode {
  return (
    <>
      {visit.lobby.rematch !== null && <Aside>Somebody wants a rematch!</Aside>}
      {visit.standing.seats.length > 0 ? (
        <ForPlayers visit={visit} />
      ) : (
        <ForWatchers visit={visit} />
      )}
    </>
  );
}

function ForPlayers({ visit }: VisitProps): ReactNode {
  const { code } = visit.room;
  const kept = usePromise(useCallback(() => keepRecord(code), [code]));
  const id = savedIdOf(code);
  const saved = useShelf(savedGames)?.get(id);
  const { problem = kept.problem, rematch, rematchWith } = useRematch(code);

  return (
    <>
      {problem && <Notice>{problem}</Notice>}
      {saved && (
        <EndingChoices
          id={id}
          saved={saved}
          reviewRoute={`/review/room/${code}`}
          onFun={(fun) => void noteGame(id, { fun })}
          onRematch={rematch}
        >
          <NudgeOffer
            {...{ id, saved }}
            company={companyOf(visit)}
            onRematch={(seats) => rematchWith(proposalOf(visit, seats))}
          />
        </EndingChoices>
      )}
    </>
  );
}

function ForWatchers({ visit: { room, lobby, standing } }: VisitProps): ReactNode {
  const { code } = room;
  const found = usePromise(
    useCallback(async () => {
      const record = await findRecord(code);
      return { format: 1, playedAt: Date.now(), record, watched: true } as const;
    }, [code]),
  );
  const { problem = found.problem, rematch } = useRematch(code);

  return (
    <>
      {problem && <Notice>{problem}</Notice>}
      <Row>
        {standing.host && (
          <Button look="primary" onClick={rematch}>
            <RotateCcw /> Rematch
          </Button>
        )}
        {!standing.host && lobby.rematch !== null && (
          <LinkButton to={`/room/${lobby.rematch}`} look="primary">
            <Eye /> Watch the rematch
          </LinkButton>
        )}
        <LinkButton to={`/review/room/${code}`}>
          <ChartLine /> Review
        </LinkButton>
        {found.value && <SaveButton saved={found.value} />}
      </Row>
    </>
  );
}
