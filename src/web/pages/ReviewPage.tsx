import { useCallback, type ReactNode } from 'react';
import { openRecord } from '../../games/catalogue.ts';
import { Loading } from '../parts/Loading.tsx';
import { usePromise } from '../parts/use-promise.ts';
import { ReviewScreen } from '../review/ReviewScreen.tsx';
import { findSavedGame } from '../storage/saved-games.ts';

export default function ReviewPage({ id }: { readonly id: string }): ReactNode {
  const { value: referee, problem } = usePromise(
    useCallback(async () => openRecord((await findSavedGame(id)).record), [id]),
  );
  return referee ? <ReviewScreen referee={referee} back="/games" /> : <Loading problem={problem} />;
}
