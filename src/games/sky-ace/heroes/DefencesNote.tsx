import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { resolveRules } from '../../../engine/rules.ts';
import { rulesToLink } from '../../../web/house-rules/rules-link.ts';
import { Button } from '../../../web/parts/Button.tsx';
import { Field, Toggle } from '../../../web/parts/fields.tsx';
import { Aside } from '../../../web/parts/Page.tsx';
import { skyAce } from '../rules/index.ts';

/** Whether the game that is being set up uses defences, and how to change that if one may. */
export interface DefenceRule {
  readonly inUse: boolean;
  readonly onChange?: (inUse: boolean) => void;
}

interface DefencesNoteProps {
  /** Left out in the toy box, where no game is being set up. */
  readonly rule?: DefenceRule;
  readonly saving: boolean;
  readonly onSave: () => Promise<unknown>;
}

const HOUSE_RULE = 'the house rule “Defence: The suit stood on”';
const UNUSED = 'a hero blocks an attack with its own cards for that same attack';
const USED = 'This game uses defences: a hero blocks with the one for the suit that it stands on.';

/** Says that the usual rules ignore a hero's defences, and offers the rule that uses them. */
export function DefencesNote({ rule, saving, onSave }: DefencesNoteProps): ReactNode {
  const [, navigate] = useLocation();

  if (!rule) {
    const rules = resolveRules(skyAce, undefined, { defence: 'suits' });
    const setUp = (): void => navigate(`/new/${skyAce.id}/${rulesToLink(skyAce, rules)}`);
    return (
      <>
        <Aside>
          The usual rules ignore defences: {UNUSED}. They count with {HOUSE_RULE}.
        </Aside>
        <Button disabled={saving} onClick={() => void onSave().then(setUp)}>
          <Play /> Save, and set up a game with defences
        </Button>
      </>
    );
  }

  const words = rule.inUse ? USED : `This game ignores defences: ${UNUSED}.`;
  if (!rule.onChange)
    return <Aside>{rule.inUse ? words : `${words} They count with ${HOUSE_RULE}.`}</Aside>;
  return (
    <Field label="Use defences in this game" help={words}>
      <Toggle label="Use defences in this game" value={rule.inUse} onChange={rule.onChange} />
    </Field>
  );
}
