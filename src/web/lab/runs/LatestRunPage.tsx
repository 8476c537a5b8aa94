import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { Loading } from '../../parts/Loading.tsx';
import { usePromise } from '../../parts/use-promise.ts';
import { latestFirst, runShelf } from '../../storage/runs/shelf.ts';
import { liveRun, runRoute } from './lab-run.ts';

async function findLatest(): Promise<string | null> {
  return liveRun.get()?.id ?? latestFirst(await runShelf.all())[0]?.[0] ?? null;
}

/** Leads to the latest run or one of its games, or to the form if there is none. */
export default function LatestRunPage({ number }: { readonly number?: string }): ReactNode {
  const { value: id, problem } = usePromise(findLatest);
  if (id === undefined) return <Loading problem={problem} />;
  return <Redirect to={id === null ? '/lab' : runRoute(id, number)} replace />;
}
