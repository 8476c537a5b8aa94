import { ChartLine, Eye, Repeat, Scale, Target, Trophy, type LucideIcon } from 'lucide-react';
import type { ExperimentKind } from './draft.ts';

interface KindWords {
  readonly kind: ExperimentKind;
  readonly Picture: LucideIcon;
  readonly question: string;
  readonly help: string;
}

/** The experiments, as a player would ask for them. The check-up has a button of its own. */
export const KINDS: readonly KindWords[] = [
  {
    kind: 'compare',
    Picture: Scale,
    question: 'What does my rule change?',
    help: 'Compare two sets of rules.',
  },
  {
    kind: 'simulate',
    Picture: Eye,
    question: 'How does it play?',
    help: 'Length, fairness, luck and drama.',
  },
  {
    kind: 'sweep',
    Picture: ChartLine,
    question: 'What if it were more, or less?',
    help: 'Try one rule at many values.',
  },
  {
    kind: 'tune',
    Picture: Target,
    question: 'Which rules meet my goal?',
    help: 'Let the lab search for them.',
  },
  {
    kind: 'rank',
    Picture: Trophy,
    question: 'What is strongest?',
    help: 'Find the overpowered and the useless.',
  },
  {
    kind: 'habits',
    Picture: Repeat,
    question: 'Does one trick win?',
    help: 'Try never, and always, making each move.',
  },
];
