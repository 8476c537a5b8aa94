import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import { presetId } from '../../../engine/options.ts';
import { resolveRules } from '../../../engine/rules.ts';
import { HouseRulesForm } from '../../house-rules/HouseRulesForm.tsx';
import { changesText } from '../../house-rules/rules-text.ts';
import { sameRules } from '../../house-rules/same-rules.ts';
import { useSavedRules } from '../../house-rules/saved.ts';
import { Button } from '../../parts/Button.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Chips } from '../../parts/fields.tsx';
import { Aside, Panel } from '../../parts/Page.tsx';
import { Select } from '../../parts/Select.tsx';
import { columnOf } from '../versions/columns.ts';
import { seatingOf, type DraftProps } from './draft.ts';
import styles from './form.module.css';

/** The other side of a comparison: a preset, saved rules, or any others. */
export function Baseline({ draft, onChange }: DraftProps): ReactNode {
  const { game, against } = draft;
  const [editing, setEditing] = useState(false);
  const presets = game.presets.map((preset) => {
    const id = presetId(preset);
    return { id, name: preset.name, rules: resolveRules(game, id) };
  });
  const saved = useSavedRules(game);
  const sets = [...presets, ...saved];
  const versions = saved.flatMap((set) =>
    set.versions.length > 1 ? set.versions.map((version) => columnOf(set, version)) : [],
  );
  const chosen = versions.findIndex(({ rules }) => sameRules(game, rules, against));
  const changes = changesText(game, against);

  return (
    <Panel title="Compare them with" className={styles.named}>
      <Chips
        label="Compare them with"
        choices={sets.map(({ id, name }) => ({ value: id, label: name }))}
        value={sets.findLast(({ rules }) => sameRules(game, rules, against))?.id}
        onChange={(id) => onChange({ against: must(sets.find((set) => set.id === id)).rules })}
      />
      {versions.length > 0 && (
        <Select
          label="A version to compare with"
          none="Or choose a version…"
          choices={versions.map(({ title }, place) => ({ value: String(place), label: title }))}
          value={chosen < 0 ? undefined : String(chosen)}
          onChange={(place) => place && onChange({ against: must(versions[Number(place)]).rules })}
        />
      )}
      <Aside>{changes || 'The usual rules'}.</Aside>
      <Button onClick={() => setEditing(true)}>
        <SlidersHorizontal /> Change this side too
      </Button>
      {editing && (
        <Dialog title="The rules to compare with" onClose={() => setEditing(false)}>
          <HouseRulesForm
            game={game}
            rules={against}
            seating={seatingOf(draft)}
            onChange={(rules) => onChange({ against: rules })}
          />
        </Dialog>
      )}
    </Panel>
  );
}
