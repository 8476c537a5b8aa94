// Renews docs/findings.md. Name games or findings to renew only those, as in:
//   npm run findings -- triad death-spiral

import { readFileSync, writeFileSync } from 'node:fs';
import { listed } from '../src/engine/words.ts';
import { FINDINGS, FINDINGS_PAGE, played, withSection } from './findings/page.ts';

const known = [...new Set(FINDINGS.flatMap(({ game, id }) => [game, id]))];
const asked = process.argv.slice(2);
const stray = asked.find((name) => !known.includes(name));
if (stray !== undefined) {
  console.error(`There is no game or finding "${stray}". There are ${listed(known)}.`);
  process.exit(2);
}

for (const finding of FINDINGS) {
  if (asked.length > 0 && !asked.includes(finding.game) && !asked.includes(finding.id)) continue;
  console.log(`${finding.game}: ${finding.title}`);
  const { section, broken } = await played(finding);
  writeFileSync(
    FINDINGS_PAGE,
    await withSection(readFileSync(FINDINGS_PAGE, 'utf8'), finding, section),
  );
  for (const claim of broken) console.error(`  No longer holds: ${claim}`);
  if (broken.length > 0) process.exitCode = 1;
}
