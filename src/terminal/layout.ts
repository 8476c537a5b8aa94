import stringWidth from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';

/** Everything fits a terminal of this many columns. */
export const WIDTH = 80;

const GAP = '  ';

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0);
}

function linesOf(text: string, width: number): string[] {
  return wrapAnsi(text, width, { hard: true }).split('\n');
}

/** A paragraph after `lead`, with its later lines indented to match. */
export function wrapped(text: string, lead = ''): string[] {
  const indent = ' '.repeat(stringWidth(lead));
  return linesOf(text, WIDTH - indent.length).map(
    (line, index) => (index === 0 ? lead : indent) + line,
  );
}

/** Rows in aligned columns. The widest columns wrap when they would not fit. */
export function columns(rows: readonly (readonly string[])[], indent = ''): string[] {
  const widths = (rows[0] ?? []).map((_, column) => widest(rows.map((row) => row[column] ?? '')));
  const room = WIDTH - indent.length - GAP.length * (widths.length - 1);
  for (let over = widths.reduce((sum, width) => sum + width, 0) - room; over > 0; over--) {
    const most = Math.max(...widths);
    widths[widths.lastIndexOf(most)] = most - 1;
  }

  return rows.flatMap((row) => {
    const cells = widths.map((width, column) => linesOf(row[column] ?? '', Math.max(width, 1)));
    const height = Math.max(...cells.map((lines) => lines.length));
    return Array.from({ length: height }, (_, line) => {
      const parts = widths.map((width, column) => padded(cells[column]?.[line] ?? '', width));
      return (indent + parts.join(GAP)).trimEnd();
    });
  });
}

/** Short items side by side, reading down each column. */
export function grid(items: readonly string[]): string[] {
  const width = widest(items);
  const across = Math.max(1, Math.floor((WIDTH + GAP.length) / (width + GAP.length)));
  const height = Math.ceil(items.length / across);
  return Array.from({ length: height }, (_, row) =>
    items
      .filter((_item, index) => index % height === row)
      .map((item) => padded(item, width))
      .join(GAP)
      .trimEnd(),
  );
}
