import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { Route, Router, Switch, useLocation } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { HomePage } from './home/HomePage.tsx';
import { ErrorBoundary } from './parts/ErrorBoundary.tsx';
import { Loading } from './parts/Loading.tsx';
import { ownGames } from './parts/own-games.ts';
import { OwnGamesNotice } from './parts/OwnGamesNotice.tsx';
import { StorageNotice } from './parts/StorageNotice.tsx';
import { guardLastTap } from './parts/stray-taps.ts';
import { useSignal } from './storage/signal.ts';

const AboutPage = lazy(() => import('./pages/AboutPage.tsx'));
const EditorPage = lazy(() => import('./workshop/editor/EditorPage.tsx'));
const GalleryPage = lazy(() => import('./workshop/gallery/GalleryPage.tsx'));
const LabPage = lazy(() => import('./lab/form/LabPage.tsx'));
const LatestRunPage = lazy(() => import('./lab/runs/LatestRunPage.tsx'));
const GamesPage = lazy(() => import('./pages/GamesPage.tsx'));
const LessonPage = lazy(() => import('./pages/LessonPage.tsx'));
const OnlinePage = lazy(() => import('./online/OnlinePage.tsx'));
const PeoplePage = lazy(() => import('./lab/people/PeoplePage.tsx'));
const PlayPage = lazy(() => import('./pages/PlayPage.tsx'));
const PrintPage = lazy(() => import('./print/PrintPage.tsx'));
const ResultsLinkPage = lazy(() => import('./playtests/ResultsLinkPage.tsx'));
const ResultsPage = lazy(() => import('./lab/results/ResultsPage.tsx'));
const ReviewPage = lazy(() => import('./pages/ReviewPage.tsx'));
const RoomPage = lazy(() => import('./online/RoomPage.tsx'));
const RoomReviewPage = lazy(() => import('./online/RoomReviewPage.tsx'));
const RulesPage = lazy(() => import('./pages/RulesPage.tsx'));
const RunsPage = lazy(() => import('./lab/runs/RunsPage.tsx'));
const ScorePage = lazy(() => import('./pages/ScorePage.tsx'));
const ScoresPage = lazy(() => import('./pages/ScoresPage.tsx'));
const SetupPage = lazy(() => import('./pages/SetupPage.tsx'));
const ToysPage = lazy(() => import('./toys/ToysPage.tsx'));
const TryPage = lazy(() => import('./playtests/TryPage.tsx'));
const VersionsPage = lazy(() => import('./lab/versions/VersionsPage.tsx'));
const WorkshopPage = lazy(() => import('./workshop/gallery/WorkshopPage.tsx'));

export function App(): ReactNode {
  return (
    <Router hook={useHashLocation}>
      <StorageNotice />
      <OwnGamesNotice />
      {/* Games that come late may be what a page could not find. */}
      <Pages key={useSignal(ownGames).length} />
    </Router>
  );
}

function Pages(): ReactNode {
  const [location] = useLocation();
  useEffect(() => {
    if (location) window.scrollTo(0, 0);
    guardLastTap();
  }, [location]);

  return (
    <ErrorBoundary key={location}>
      <Suspense fallback={<Loading />}>
        <Switch>
          <Route path="/" component={HomePage} />
          <Route path="/about" component={AboutPage} />
          <Route path="/games" component={GamesPage} />
          <Route path="/invite/:gameId/:rules?">
            {(params) => <SetupPage {...params} rival="friend" />}
          </Route>
          <Route path="/lab/results/:number?">{(params) => <LatestRunPage {...params} />}</Route>
          <Route path="/lab/:gameId?/:rules?">{(params) => <LabPage {...params} />}</Route>
          <Route path="/learn/:gameId">{(params) => <LessonPage {...params} />}</Route>
          <Route path="/new/:gameId/:rules?">{(params) => <SetupPage {...params} />}</Route>
          <Route path="/online" component={OnlinePage} />
          <Route path="/play/:id">{(params) => <PlayPage {...params} />}</Route>
          <Route path="/playtests/:gameId?">{(params) => <PeoplePage {...params} />}</Route>
          <Route path="/print/:gameId?/:rules?">{(params) => <PrintPage {...params} />}</Route>
          <Route path="/results/:link">{(params) => <ResultsLinkPage {...params} />}</Route>
          <Route path="/review/:id">{(params) => <ReviewPage {...params} />}</Route>
          <Route path="/review/room/:code">{(params) => <RoomReviewPage {...params} />}</Route>
          <Route path="/room/:code/:pass?">{(params) => <RoomPage {...params} />}</Route>
          <Route path="/rules/:gameId/:rules?">{(params) => <RulesPage {...params} />}</Route>
          <Route path="/runs" component={RunsPage} />
          <Route path="/runs/:id/:number?">{(params) => <ResultsPage {...params} />}</Route>
          <Route path="/score" component={ScoresPage} />
          <Route path="/score/:id">{(params) => <ScorePage {...params} />}</Route>
          <Route path="/together/:gameId/:rules?">
            {(params) => <SetupPage {...params} rival="person" />}
          </Route>
          <Route path="/toys">{() => <ToysPage />}</Route>
          <Route path="/toys/heroes">{() => <ToysPage section="Heroes" />}</Route>
          <Route path="/toys/of/:collectionId">{() => <ToysPage />}</Route>
          <Route path="/try/:gameId/:rules?">{(params) => <TryPage {...params} />}</Route>
          <Route path="/versions/:id/:from?">{(params) => <VersionsPage {...params} />}</Route>
          <Route path="/workshop" component={WorkshopPage} />
          <Route path="/workshop/:gameId">{(params) => <GalleryPage {...params} />}</Route>
          <Route path="/workshop/:gameId/edit/:from/:trying?">
            {(params) => <EditorPage {...params} />}
          </Route>
          <Route path="/workshop/:gameId/for/:bearer">
            {(params) => <GalleryPage {...params} />}
          </Route>
          <Route path="/workshop/:gameId/for/:bearer/edit/:from/:trying?">
            {(params) => <EditorPage {...params} />}
          </Route>
          <Route>
            <Loading problem="There is no page at this address." />
          </Route>
        </Switch>
      </Suspense>
    </ErrorBoundary>
  );
}
