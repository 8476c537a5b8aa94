import { Play } from 'lucide-react';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { must, refuse } from '../../engine/errors.ts';
import { findGame } from '../../games/catalogue.ts';
import { LessonSession } from '../lessons/lesson-session.ts';
import { noteLessonOffered } from '../lessons/LessonOffer.tsx';
import { Button, LinkButton } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Loading } from '../parts/Loading.tsx';
import { Row } from '../parts/Page.tsx';
import { usePromise } from '../parts/use-promise.ts';
import { GameScreen } from '../play/GameScreen.tsx';
import type { Scene } from '../play/stage.ts';
import { beginQuickGame } from '../setup/quick-game.ts';
import { useReadAloud } from '../sound/read-aloud.ts';
import { useSignal } from '../storage/signal.ts';
import { loadTable } from '../tables/index.ts';
import type { Lesson } from '../tables/lesson.ts';
import { paced } from '../tables/pace.ts';
import type { WebTable } from '../tables/table.ts';

const PAUSE_BETWEEN_STEPS = 700;

export default function LessonPage({ gameId }: { readonly gameId: string }): ReactNode {
  const { value, problem } = usePromise(
    useCallback(async () => {
      const game = findGame(gameId);
      const table = await loadTable(game);
      const lesson = table.lesson ?? refuse('bad-argument', `${game.name} has no lesson.`);
      noteLessonOffered(game.id);
      return { table, lesson, session: new LessonSession(game, lesson) };
    }, [gameId]),
  );
  return value ? <RunningLesson {...value} /> : <Loading problem={problem} />;
}

interface RunningLessonProps {
  readonly table: WebTable;
  readonly lesson: Lesson;
  readonly session: LessonSession;
}

function RunningLesson({ table, lesson, session }: RunningLessonProps): ReactNode {
  const [, navigate] = useLocation();
  const { steps, farewell } = lesson;
  const { step, move } = useSignal(session.place);
  const { seq } = useSignal(session.progress);
  const [scene, setScene] = useState<Scene>();
  const [finished, setFinished] = useState(false);
  useReadAloud(finished ? farewell : null);

  const stepIsOver = move === null && scene?.settled === true && scene.seq === seq;
  useEffect(() => {
    if (!stepIsOver) return undefined;
    const goOn = (): void =>
      step + 1 < steps.length ? session.begin(step + 1) : setFinished(true);
    const timer = setTimeout(goOn, paced(PAUSE_BETWEEN_STEPS));
    return () => clearTimeout(timer);
  }, [stepIsOver, step, steps, session]);

  const playForReal = (): void =>
    void beginQuickGame(session.game, { beginner: true }).then(navigate);
  const guide = {
    say: must(steps[step]).say,
    move,
    step,
    steps: steps.length,
    onSkip: playForReal,
  };

  return (
    <>
      <GameScreen
        session={session}
        table={table}
        hintsAllowed={false}
        guide={guide}
        onScene={setScene}
      />
      {finished && (
        <Dialog title="You did it!" onClose={() => navigate('/')}>
          <p>{farewell}</p>
          <Row>
            <Button look="primary" large onClick={playForReal}>
              <Play /> Play for real
            </Button>
            <LinkButton to={`/rules/${session.game.id}`}>All the rules</LinkButton>
          </Row>
        </Dialog>
      )}
    </>
  );
}
