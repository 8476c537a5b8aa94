import { RotateCcw } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { openRecord } from '../../games/catalogue.ts';
import { Button } from '../parts/Button.tsx';
import { Loading } from '../parts/Loading.tsx';
import { Notice } from '../parts/Page.tsx';
import { usePromise } from '../parts/use-promise.ts';
import { ReviewScreen } from '../review/ReviewScreen.tsx';
import { useShelf } from '../storage/shelf.ts';
import { tickets } from '../storage/tickets.ts';
import { findRecord } from './finished.ts';
import { useRematch } from './use-rematch.ts';

/** The review of a room's game, which leads back to the room and on to its rematch. */
export default function RoomReviewPage({ code }: { readonly code: string }): ReactNode {
  const found = usePromise(useCallback(async () => openRecord(await findRecord(code)), [code]));
  const hasPlayed = useShelf(tickets)?.get(code)?.over === true;
  const { problem, rematch } = useRematch(code);
  if (!found.value) return <Loading problem={found.problem} />;

  return (
    <ReviewScreen referee={found.value} back={`/room/${code}`}>
      {problem && <Notice>{problem}</Notice>}
      {hasPlayed && (
        <Button look="primary" onClick={rematch}>
          <RotateCcw /> Rematch
        </Button>
      )}
    </ReviewScreen>
  );
}
