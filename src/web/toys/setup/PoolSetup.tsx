import { Dices } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { drawPool, playableIn } from '../../../collection/seating.ts';
import { LARGEST_POOL, type Pool, type Toy } from '../../../collection/toy.ts';
import type { Game } from '../../../engine/game.ts';
import { own } from '../../../engine/input.ts';
import { createRandom } from '../../../engine/random.ts';
import { count } from '../../../engine/words.ts';
import { Button } from '../../parts/Button.tsx';
import { Offer } from '../../parts/Offer.tsx';
import { Aside, Notice } from '../../parts/Page.tsx';
import { ToyCard } from '../../parts/ToyCard.tsx';
import { useAttempts } from '../../parts/use-attempts.ts';
import { useCollections } from '../../storage/toys/shelves.ts';
import { rollStats } from '../changes.ts';
import { LenderChips } from './LenderChips.tsx';
import { lenderOf, lendersOf, STARTER_SET, type Lender } from './lenders.ts';
import { isScaled, toppedUp } from './pools.ts';
import styles from './PoolSetup.module.css';

const SHOWN_CARDS = 5;

interface PoolSetupProps {
  readonly game: Game;
  /** The fewest cards that this seat can play with. */
  readonly least: number;
  /** Undefined when the seat borrows from the starter set. */
  readonly pool: Pool | undefined;
  readonly onChange: (changes: { readonly pool: Pool | undefined }) => void;
}

/** Chooses whose toys a seat brings to a game of cards. */
export function PoolSetup({ game, least, pool, onChange }: PoolSetupProps): ReactNode {
  const collections = useCollections();
  const [lastChosen, setLastChosen] = useState<string>();
  const { busy, problem, attempt } = useAttempts();
  const lenders = useMemo(() => lendersOf(collections), [collections]);
  const lender = useMemo(() => {
    const held = Object.entries(pool ?? {}).map(([id, { name }]) => ({ id, name }));
    return pool ? lenderOf(held, lenders, lastChosen) : STARTER_SET;
  }, [pool, lenders, lastChosen]);
  const unfit = useMemo(() => {
    const playable = new Set(playableIn(game, lender?.toys ?? []));
    return lender?.toys.filter((toy) => !playable.has(toy)) ?? [];
  }, [game, lender]);
  if (!collections) return null;

  const random = createRandom(undefined, 'collection');
  const bring = (toys: readonly Toy[]): void =>
    onChange({ pool: toppedUp(drawPool(playableIn(game, toys), random), least, random) });
  const choose = (chosen: Lender): void => {
    setLastChosen(chosen.id);
    if (chosen === STARTER_SET) onChange({ pool: undefined });
    else bring(chosen.toys);
  };

  return (
    <>
      <LenderChips lenders={lenders} chosen={lender} onChoose={choose} />
      {pool && <Brought pool={pool} lender={lender} />}
      {lender && unfit.length > 0 && (
        <Offer text={`Sitting out for want of stats: ${count(unfit.length, 'toy')}.`}>
          <Button disabled={busy} onClick={() => attempt(rollStats(lender.id, unfit).then(bring))}>
            <Dices /> Roll some
          </Button>
        </Offer>
      )}
      {pool && Object.keys(pool).length < least && (
        <Offer text={`These rules need ${count(least, 'toy')}.`}>
          <Button onClick={() => onChange({ pool: toppedUp(pool, least, random) })}>
            Borrow the rest
          </Button>
        </Offer>
      )}
      {pool && lender && isScaled(pool, lender.toys) && (
        <Offer text="Scaled down for this game only.">
          <Button onClick={() => choose(lender)}>Full strength</Button>
        </Offer>
      )}
      {problem && <Notice>{problem}</Notice>}
    </>
  );
}

function Brought({ pool, lender }: { pool: Pool; lender: Lender | undefined }): ReactNode {
  const cards = Object.entries(pool);
  const lent = lender?.toys.filter((toy) => own(pool, toy.id)).length ?? cards.length;
  const borrowed = cards.length - lent;
  return (
    <>
      <div className={styles.cards} aria-hidden>
        {cards.slice(0, SHOWN_CARDS).map(([id, card]) => (
          <ToyCard key={id} id={id} card={card} />
        ))}
      </div>
      <Aside>
        Brings {count(lent, 'toy')}
        {borrowed > 0 && `, and borrows ${borrowed} from the starter set`}
        {lent === LARGEST_POOL && ', the most that a seat may, drawn at random'}.
      </Aside>
    </>
  );
}
