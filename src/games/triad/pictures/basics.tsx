import type { ReactNode } from 'react';
import { STARTER_CHARACTERS } from '../../../collection/starter.ts';
import type { Seat } from '../../../engine/game.ts';
import { capitalised, listed } from '../../../engine/words.ts';
import { Arrow, At, Label, Place, Row, Verdict } from '../../../web/drawing/marks.tsx';
import { Winner } from '../../../web/drawing/pieces.tsx';
import type { Picture } from '../../../web/house-rules/pictures.ts';
import { HAND_SIZE } from '../rules/cards.ts';
import { describeCapture } from '../rules/events.ts';
import { CELLS } from '../rules/grid.ts';
import type { TriadRules } from '../rules/options.ts';
import { Board, middleOf, Ranked, Tile } from './Board.tsx';
import { exampleOf, MOVES, strongerRank } from './examples.ts';

const iconAt = (place: number): string | undefined => STARTER_CHARACTERS[2 * place]?.icon;

/** Who owns each cell of a finished game. The second player still holds a card. */
const LAST_OWNERS: readonly Seat[] = [0, 0, 1, 0, 0, 1, 1, 0, 0];

function WholeBoard({ x, owners }: { x: number; owners?: readonly Seat[] }): ReactNode {
  return CELLS.map((cell) => (
    <At key={cell} x={x + 32 * ((cell % 3) - 1)} y={23 + 32 * Math.floor(cell / 3)}>
      <Place width={29} height={29} />
      {owners && <Tile seat={owners[cell] ?? 0} size={29} icon={iconAt(cell)} />}
    </At>
  ));
}

export function table({ open }: TriadRules): Picture {
  const hands = [0, 1].map((seat) =>
    Array.from({ length: HAND_SIZE }, (_, held) => (
      <Tile
        key={`${seat} ${held}`}
        x={(seat === 0 ? 22 : 240) + 33 * (held % 3) + (held < 3 ? 0 : 16)}
        y={held < 3 ? 38 : 72}
        seat={seat}
        size={30}
        icon={open || seat === 0 ? iconAt(HAND_SIZE * seat + held) : 'crossed-swords'}
      />
    )),
  );
  const caption = `An empty board, and ${HAND_SIZE} cards each, ${open ? 'face up' : 'kept hidden'}.`;
  const drawing = (
    <>
      {hands}
      <WholeBoard x={164} />
    </>
  );
  return { title: 'The table', chapter: 'Setting up', panels: [{ wide: true, caption, drawing }] };
}

export function card(rules: TriadRules): Picture {
  const drawing = (
    <Ranked x={80} y={55} size={88} seat={0} card={exampleOf(rules, MOVES.plain).card} />
  );
  const caption = `Each side has a rank. ${capitalised(strongerRank(rules))} is stronger.`;
  return { title: 'A card', chapter: 'The cards', panels: [{ caption, drawing }] };
}

export function turn(rules: TriadRules): Picture {
  const example = exampleOf(rules, MOVES.plain);
  const taken = example.captures.map(({ cell }) => cell);
  return {
    title: 'A turn at a glance',
    chapter: 'Your turn',
    inOrder: true,
    panels: [
      {
        caption: 'Choose a card from your hand.',
        drawing: (
          <>
            <Row
              {...{ x: 80, y: 88, count: 3, step: 36 }}
              each={(held) => <Tile seat={0} size={32} icon={iconAt(held)} />}
            />
            <Ranked x={80} y={34} size={56} seat={0} card={example.card} />
            <Arrow from={[26, 68]} to={[46, 32]} bend={8} />
          </>
        ),
      },
      {
        caption: 'Put it on an empty cell.',
        drawing: (
          <>
            <Board example={example} moment="before" />
            <At x={131} y={29} turn={8}>
              <Ranked seat={0} size={45} card={example.card} />
            </At>
            <Arrow from={[112, 48]} to={[80, 84]} bend={-5} />
          </>
        ),
      },
      {
        caption: `Compare the ranks that touch. Only a ${strongerRank(rules)} one wins.`,
        drawing: (
          <>
            <Board example={example} moment="compared" />
            {[...example.rivals.keys()].map((cell) => {
              const { x, y } = middleOf(cell);
              return <Verdict key={cell} x={x + 15} y={y - 17} good={taken.includes(cell)} />;
            })}
          </>
        ),
      },
      {
        caption: `${listed(example.captures.map(describeCapture))}: that card turns over and is yours.`,
        drawing: <Board example={example} moment="after" />,
      },
    ],
  };
}

export function ending(): Picture {
  const mine = LAST_OWNERS.filter((seat) => seat === 0).length;
  const theirs = 2 * HAND_SIZE - mine;
  const drawing = (
    <>
      <WholeBoard x={51} owners={LAST_OWNERS} />
      <Winner x={120} y={30} />
      <Label x={147} y={30} size={20}>
        {mine}
      </Label>
      <At x={121} y={82} turn={12}>
        <Tile seat={1} size={27} icon={iconAt(CELLS.length)} />
      </At>
      <Label x={147} y={82} size={20}>
        {theirs}
      </Label>
    </>
  );
  const caption = `Count the card in hand too: ${mine} beats ${theirs}.`;
  return { title: 'Who wins', chapter: 'The end', panels: [{ caption, drawing }] };
}
