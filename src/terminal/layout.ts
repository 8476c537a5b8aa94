import stringWidth from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';
import { printable } from '../engine/words.ts';

/** Everything fits a terminal of this many columns. */
export const WIDTH = 80;

const GAP = '  ';

/** The codes that our own paint makes: bold, dim, underline, six colours, and their ends. */
// oxlint-disable-next-line no-control-regex -- It is there to tell them from all other codes.
const PAINT_OR_NEW_LINE = /(\n|\u001b\[(?:[124]|2[24]|3[1-69])m)/;

/** Leaves text nothing that could drive a terminal, but for its new lines and its paint. */
export function printableButPainted(text: string): string {
  const parts = text.split(PAINT_OR_NEW_LINE);
  return parts.map((part, place) => (place % 2 === 0 ? printable(part) : part)).join('');
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

export function centred(text: string, width: number): string {
  const before = Math.max(0, Math.floor((width - stringWidth(text)) / 2));
  return padded(' '.repeat(before) + text, width);
}

export function shortened(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  const [start = ''] = wrapAnsi(text, width - 1, { hard: true, wordWrap: false }).split('\n');
  return `${start}…`;
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0);
}

function linesOf(text: string, width: number): string[] {
  return wrapAnsi(printableButPainted(text), width, { hard: true }).split('\n');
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

/** Items one after another, with none broken that would fit on a line of its own. */
export function flowed(items: readonly string[], width = WIDTH, gap = '   '): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last !== undefined && stringWidth(last + gap + item) <= width) {
      lines[lines.length - 1] = last + gap + item;
    } else {
      lines.push(...linesOf(item, width));
    }
  }
  return lines;
}

/** Each face's lines in a frame, like cards or dice: all of one size, in as many rows as it takes. */
export function boxes(faces: readonly (readonly string[])[], width: number): string[] {
  const frame = '│  │'.length;
  const inner = Math.min(widest(faces.flat()), width - frame);
  const edge = '─'.repeat(inner + 2);

  return chunked(faces, Math.floor(width / (inner + frame))).flatMap((row) => {
    const height = Math.max(...row.map((face) => face.length));
    const middle = Array.from({ length: height }, (_, line) =>
      row.map((face) => `│ ${centred(shortened(face[line] ?? '', inner), inner)} │`).join(''),
    );
    return [`┌${edge}┐`.repeat(row.length), ...middle, `└${edge}┘`.repeat(row.length)];
  });
}

export function chunked<T>(items: readonly T[], size: number): T[][] {
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, chunk) => items.slice(chunk * size, (chunk + 1) * size));
}

/** To follow the name of a seat or a card that has a head start: " ★3". */
export function starsTag(stars: number | undefined): string {
  return stars ? ` ★${stars}` : '';
}
