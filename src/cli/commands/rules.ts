import type { Command } from 'commander';
import { must, refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import {
  allowedValues,
  presetId,
  sameValue,
  type Option,
  type Preset,
  type Rules,
  type SeatOption,
} from '../../engine/options.ts';
import type { Entry } from '../../engine/rulebook.ts';
import { listed, printable } from '../../engine/words.ts';
import { summaryOf } from '../../games/summary.ts';
import { glossaryOf } from '../../inventions/glossary.ts';
import { vocabularyOf } from '../../inventions/inventive-game.ts';
import { moveFormsOf } from '../../inventions/moves.ts';
import { shippedOf } from '../../inventions/read.ts';
import { inventionInWords } from '../../inventions/sentence.ts';
import { checkUnread, filesRead } from '../files-read.ts';
import { rulesPage } from '../rules-page.ts';
import { addJsonFlag, type JsonFlag } from '../flags.ts';
import { GAME_ARGUMENT, gameFromArgument } from '../game-argument.ts';
import { glossaryLines } from '../glossary-lines.ts';
import { examples } from '../help.ts';
import { columns, wrapped } from '../../terminal/layout.ts';
import { paint, print, printJson } from '../output.ts';
import { addRuleFlags, signedRulesFrom, valueText, type RuleFlags } from '../rule-flags.ts';
import { CHANGES_TITLE, marksIn, markOf, RULING, sheetOf, type Sheet } from '../rules-sheet.ts';
import { writeSafely } from '../writing.ts';

interface Flags extends RuleFlags, JsonFlag {
  readonly words?: boolean;
  readonly html?: string;
}

const OURS = paint.yellow(RULING);
const DETAIL = ' '.repeat(6);

export function define(command: Command): void {
  command.argument(...GAME_ARGUMENT);
  addRuleFlags(command);
  command.option('--words', 'list every word that an invention can be made from, instead');
  command.option('--html <file>', 'write the rule book as a web page, to print or send, instead');
  addJsonFlag(command);
  command
    .addHelpText(
      'after',
      examples({
        'rules triad': 'Learn a game',
        'rules colosseum --preset long --rule handLimit=6': 'Read it with your house rules',
        'rules triad --rules ours.json --html ours.html': 'Make a page of your own game',
        'rules carpet --words': 'See what an invention can say',
      }),
    )
    .action(showRules);
}

async function showRules(id: string, flags: Flags): Promise<void> {
  const game = await gameFromArgument(id);
  const signed = signedRulesFrom(game, flags);
  if (flags.words) return showWords(game, flags);
  const { rules, name, maker, note } = signed;
  const sheet = sheetOf(game, signed);
  const { rulebook, changes } = sheet;
  if (flags.html !== undefined) writePage(flags.html, sheet, game, flags);
  if (flags.json) {
    const houseRules = flags.rules === undefined ? undefined : { name, maker, note };
    return printJson({ ...summaryOf(game), rules, rulebook, changes, houseRules });
  }
  if (flags.html !== undefined) return;

  const moves = moveFormsOf(game, rules).map(({ usage, help }) => [paint.cyan(usage), help]);
  print([
    ...wrapped(sheet.title).map((line) => paint.bold(line)),
    ...[...sheet.about, ...sheet.note].flatMap((text) => wrapped(text)),
    ...marksIn(rulebook).flatMap(([mark, meaning]) => wrapped(`${paint.yellow(mark)} ${meaning}`)),
    ...section(
      CHANGES_TITLE,
      sheet.changeLines.flatMap((text) => wrapped(text, '  - ')),
    ),
    ...rulebook.flatMap(({ title, entries }) => section(title, entries.flatMap(entryLines))),
    ...section('Moves', columns(moves, '  ')),
    ...optionSections(game, rules),
    ...section('Seat settings (--seat 0.name=value)', seatLines(game)),
    ...section('Presets (--preset id)', game.presets.flatMap(presetLines)),
    ...section('Inventions (--invention id)', shippedLines(game)),
  ]);
}

function writePage(path: string, sheet: Sheet, game: Game, flags: Flags): void {
  checkUnread(path, filesRead(game, flags));
  writeSafely(path, rulesPage(sheet));
  console.error(`The rules are in ${printable(path)}.`);
}

function showWords(game: Game, { json, html }: Flags): void {
  if (html !== undefined)
    refuse('bad-argument', '--html writes the rule book, so it takes no --words.');
  const vocabulary = vocabularyOf(game);
  if (!vocabulary) refuse('bad-argument', `${game.name} has no words for inventions.`);
  const words = glossaryOf(vocabulary);
  if (json) printJson({ game: game.id, words });
  else print([paint.bold(`${game.name}: words for inventions`), ...glossaryLines(words)]);
}

function shippedLines(game: Game): string[] {
  const vocabulary = vocabularyOf(game);
  if (!vocabulary) return [];
  return shippedOf(vocabulary).flatMap((invention) =>
    item(paint.cyan(invention.id), inventionInWords(vocabulary, invention)),
  );
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ['', paint.bold(paint.underline(title)), ...lines];
}

function entryLines(entry: Entry): string[] {
  if (entry.kind === 'text') {
    const mark = markOf(entry);
    return wrapped(mark ? `${paint.yellow(mark)} ${entry.text}` : entry.text, '  - ');
  }
  return columns([entry.head.map(paint.bold), ...entry.rows], DETAIL);
}

function optionSections(game: Game, rules: Rules): string[] {
  const options = Object.entries<Option>(game.options);
  const groups = new Set(options.map(([, option]) => option.group));
  return [...groups].flatMap((group) =>
    section(
      `Options: ${group} (--rule name=value)`,
      options
        .filter(([, option]) => option.group === group)
        .flatMap(([name, option]) => optionLines(name, option, rules)),
    ),
  );
}

function optionLines(name: string, option: Option, rules: Rules): string[] {
  const value = must(rules[name]);
  const changed = !sameValue(value, option.default);
  const needs = [option.dependsOn, option.orDependsOn].flatMap((values) =>
    values ? listed(settingsOf(values)) : [],
  );
  const heading = [
    paint.cyan(`${name}=${valueText(value)}`),
    changed && paint.magenta(`(changed from ${valueText(option.default) || 'none'})`),
    option.source === 'ours' && OURS,
  ];
  const details = [
    `${option.label}: ${option.help}`,
    paint.dim(`It takes ${allowedValues(option)}.`),
    needs.length > 0 && paint.dim(`It matters only with ${needs.join(', or with ')}.`),
  ];
  return item(heading.filter(Boolean).join(' '), details.filter(Boolean).join(' '));
}

function seatLines(game: Game): string[] {
  return Object.entries<SeatOption>(game.seatOptions).flatMap(([name, option]) => {
    const range = option.type === 'number' ? paint.dim(` It takes ${allowedValues(option)}.`) : '';
    return item(paint.cyan(name), `${option.label}: ${option.help}${range}`);
  });
}

function presetLines(preset: Preset): string[] {
  const settings = paint.dim(settingsOf(preset.rules).join(' '));
  return item(paint.cyan(presetId(preset)), `${preset.help} ${settings}`);
}

function settingsOf(rules: Partial<Rules>): string[] {
  return Object.entries(rules).map(([name, value]) => `${name}=${valueText(must(value))}`);
}

function item(heading: string, details: string): string[] {
  return [...wrapped(heading, '  '), ...wrapped(details, DETAIL)];
}
