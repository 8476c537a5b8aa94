import { ChartLine, Download, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, LinkButton } from '../parts/Button.tsx';
import { Chips, Field } from '../parts/fields.tsx';
import { Row } from '../parts/Page.tsx';
import { SavingNews } from '../parts/StorageNotice.tsx';
import { FUN_ANSWERS, type Fun, type SavedGame } from '../storage/saved-games.ts';
import { downloadGame } from './game-file.ts';

interface EndingChoicesProps {
  readonly id: string;
  readonly saved: SavedGame;
  /** Left out, it is the review of the saved game. */
  readonly reviewRoute?: string;
  readonly onFun: (fun: Fun) => void;
  readonly onRematch?: () => void;
  /** Another way to play again. */
  readonly children?: ReactNode;
}

export function EndingChoices({
  id,
  saved,
  reviewRoute,
  onFun,
  onRematch,
  children,
}: EndingChoicesProps): ReactNode {
  return (
    <>
      <SavingNews />
      <Row>
        {onRematch && (
          <Button look="primary" onClick={onRematch}>
            <RotateCcw /> Rematch
          </Button>
        )}
        <LinkButton to={reviewRoute ?? `/review/${id}`}>
          <ChartLine /> Review
        </LinkButton>
        <SaveButton id={id} saved={saved} />
      </Row>
      {children}
      <Field label="Was it fun?">
        <Chips label="Was it fun?" choices={FUN_ANSWERS} value={saved.fun} onChange={onFun} />
      </Field>
    </>
  );
}

export function SaveButton({
  id,
  saved,
}: {
  readonly id?: string;
  readonly saved: SavedGame;
}): ReactNode {
  return (
    <Button onClick={() => downloadGame(id, saved)}>
      <Download /> Save
    </Button>
  );
}
