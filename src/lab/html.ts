// Pages that need no other file, no script and no network. All text goes in through `tagged`.

import type { TextTable } from './layout.ts';
import { REPORT_STYLE } from './report-style.ts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

export function tagged(tag: string, texts: readonly string[], attributes = ''): string {
  return texts.map((text) => `<${tag}${attributes}>${escaped(text)}</${tag}>`).join('');
}

export function section(title: string, body: string): string {
  return `<section>${tagged('h2', [title])}${body}</section>`;
}

export function tableHtml({ head, rows }: Omit<TextTable, 'title'>): string {
  const lines = rows.map(
    (row) =>
      `<tr>${tagged('th', row.slice(0, 1), ' scope="row"')}${tagged('td', row.slice(1))}</tr>`,
  );
  const top = `<thead><tr>${tagged('th', head, ' scope="col"')}</tr></thead>`;
  return `<table>${top}<tbody>${lines.join('\n')}</tbody></table>`;
}

export function pageHtml(heading: string, parts: readonly string[]): string {
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
${tagged('title', [heading])}
<style>${REPORT_STYLE}</style>
</head>
<body><main>
${tagged('h1', [heading])}
${parts.join('\n')}
</main></body>
</html>
`;
}
