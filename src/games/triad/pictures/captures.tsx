// The captures that house rules add.

import type { ReactNode } from 'react';
import { rankText } from '../../../collection/ranks.ts';
import { listed } from '../../../engine/words.ts';
import { Box, INK, Label, Ring, Row } from '../../../web/drawing/marks.tsx';
import type { Panel, Picture } from '../../../web/house-rules/pictures.ts';
import { describeCapture, type Capture } from '../rules/events.ts';
import type { TriadRules } from '../rules/options.ts';
import { sameAndPlusTitle } from '../rules/rulebook.ts';
import { boostText } from '../rules/stakes.ts';
import { Board, Facing, middleOf } from './Board.tsx';
import { exampleOf, MOVES, strongerRank, withCorner, type Example } from './examples.ts';

function working({ rule, rank, against }: Capture): string {
  if (rule === 'plus') return `${rank}+${against}=${rank + against}`;
  const sign = ['<', '=', '>'][Math.sign(rank - against) + 1];
  return `${rankText(rank)} ${sign} ${rankText(against)}`;
}

/** The sums, written over the empty cells on the right. */
function Workings({ lines }: { readonly lines: readonly string[] }): ReactNode {
  const line = (index: number): ReactNode => (
    <>
      <Box width={52} height={20} />
      <Label colour={INK}>{lines[index]}</Label>
    </>
  );
  return <Row x={132} y={30} count={lines.length} step={23} downward each={line} />;
}

function beforeAndAfter(example: Example, captions: [string, string], more?: ReactNode): Panel[] {
  const compared = (
    <>
      <Board example={example} moment="compared" takersOnly />
      <Workings lines={example.captures.map(working)} />
      {more}
    </>
  );
  return [
    { caption: captions[0], drawing: compared },
    { caption: captions[1], drawing: <Board example={example} moment="after" /> },
  ];
}

export function sameAndPlus(rules: TriadRules): Picture[] {
  const pictures: Picture[] = [];
  const add = (title: string, panels: Panel[]): void => {
    pictures.push({ title, chapter: sameAndPlusTitle(rules), inOrder: true, panels });
  };
  const sums = ({ captures }: Example): string => listed(captures.map(working));

  if (rules.same) {
    const example = exampleOf(rules, MOVES.same);
    add('Same', beforeAndAfter(example, [`Two sides match: ${sums(example)}.`, 'Take both.']));
  }
  if (rules.plus) {
    const example = exampleOf(rules, MOVES.plus);
    const equal = `Two sums are equal: ${sums(example)}.`;
    add('Plus', beforeAndAfter(example, [equal, 'Take both, whatever their ranks.']));
  }
  if (rules.same && rules.sameWall) {
    const example = exampleOf(rules, MOVES.wall);
    const wall = <Ring x={middleOf(example.cell).x} y={12} width={30} height={19} round={8} />;
    const match = `An A on the edge is one match, and ${sums(example)} is another.`;
    add('Same Wall', beforeAndAfter(example, [match, 'Take the card that matches.'], wall));
  }
  if (rules.combo && (rules.same || rules.plus)) add('Combo', combo(rules));
  return pictures;
}

function combo(rules: TriadRules): Panel[] {
  const example = exampleOf(rules, withCorner(rules.same ? MOVES.same : MOVES.plus));
  const first = example.captures.filter(({ rule }) => rule !== 'combo');
  const chain = example.captures.filter(({ rule }) => rule === 'combo');
  const caption = `${rules.same ? 'Same' : 'Plus'} takes two cards, as usual.`;
  return [
    { caption, drawing: <Board example={{ ...example, captures: first }} moment="after" /> },
    {
      caption: `They take ${strongerRank(rules) === 'higher' ? 'lower' : 'higher'} neighbours too: ${listed(chain.map(working))}.`,
      drawing: (
        <>
          <Board example={example} moment="after" />
          {chain.map(({ from, cell }) => (
            <Facing key={cell} from={from} cell={cell} />
          ))}
          <Workings lines={chain.map(working)} />
        </>
      ),
    },
  ];
}

export function elements(rules: TriadRules): Picture {
  const panelOf = (which: string, example: Example): Panel => {
    const outcome = example.captures[0]
      ? `It wins, ${describeCapture(example.captures[0])}`
      : 'It takes nothing';
    return {
      caption: `${which} on a ${example.element} cell has ${boostText(example.boost)}. ${outcome}.`,
      drawing: <Board example={example} moment="after" />,
    };
  };
  return {
    title: 'Element cells',
    chapter: 'Elements',
    panels: [
      panelOf('A fire card', exampleOf(rules, MOVES.ownElement)),
      panelOf('Any other', exampleOf(rules, MOVES.otherElement)),
    ],
  };
}
