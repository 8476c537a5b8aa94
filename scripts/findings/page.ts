import { findGame } from '../../src/games/catalogue.ts';
import { formatted } from '../generated.ts';
import { CARPET } from './carpet.ts';
import { CHALLENGE } from './challenge.ts';
import { COLOSSEUM } from './colosseum.ts';
import { Inquiry, type Finding } from './inquiry.ts';
import { SKY_ACE } from './sky-ace.ts';
import { TRIAD } from './triad.ts';

export const FINDINGS_PAGE = 'docs/findings.md';

const BY_GAME = {
  colosseum: COLOSSEUM,
  'sky-ace': SKY_ACE,
  challenge: CHALLENGE,
  carpet: CARPET,
  triad: TRIAD,
};

type GameFinding = Finding & { readonly game: string };

export const FINDINGS: readonly GameFinding[] = Object.entries(BY_GAME).flatMap(([game, list]) =>
  list.map((finding) => ({ ...finding, game })),
);

const OPENING = `# Findings

<!-- Made from scripts/findings by "npm run findings". -->

What [the lab](lab.md) says about the questions that these games raise. The commands under each answer give its
figures, and the web lab offers the same questions as examples. Brackets, and columns of
changes, hold 95% intervals. The games are between \`normal\` bots unless it says otherwise: people may play
differently, and a release that changes the bots changes the figures.`;

/** One finding's section, played afresh, and the claims of it that no longer hold. */
export async function played(finding: GameFinding): Promise<{ section: string; broken: string[] }> {
  const inquiry = new Inquiry(findGame(finding.game));
  const paragraphs = await finding.write(inquiry);
  const commands = ['```sh', ...inquiry.commands, '```'].join('\n');
  const section = [`### ${finding.title}`, ...paragraphs.map(unindented), commands].join('\n\n');
  return { section, broken: inquiry.broken };
}

export function withSection(page: string, finding: Finding, fresh: string): Promise<string> {
  const kept = page.split(/^(?=#+ )/m);
  const sectionOf = ({ title }: Finding): string[] =>
    title === finding.title ? [fresh] : kept.filter((text) => text.startsWith(`### ${title}\n`));
  const chapters = Object.entries(BY_GAME).flatMap(([game, list]) => [
    `## ${findGame(game).name}`,
    ...list.flatMap(sectionOf),
  ]);
  const text = [OPENING, ...chapters].join('\n\n');
  return formatted(FINDINGS_PAGE, text);
}

function unindented(paragraph: string): string {
  return paragraph.replace(/\n +/g, '\n');
}
