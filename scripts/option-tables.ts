import type { Game } from '../src/engine/game.ts';
import { presetId, type Option, type Rules } from '../src/engine/options.ts';
import { GAMES } from '../src/games/catalogue.ts';
import { formatted, table } from './generated.ts';

export const OPTIONS_PAGE = 'docs/options.md';

const INTRODUCTION = `# Options and presets

<!-- Made from the declarations in src/games by "npm run docs". -->

Change these as house rules in the app's set-up, with \`--rule name=value\` and \`--preset id\`, or with
\`rules\` and \`preset\` in the library. A star marks a default that is our ruling, not the author's.`;

/** The text of the page that lists every game's options. */
export function optionsPage(): Promise<string> {
  return formatted(OPTIONS_PAGE, [INTRODUCTION, ...GAMES.map(sectionOf)].join('\n\n'));
}

function sectionOf(game: Game): string {
  const options = Object.entries<Option>(game.options).map(([name, option]) => [
    code(name),
    code(option.default) + (option.source === 'ours' ? ' \\*' : ''),
    rangeOf(option),
    meaningOf(option),
  ]);
  const presets = game.presets.map((preset) => [
    code(presetId(preset)),
    settingsOf(preset.rules) || 'None',
    preset.help,
  ]);
  return [
    `## ${game.name}`,
    table(['Option', 'Default', 'Values', 'Meaning'], options),
    table(['Preset', 'Changes', 'Meaning'], presets),
  ].join('\n\n');
}

function rangeOf(option: Option): string {
  if (option.type === 'number') return `${option.min} to ${option.max}`;
  if (option.type === 'boolean') return '`true`, `false`';
  if (option.type === 'list') return `Up to ${option.maxLength} of these`;
  return option.choices.map(({ value }) => code(value)).join(', ');
}

function meaningOf({ label, help, dependsOn, orDependsOn }: Option): string {
  const needs = [dependsOn, orDependsOn].flatMap((rules) => (rules ? settingsOf(rules) : []));
  return `${label}. ${help}${needs.length > 0 ? ` Needs ${needs.join(', or ')}.` : ''}`;
}

function settingsOf(rules: Partial<Rules>): string {
  return Object.entries(rules)
    .map(([name, value]) => `\`${name}=${String(value)}\``)
    .join(' ');
}

function code(value: Rules[string]): string {
  return [value]
    .flat()
    .map((member) => `\`${member}\``)
    .join(' ');
}
