import { BookOpen, Home, Keyboard, ScrollText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { BaseView, Game } from '../../engine/game.ts';
import type { Names } from '../../engine/names.ts';
import { Button, LinkButton } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Row } from '../parts/Page.tsx';
import { Rulebook } from '../house-rules/Rulebook.tsx';
import { SettingsForm } from '../parts/SettingsForm.tsx';
import { LogDialog } from './Log.tsx';
import { TypedMove } from './TypedMove.tsx';

interface GameMenuProps {
  readonly game: Game;
  readonly view: BaseView;
  readonly names: Names;
  readonly log: readonly string[];
  readonly settings?: ReactNode;
  readonly legalMoves: readonly string[];
  readonly children?: ReactNode;
  readonly onMove: (move: string) => void;
  readonly onClose: () => void;
}

export function GameMenu(props: GameMenuProps): ReactNode {
  const { game, view, names, legalMoves, onMove, onClose } = props;
  const [page, setPage] = useState<'menu' | 'rules' | 'typing' | 'log'>('menu');

  if (page === 'log') return <LogDialog lines={props.log} onClose={onClose} />;

  if (page === 'rules') {
    return (
      <Dialog key={page} title={`How to play ${game.name}`} wide onClose={onClose}>
        <Rulebook game={game} rules={view.rules} names={names} />
      </Dialog>
    );
  }

  if (page === 'typing') {
    const play = (move: string): void => {
      onClose();
      onMove(move);
    };
    return (
      <Dialog key={page} title="Type a move" onClose={onClose}>
        <TypedMove {...{ game, view, names, legalMoves }} onMove={play} />
      </Dialog>
    );
  }

  return (
    <Dialog title={game.name} onClose={onClose}>
      <Row>
        <Button onClick={() => setPage('rules')}>
          <BookOpen /> Rules
        </Button>
        <Button disabled={legalMoves.length === 0} onClick={() => setPage('typing')}>
          <Keyboard /> Type a move
        </Button>
        <Button onClick={() => setPage('log')}>
          <ScrollText /> Story
        </Button>
        {props.children}
        <LinkButton to="/">
          <Home /> Leave
        </LinkButton>
      </Row>
      {props.settings}
      <SettingsForm />
    </Dialog>
  );
}
