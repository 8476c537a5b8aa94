// The one list of the built-in games: a line each, under its id.

export { default as carpet } from './carpet/index.ts';
export { default as challenge } from './challenge/index.ts';
export { default as colosseum } from './colosseum/index.ts';
export { default as 'sky-ace' } from './sky-ace/index.ts';
export { default as triad } from './triad/index.ts';
