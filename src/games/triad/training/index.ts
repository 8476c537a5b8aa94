import type { Training } from '../../../bots/training.ts';
import type { TriadTypes } from '../rules/index.ts';
import { fit } from './fit.ts';
import { lopsided } from './lopsided.ts';
import { checkPerfection } from './perfection.ts';

export default {
  lopsided,
  fit,
  checks: { perfection: checkPerfection },
} satisfies Training<TriadTypes>;
