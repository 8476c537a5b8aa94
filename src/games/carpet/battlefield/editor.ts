import type { ChoiceEditor } from '../../../web/house-rules/choice-editors.ts';
import type { CarpetRules } from '../rules/index.ts';
import { Editor } from './Editor.tsx';
import { Illustration } from './Illustration.tsx';
import { Thumbnail } from './Plan.tsx';
import { sceneOf } from './scene.ts';
import type { Work } from './use-building.ts';

export default {
  Thumbnail,
  Illustration,
  Editor,
  problemWith: (rules, seating) =>
    sceneOf(rules, seating?.names.length, seating?.settings).trouble?.words,
} satisfies ChoiceEditor<CarpetRules, Work>;
