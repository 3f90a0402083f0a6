import type { Rulebook } from '../../../core/campaign/rulebook';

export interface Editing {
  rulebook: Rulebook;
  onChange(rulebook: Rulebook): void;
  /** The path of a fault that the GM has been turned to. */
  fault?: string | undefined;
}
