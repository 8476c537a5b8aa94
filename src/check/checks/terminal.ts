import picocolors from 'picocolors';
import type { BaseView, Game } from '../../engine/game.ts';
import { legalTexts } from '../../engine/moves.ts';
import { Names } from '../../engine/names.ts';
import { WIDTH } from '../../terminal/layout.ts';
import { terminalTableOf } from '../../terminal/table.ts';
import type { Check } from '../check.ts';
import { shown } from '../data.ts';
import type { Moment, Sample } from '../sample.ts';

const PLAIN = picocolors.createColors(false);

export function terminalLines(game: Game, view: BaseView, names: Names): string[] {
  return terminalTableOf(game).draw(view, names, PLAIN);
}

export const terminal: Check = {
  claim: 'The table fits a terminal, whatever the players are called.',
  samples: 10,
  inspect(sample) {
    for (const question of sample.questions(5)) checkTable(sample, question);
    checkTable(sample, sample.at(sample.referee.seq));
  },
};

function checkTable({ game, referee, seats, inspection }: Sample, { seq, state }: Moment): void {
  const names = new Names(seats.map((seat) => `\u001b[2J${'Long name '.repeat(9)}${seat}`));
  const view = referee.view(game.toMove(state), seq);
  const lines = terminalLines(game, view, names);
  const table = terminalTableOf(game);
  const stakes = legalTexts(game, state)
    .slice(-40)
    .map((move) => table.stakes(view, move, names) ?? '');

  const doubt = (problem: string): void =>
    inspection.doubt('words', 'terminal', `In a terminal, the table ${problem}`);
  const wide = lines.find((line) => line.length > WIDTH);
  const garbled = [...lines, ...stakes].find((line) => /\p{Cc}|undefined|NaN/u.test(line));
  if (lines.length <= 2) doubt('shows next to nothing.');
  if (wide !== undefined) doubt(`is over ${WIDTH} columns wide: ${shown(wide)}`);
  if (garbled !== undefined) doubt(`has a gap or a control code: ${shown(garbled)}`);
}
