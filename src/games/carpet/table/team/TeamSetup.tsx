import { RotateCcw, SlidersHorizontal } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { drawTeam } from '../../../../collection/seating.ts';
import { WEAPONS, type Toy } from '../../../../collection/toy.ts';
import { createRandom } from '../../../../engine/random.ts';
import { Button } from '../../../../web/parts/Button.tsx';
import { variables } from '../../../../web/parts/css-variables.ts';
import { Aside, Row } from '../../../../web/parts/Page.tsx';
import { elementLook } from '../../../../web/parts/paints.ts';
import { Select } from '../../../../web/parts/Select.tsx';
import { ToyArt } from '../../../../web/parts/ToyArt.tsx';
import { useCollections } from '../../../../web/storage/toys/shelves.ts';
import type { SeatSetupProps } from '../../../../web/tables/table.ts';
import { LenderChips } from '../../../../web/toys/setup/LenderChips.tsx';
import {
  lenderOf,
  lendersOf,
  STARTER_SET,
  type Lender,
} from '../../../../web/toys/setup/lenders.ts';
import { choicesOf } from '../../../../web/toys/words.ts';
import { carpet, type CarpetTypes } from '../../rules/index.ts';
import { figureLabel, type Role } from '../../rules/kit.ts';
import { hasOwnNumbers, toyOf, weaponOf } from '../../rules/seats.ts';
import { wandSightInWords } from '../words.ts';
import { Counts } from './Counts.tsx';
import { countsOf, withToy } from './line-up.ts';
import { NumbersDialog } from './NumbersDialog.tsx';
import { ownNumbersInWords } from './own-numbers.ts';
import styles from './TeamSetup.module.css';
import { ToyPicker } from './ToyPicker.tsx';
import { useTeam } from './use-team.ts';

/**
 * A toy and a weapon for each figure: a whole team at one tap, then any figure by hand. Dad mode adds
 * the side's own counts, and each figure's own numbers.
 */
export function TeamSetup({ rules, settings, onChange }: SeatSetupProps<CarpetTypes>): ReactNode {
  const collections = useCollections();
  const lenders = useMemo(() => lendersOf(collections), [collections]);
  const [lastChosen, setLastChosen] = useState<string>();
  const [picking, setPicking] = useState<Role>();
  const [isDadMode, setDadMode] = useState(() => hasOwnNumbers(settings));
  const [settlingId, setSettlingId] = useState<string>();
  const { roles, setToys, arm, setNumbers, setCounts, makeUsual } = useTeam(
    rules,
    settings,
    onChange,
  );
  const settling = roles.find(({ id }) => id === settlingId);

  const fielded = roles.flatMap((role) => toyOf(settings, role) ?? []);
  const lender = lenderOf(fielded, lenders, lastChosen);
  const choose = (chosen: Lender): void => {
    setLastChosen(chosen.id);
    const random = createRandom(undefined, 'collection');
    const sized = { ...rules, ...countsOf(roles) };
    setToys(chosen === STARTER_SET ? {} : drawTeam(carpet, sized, chosen.toys, random));
  };
  const place = (role: Role, toy: Toy): void => {
    setToys(withToy(settings, roles, role, toy));
    setPicking(undefined);
  };

  return (
    <>
      {collections && <LenderChips lenders={lenders} chosen={lender} onChoose={choose} />}
      <Row>
        <Button
          look={isDadMode ? 'primary' : 'plain'}
          aria-expanded={isDadMode}
          onClick={() => setDadMode(!isDadMode)}
        >
          <SlidersHorizontal /> Dad mode
        </Button>
        <Aside>Your own numbers</Aside>
      </Row>
      {/* Above the figures, so that the buttons keep still as the team grows. */}
      {isDadMode && <Counts rules={rules} roles={roles} onChange={setCounts} />}
      <div className={styles.team}>
        {roles.map((role) => (
          <div key={role.id} className={styles.figure}>
            <Figure role={role} toy={toyOf(settings, role)} onTap={() => setPicking(role)} />
            <Select
              label={`Weapon of ${figureLabel(role.id)}`}
              choices={choicesOf(WEAPONS)}
              value={weaponOf(settings, role)}
              onChange={(weapon) => weapon && arm(role, weapon)}
            />
            {(isDadMode || role.own) && (
              <Numbers role={role} onTap={() => setSettlingId(role.id)} />
            )}
          </div>
        ))}
      </div>
      <Aside>
        Tap a figure to choose its toy{isDadMode && ', or its numbers to change them'}. Melee hits
        what it touches, a gun shoots nearby, and a wand shoots any distance{' '}
        {wandSightInWords(rules)}.
        {isDadMode && Boolean(settings.stars) && ' A head start adds to these numbers.'}
      </Aside>
      {hasOwnNumbers(settings) && (
        <Button look="quiet" onClick={makeUsual}>
          <RotateCcw /> Back to the usual
        </Button>
      )}
      {settling && (
        <NumbersDialog
          name={toyOf(settings, settling)?.name ?? figureLabel(settling.id)}
          rules={rules}
          role={settling}
          weapon={weaponOf(settings, settling)}
          onChange={(own) => setNumbers(settling, own)}
          onClose={() => setSettlingId(undefined)}
        />
      )}
      {picking && (
        <ToyPicker
          role={picking}
          lenders={lenders}
          start={lender ?? STARTER_SET}
          onPick={(toy) => place(picking, toy)}
          onClose={() => setPicking(undefined)}
        />
      )}
    </>
  );
}

interface FigureProps {
  readonly role: Role;
  /** Null when a starter toy is to be drawn. */
  readonly toy: Toy | null;
  readonly onTap: () => void;
}

function Figure({ role, toy, onTap }: FigureProps): ReactNode {
  const name = toy?.name ?? 'Lucky dip';
  return (
    <button type="button" aria-label={`${figureLabel(role.id)}: ${name}`} onClick={onTap}>
      <small>{figureLabel(role.id)}</small>
      <span
        className={styles.base}
        data-rank={role.rank}
        style={variables({ element: elementLook(toy?.element).colour })}
      >
        {toy ? <ToyArt id={toy.id} card={toy} /> : '?'}
      </span>
      <strong>{name}</strong>
    </button>
  );
}

function Numbers({ role, onTap }: Omit<FigureProps, 'toy'>): ReactNode {
  const words = ownNumbersInWords({ die: role.die, hitOn: role.hitOn, ...role.own });
  return (
    <button
      type="button"
      className={styles.numbers}
      aria-label={`Numbers of ${figureLabel(role.id)}: ${words.join(', ')}`}
      data-own={role.own !== null || undefined}
      onClick={onTap}
    >
      {words.map((phrase) => (
        <span key={phrase}>{phrase}</span>
      ))}
    </button>
  );
}
