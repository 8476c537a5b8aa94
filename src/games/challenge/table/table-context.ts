import { createContext, use } from 'react';
import { must } from '../../../engine/errors.ts';
import type { ChallengeTypes } from '../rules/index.ts';
import type { TableProps } from '../../../web/tables/table.ts';
import type { ActedView } from './acting.ts';
import type { Choosing } from './use-choosing.ts';

export interface Table extends TableProps<ChallengeTypes> {
  readonly view: ActedView;
  readonly choosing: Choosing;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  return must(use(TableContext));
}
