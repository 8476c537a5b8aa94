import { useCallback, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { refuse } from '../../engine/errors.ts';
import { resumeGame } from '../../engine/resume.ts';
import { findGame } from '../../games/catalogue.ts';
import { CompanionScreen } from '../companion/CompanionScreen.tsx';
import { loadCompanion } from '../companion/load.ts';
import { Scorer } from '../companion/model/scorer.ts';
import { useScorer, type OpenScore, type Scoring } from '../companion/use-scorer.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { Loading } from '../parts/Loading.tsx';
import { usePromise } from '../parts/use-promise.ts';
import { PlaytestForm } from '../playtests/PlaytestForm.tsx';
import { scoreShelf } from '../storage/scores.ts';

const GONE = 'That score is not kept in this browser. Its game may have been finished.';

async function openScore(id: string): Promise<OpenScore> {
  const score = (await scoreShelf.get(id)) ?? refuse('bad-file', GONE);
  const referee = resumeGame(findGame(score.record.game), score.record);
  const companion = await loadCompanion(referee);
  return { id, score, referee, companion, scorer: new Scorer(companion, referee, score.entries) };
}

export default function ScorePage({ id }: { readonly id: string }): ReactNode {
  const { value: opened, problem } = usePromise(useCallback(() => openScore(id), [id]));
  return opened ? <OpenPage opened={opened} /> : <Loading problem={problem} />;
}

function OpenPage({ opened }: { readonly opened: OpenScore }): ReactNode {
  const [scoring, act] = useScorer(opened);
  const [finishing, setFinishing] = useState(false);
  if (scoring.isGone && !finishing) return <Loading problem={GONE} />;
  return (
    <>
      <CompanionScreen
        referee={opened.referee}
        {...{ scoring, act }}
        onFinish={() => setFinishing(true)}
      />
      {finishing && (
        <Dialog title="How did it go?" onClose={() => setFinishing(false)}>
          <Ending opened={opened} scoring={scoring} />
        </Dialog>
      )}
    </>
  );
}

/** The game is kept as a playtest, which takes the place of its score. */
function Ending({ opened, scoring }: { opened: OpenScore; scoring: Scoring }): ReactNode {
  const [, navigate] = useLocation();
  const { id, referee } = opened;
  const { game, names, terms } = referee;
  const { scorer, screen, score } = scoring;
  const { state } = referee.moment(0);
  const teams = names.seats.map((seat) => game.teamOf?.(state, seat)[0] ?? seat);
  const known = {
    first: scorer.first ?? undefined,
    winners: screen.result?.winners.slice(),
    draw: screen.result?.draw,
    minutes: Math.max(1, Math.round(score.playedFor / 60_000)),
  };
  return (
    <PlaytestForm
      {...{ id, game, known }}
      rules={terms.rules}
      players={names.seats.map((seat) => names.label(seat))}
      teams={new Set(teams).size < teams.length ? teams : undefined}
      onSaved={() =>
        void scoreShelf.remove(id).finally(() => navigate('/games', { replace: true }))
      }
    />
  );
}
