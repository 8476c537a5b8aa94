import { readJsonValues, type JsonBuilder } from '../../engine/json.ts';
import { checkKeyCount, checkValueCount } from '../limits.ts';
import { together, type Tree } from './tree.ts';

export function parseJson(text: string): Tree {
  let values = 0;
  const counted = (tree: Tree): Tree => {
    checkValueCount(++values);
    return tree;
  };
  const builder: JsonBuilder<Tree> = {
    leaf: (value) => counted({ type: 'leaf', value }),
    list: (members) => counted({ type: 'list', members }),
    checkKeyCount,
    object: (pairs) =>
      counted({ type: 'branch', pairs: pairs.map(([key, value]) => [key.trim(), value]) }),
  };
  return together(readJsonValues(text, builder, 'This JSON is damaged or cut off'));
}
