import type { Hex } from '../../../core/hex/geometry';
import { useSituation } from '../play/situation';
import { goingText } from './going-text';

export function Going({ hex }: { hex: Hex }) {
  return <p className="muted">{goingText(useSituation(), hex)}</p>;
}
