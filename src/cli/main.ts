#!/usr/bin/env node
import { CommanderError } from 'commander';
import { GameFault, HomebrawlError } from '../engine/errors.ts';
import { EXIT_CODES } from './exit-codes.ts';
import { watchOutput } from './interruptions.ts';
import { run } from './program.ts';

watchOutput();

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (error instanceof CommanderError) {
    // It has already printed the help, the version or its complaint.
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_CODES.badInput;
  } else if (error instanceof HomebrawlError) {
    console.error(error.message);
    process.exitCode = EXIT_CODES.badInput;
  } else if (error instanceof GameFault) {
    console.error(error.message);
    process.exitCode = EXIT_CODES.gameFailed;
  } else {
    throw error;
  }
}
