import type { Game } from '../engine/game.ts';
import { inventionsIn, optionsIn, type Invention } from '../engine/invention.ts';
import { presetId, type Rules } from '../engine/options.ts';
import { changedRules, matchingPreset } from '../engine/rules.ts';
import { fullRules, type Experiment, type Goal } from './experiment.ts';
import type { Variation } from './variations.ts';
import { settingText } from './wording.ts';

/** Words as a POSIX shell takes them. */
export function shellLine(words: readonly string[]): string {
  const quoted = (word: string): string =>
    /^[\w%+,./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
  return words.map(quoted).join(' ');
}

/** The command that gives the same figures. */
export function commandOf(experiment: Experiment): string {
  return shellLine(['homebrawl', ...argumentsOf(experiment)]);
}

export function argumentsOf(experiment: Experiment): string[] {
  const { kind, game, seats = [] } = experiment;
  const [level, ...others] = experiment.bots;
  const bots = others.length === 0 && seats.length > 0 ? seats.map(() => level) : experiment.bots;
  return [
    kind,
    game.file?.path ?? game.id,
    ...(kind === 'rank' && experiment.subject ? [experiment.subject] : []),
    ...((kind === 'habits' && experiment.only) || []),
    ...termFlags(
      experiment,
      [...ownFlags(game, experiment), ...named('--name', experiment.name)],
      bots.join(),
    ),
  ];
}

/** The flags that the arena shares with every experiment, round those that are only its own. */
export function termFlags(
  terms: Pick<Experiment, 'game' | 'rules' | 'seats' | 'games' | 'seed'>,
  own: readonly string[] = [],
  bots = 'normal',
): string[] {
  return [
    ...setUpFlags(terms, own),
    ...(bots === 'normal' ? [] : ['--bots', bots]),
    ...flagged('--games', [String(terms.games)]),
    ...flagged('--seed', [terms.seed]),
  ];
}

/** Those for rules and seats, which `play` takes too. */
export function setUpFlags(
  terms: Pick<Experiment, 'game' | 'rules' | 'seats'>,
  own: readonly string[] = [],
): string[] {
  const { game, seats = [] } = terms;
  const settings = seats.flatMap((seat, index) =>
    Object.entries(seat).map(
      ([name, value]) =>
        `${index}.${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
    ),
  );
  const rules = fullRules(terms, terms.rules);
  return [
    ...ruleFlags(game, rules, '--preset', '--rule'),
    ...inventionFlags(game, rules, '--invention'),
    ...own,
    ...flagged('--seat', settings),
  ];
}

function flagged(flag: string, values: readonly string[]): string[] {
  return values.flatMap((value) => [flag, value]);
}

function named(flag: string, name?: string): string[] {
  return name ? [flag, name] : [];
}

function settingFlags(flag: string, settings: Rules = {}): string[] {
  return flagged(
    flag,
    Object.entries(settings).map(([name, value]) => settingText(name, value)),
  );
}

/** A shipped one's id, or else the whole of it, so that the command needs no file. */
export function inventionArgument(game: Game, invention: Invention): string {
  const text = JSON.stringify(invention);
  const isShipped = game.inventing?.shipped.some((one) => JSON.stringify(one) === text);
  return isShipped ? invention.id : text;
}

function inventionFlags(game: Game, rules: Rules, flag: string): string[] {
  return flagged(
    flag,
    inventionsIn(rules).map((invention) => inventionArgument(game, invention)),
  );
}

function ruleFlags(game: Game, rules: Rules, presetFlag: string, ruleFlag: string): string[] {
  const changes = changedRules(game, rules);
  const preset =
    Object.keys(changes).length > 1 ? matchingPreset(game, optionsIn(rules)) : undefined;
  return preset ? [presetFlag, presetId(preset)] : settingFlags(ruleFlag, changes);
}

function ownFlags(game: Game, experiment: Experiment): string[] {
  switch (experiment.kind) {
    case 'compare': {
      const against = fullRules(experiment, experiment.against);
      return [
        ...settingFlags('--rule', experiment.seatChanges),
        ...ruleFlags(game, against, '--against', '--against'),
        ...settingFlags('--against', experiment.againstSeatChanges),
        ...named('--against-name', experiment.againstName),
        ...inventionFlags(game, against, '--against-invention'),
      ];
    }
    case 'rank': {
      const { among = [], withStarters } = experiment;
      const texts = among.map((one) => (typeof one === 'string' ? one : JSON.stringify(one)));
      return [...flagged('--among', texts), ...(withStarters ? ['--with-starters'] : [])];
    }
    case 'sweep':
      return ['--vary', variationText(experiment.vary)];
    case 'tune':
      return [
        ...flagged('--vary', experiment.vary.map(variationText)),
        ...flagged('--goal', experiment.goals.map(goalText)),
      ];
    default:
      return [];
  }
}

function variationText({ option, values }: Variation): string {
  return values ? `${option}=${values.join()}` : option;
}

function goalText({ figure, target }: Goal): string {
  if (target !== undefined) return `${figure}=${target}`;
  return figure === 'firstMover' ? 'fair' : figure;
}
