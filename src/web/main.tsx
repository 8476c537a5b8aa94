import './no-eval.ts';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { watchInstalling } from './offline/install.ts';
import { keepOffline } from './offline/versions.ts';
import { awaitOwnGames } from './parts/own-games.ts';
import { watchTaps } from './parts/stray-taps.ts';
import { wakeSpeechOnTap } from './sound/read-aloud.ts';
import { settings } from './storage/settings.ts';
import { startStorage } from './storage/start.ts';

function applyTheme(): void {
  document.documentElement.dataset.theme = settings.get().theme;
}

// In a browser that is too old, browser-check.js has put a sentence in its place.
const app = document.getElementById('app');
if (app) {
  applyTheme();
  settings.subscribe(applyTheme);
  startStorage();
  keepOffline();
  watchInstalling();
  watchTaps();
  wakeSpeechOnTap();

  const root = createRoot(app);
  void awaitOwnGames().then(() =>
    root.render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
}
