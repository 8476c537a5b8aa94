import { refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { houseRulesOf, readHouseRules } from '../../engine/house-rules.ts';
import type { Rules } from '../../engine/options.ts';
import { resolveRules } from '../../engine/rules.ts';

/** House rules as one part of a route: their file, in URL-safe base 64. */
export function rulesToLink(game: Game, rules: Rules, name?: string): string {
  const bytes = new TextEncoder().encode(JSON.stringify(houseRulesOf(game, rules, name)));
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** With no link, the defaults. */
export function rulesFromLink(game: Game, link?: string): { rules: Rules; name?: string } {
  if (link === undefined) return { rules: resolveRules(game) };
  const { rules, name } = readHouseRules(game, decode(link));
  return { rules: resolveRules(game, undefined, rules), name };
}

/** The route that opens the lab with these rules ready to test. */
export function labRoute(game: Game, rules: Rules): string {
  return `/lab/${game.id}/${rulesToLink(game, rules)}`;
}

function decode(link: string): unknown {
  try {
    const binary = atob(link.replaceAll('-', '+').replaceAll('_', '/'));
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(binary, (c) => c.charCodeAt(0))));
  } catch {
    return refuse('bad-file', 'The house rules in this link are damaged or cut off.');
  }
}
