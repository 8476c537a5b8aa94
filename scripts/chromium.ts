import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import which from 'which';

/** The headless shell comes first: it opens a page for a fraction of the work. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

function usualPlaces(): string[] {
  const { PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA];
  return [
    '/snap/bin/chromium',
    '/opt/google/chrome/chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ...windowsFolders.flatMap((folder) =>
      folder ? join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe') : [],
    ),
  ];
}

/** The one that HOMEBRAWL_CHROMIUM names, or else the system's, or else Playwright's own. */
export function findChromium(): string | undefined {
  const chosen = process.env.HOMEBRAWL_CHROMIUM;
  if (chosen) return existsSync(chosen) ? chosen : undefined;

  const onPath = NAMES.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  return [...onPath, ...usualPlaces(), chromium.executablePath()].find((path) => existsSync(path));
}
