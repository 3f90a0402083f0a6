import { Droplet, Drumstick, FlameKindling, Wheat } from 'lucide-react';
import { SUPPLY_KINDS, type Supplies } from '../../core/rules/supplies/state';

const ICONS = { food: <Drumstick />, water: <Droplet />, wood: <FlameKindling />, fodder: <Wheat /> };

export function SupplyCounts({ supplies }: { supplies: Partial<Supplies> }) {
  return (
    <span className="supplies">
      {SUPPLY_KINDS.filter((supply) => supply in supplies).map((supply) => (
        <span key={supply} data-out={!supplies[supply] || undefined}>
          {ICONS[supply]} {supplies[supply]} {supply}
        </span>
      ))}
    </span>
  );
}
