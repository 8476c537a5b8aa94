import { useState, type ComponentType, type ReactNode } from 'react';
import { findGame } from '../../games/catalogue.ts';
import { Chips } from '../parts/fields.tsx';
import { Page } from '../parts/Page.tsx';
import { PrintRules } from './PrintRules.tsx';
import { PrintToys } from './PrintToys.tsx';

const [PrintHeroes] = Object.values(
  import.meta.glob<ComponentType>('../../games/*/heroes/PrintHeroes.tsx', {
    eager: true,
    import: 'PrintHeroes',
  }),
);

const KINDS = [
  { value: 'toys', label: 'Toy cards' },
  ...(PrintHeroes ? [{ value: 'heroes', label: 'Heroes' } as const] : []),
  { value: 'rules', label: 'Rules and tokens' },
] as const;

type Kind = (typeof KINDS)[number]['value'];

interface PrintPageProps {
  /** Opens on this game's rule sheet. */
  readonly gameId?: string;
  /** House rules from a link. */
  readonly rules?: string;
}

export default function PrintPage({ gameId, rules }: PrintPageProps): ReactNode {
  const game = gameId === undefined ? undefined : findGame(gameId);
  const [kind, setKind] = useState<Kind>(game ? 'rules' : 'toys');

  return (
    <Page title="Print and play" wide>
      <Chips label="What to print" choices={KINDS} value={kind} onChange={setKind} />
      {kind === 'toys' && <PrintToys />}
      {kind === 'heroes' && PrintHeroes && <PrintHeroes />}
      {kind === 'rules' && <PrintRules linkedGame={game} link={rules} />}
    </Page>
  );
}
