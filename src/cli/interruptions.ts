import { setMaxListeners } from 'node:events';
import { closeSync } from 'node:fs';
import { EXIT_CODES } from './exit-codes.ts';
import { causeOf } from './files.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A reader that has seen enough, such as `head`, and a terminal that was closed. */
const READER_GONE = new Set(['EPIPE', 'EIO']);
/** Under npx, one Ctrl-C arrives twice. */
const ECHO_MS = 500;

let stopper: AbortController | undefined;

/** Ends the command when its results have nowhere to go, unless it is to stop gently. */
export function watchOutput(): void {
  process.stderr.on('error', () => stopper?.abort());
  process.stdout.on('error', ({ code = '' }: NodeJS.ErrnoException) => {
    if (!READER_GONE.has(code)) {
      console.error(`Cannot write the output: ${causeOf(code)}.`);
      process.exitCode = EXIT_CODES.badInput;
    }
    if (stopper) stopper.abort();
    else process.exit();
  });
}

/**
 * For a command with results to save. From here on, Ctrl-C, `kill`, a closed terminal and a closed
 * pipe only abort this controller, and the command ends by itself or at a second Ctrl-C.
 */
export function stopGently(): AbortController {
  const controller = new AbortController();
  // A check-up has many trials listening at once, which Node would report as a leak.
  setMaxListeners(0, controller.signal);
  for (const signal of STOP_SIGNALS) process.on(signal, () => controller.abort());
  process.once('SIGINT', () => setTimeout(endOnCtrlC, ECHO_MS).unref());
  process.once('SIGHUP', () => process.once('exit', letGoOfTerminal));
  stopper = controller;
  return controller;
}

/** On exit Node restores the terminal's settings, and aborts if the terminal is gone. */
function letGoOfTerminal(): void {
  for (const descriptor of [0, 1, 2]) closeSync(descriptor);
}

function endOnCtrlC(): void {
  process.on('SIGINT', () => process.exit(EXIT_CODES.interrupted));
}
