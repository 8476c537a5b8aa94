import { fail } from './fault.ts';

/** What a game must not ask, by the name of the global that holds it. */
const FORBIDDEN = {
  Math: ['random'],
  Date: ['now'],
  performance: ['now'],
  crypto: ['getRandomValues', 'randomUUID'],
};

function forbid(what: string): never {
  return fail(
    'unrepeatable',
    `The rules use ${what}, so a saved game would not play the same way again. ` +
      'Take all luck from game.draw, game.roll, game.rollDie or game.drawLots.',
  );
}

/** While `work` runs, asking the platform for a random number or for the time is a fault. */
export function withoutOutsideLuck<T>(work: () => T): T {
  const undoings: (() => void)[] = [];
  const replace = (holder: object, name: string, value: unknown): void => {
    const old = Object.getOwnPropertyDescriptor(holder, name);
    Object.defineProperty(holder, name, { value, configurable: true, writable: true });
    undoings.push(() =>
      old ? Object.defineProperty(holder, name, old) : Reflect.deleteProperty(holder, name),
    );
  };

  for (const [global, names] of Object.entries(FORBIDDEN)) {
    const holder = Reflect.get(globalThis, global) as object;
    for (const name of names) replace(holder, name, () => forbid(`${global}.${name}()`));
  }
  const clockless = new Proxy(Date, {
    apply: () => forbid('Date()'),
    construct: (date, given) =>
      given.length > 0 ? (Reflect.construct(date, given) as Date) : forbid('new Date()'),
  });
  replace(globalThis, 'Date', clockless);

  try {
    return work();
  } finally {
    for (const undo of undoings) undo();
  }
}
