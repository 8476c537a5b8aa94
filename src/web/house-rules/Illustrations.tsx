import type { ReactNode } from 'react';
import type { GameInfo } from '../../engine/game.ts';
import { editedChoices, useChoiceEditor, type PictureProps } from './choice-editors.ts';

interface IllustrationsProps extends PictureProps {
  readonly game: GameInfo;
}

/** A picture of each choice that has an editor, unless it is left as it usually is. */
export function Illustrations(props: IllustrationsProps): ReactNode {
  return [...editedChoices(props.game)]
    .filter(([name, option]) => (props.rules[name] ?? option.default) !== option.default)
    .map(([name]) => <Illustration key={name} name={name} {...props} />);
}

function Illustration({
  game,
  name,
  ...picture
}: IllustrationsProps & { name: string }): ReactNode {
  const { value: editor } = useChoiceEditor(game, name);
  return editor && <editor.Illustration {...picture} />;
}
