import { Eye, Play, RotateCcw, Wrench } from 'lucide-react';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import type { Game } from '../../../engine/game.ts';
import type { Invention } from '../../../engine/invention.ts';
import { resolveRules } from '../../../engine/rules.ts';
import { InventionFace } from '../../inventions/InventionCard.tsx';
import { tryOutInWorker } from '../../bot-games/worker-pool.ts';
import { Button, LinkButton } from '../../parts/Button.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Loading } from '../../parts/Loading.tsx';
import { Notice, Page, Row } from '../../parts/Page.tsx';
import { usePromise } from '../../parts/use-promise.ts';
import { GameScreen } from '../../play/GameScreen.tsx';
import { LocalSession } from '../../play/local-session.ts';
import { isPhone } from '../../setup/phone.ts';
import { newId } from '../../storage/ids.ts';
import { useSignal } from '../../storage/signal.ts';
import { loadTable } from '../../tables/index.ts';
import type { WebTable } from '../../tables/table.ts';
import { faceOf, type Bearer } from '../workbench.ts';
import { termsFor } from './terms.ts';

interface TryOutGameProps {
  readonly game: Game;
  readonly invention: Invention;
  readonly bearer: Bearer | undefined;
  /** The editor's route. */
  readonly back: string;
}

interface Found {
  readonly table: WebTable;
  /** Null if the invention never came up. */
  readonly session: LocalSession | null;
  readonly move: string | null;
  readonly message: string;
}

async function find({ game, invention, bearer }: TryOutGameProps, seed: string): Promise<Found> {
  const table = await loadTable(game);
  const rules = resolveRules(game, isPhone() ? table.phonePreset : undefined);
  const terms = { ...termsFor(game, rules, invention, bearer), seed };
  const { record, ...found } = await tryOutInWorker(game, terms);
  const session = record && new LocalSession(null, { format: 1, playedAt: Date.now(), record });
  return { ...found, table, session };
}

/** A game against a bot, from just where the invention comes up. It is not saved. */
export function TryOutGame(props: TryOutGameProps): ReactNode {
  // A change in another tab must not start the game afresh.
  const [asked] = useState(props);
  const [seed, setSeed] = useState(newId);
  const { value: found, problem } = usePromise(useCallback(() => find(asked, seed), [asked, seed]));
  if (found?.session) {
    const again = (): void => setSeed(newId());
    return <Trial {...asked} {...found} session={found.session} onAgain={again} />;
  }
  if (!found && problem === undefined) return <Loading />;
  return (
    <Page title={`Try ${asked.invention.name}`} back={asked.back}>
      <Notice>{problem ?? found?.message}</Notice>
      <LinkButton to={asked.back} look="primary">
        <Wrench /> Back to the workshop
      </LinkButton>
    </Page>
  );
}

interface TrialProps extends TryOutGameProps, Found {
  readonly session: LocalSession;
  readonly onAgain: () => void;
}

function Trial(props: TrialProps): ReactNode {
  const { session, table, invention, move, message, back, onAgain } = props;
  useEffect(() => session.run(), [session]);
  const trouble = useSignal(session.botTrouble);
  const [isIntroduced, setIntroduced] = useState(false);
  const begin = (): void => setIntroduced(true);

  const again = (
    <Button onClick={onAgain}>
      <RotateCcw /> Try it again
    </Button>
  );
  const ending = (
    <Row>
      <LinkButton to={back} look="primary">
        <Wrench /> Back to the workshop
      </LinkButton>
      {again}
    </Row>
  );

  return (
    <>
      <GameScreen {...{ session, table, trouble, ending, back }} hintsAllowed menu={again} />
      {!isIntroduced && (
        <Dialog title="Try it" onClose={begin}>
          <InventionFace {...faceOf(props, invention)} />
          <p>
            <strong>{message}</strong>
          </p>
          <Row>
            <Button look="primary" large onClick={begin}>
              <Play /> Go
            </Button>
            {move !== null && (
              <Button onClick={() => void session.play(move, true).then(begin)}>
                <Eye /> Show me
              </Button>
            )}
          </Row>
        </Dialog>
      )}
    </>
  );
}
