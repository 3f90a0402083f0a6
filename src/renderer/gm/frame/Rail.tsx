import {
  Backpack,
  BedDouble,
  CloudLightning,
  Compass,
  Dices,
  HeartPulse,
  Hourglass,
  PawPrint,
  ScanSearch,
  Sprout,
  Tent,
  type LucideIcon,
} from 'lucide-react';
import { ActionButton } from '../actions/ActionButton';
import type { ActionId } from '../actions/registry';
import { ACTIVITY_SLOTS, activitiesOf } from '../play/activities';
import { usePlay } from '../play/state';
import { useScene } from '../scene/state';
import { useCampaign, useParty } from '../store';
import { PREP_TOOLS, useMode, useToolId, type PrepToolId } from '../tools/active';
import { TOOL_VIEWS } from '../tools/views';

const FORMS = [
  ['camp', Tent, 'Camp'],
  ['wait', Hourglass, 'Wait'],
  ['stay', BedDouble, 'Stay'],
  ['search-hex', ScanSearch, 'Search'],
  ['reorient', Compass, 'Reorient'],
  ['heal', HeartPulse, 'Heal'],
  ['forage', Sprout, 'Forage'],
  ['encounter', PawPrint, 'Encounter'],
  ['rolls', Dices, 'Rolls'],
] as const;

const button = (action: ActionId, icon: LucideIcon, name: string, pressed: boolean) => (
  <ActionButton key={action} action={action} icon={icon} side="right" aria-pressed={pressed}>
    {name}
  </ActionButton>
);

function ToolButton({ tool }: { tool: PrepToolId }) {
  const { icon, name } = TOOL_VIEWS[tool];
  return button(`tool-${tool}`, icon, name, useToolId() === tool);
}

function Activities() {
  const chosen = usePlay(({ form, activity }) => form === 'activity' && activity);
  return activitiesOf(useCampaign()).map(([id, { name }], slot) => (
    <ActionButton key={id} action={ACTIVITY_SLOTS[slot]!} icon={Backpack} side="right" aria-pressed={chosen === id}>
      <span className="own-name">{name}</span>
    </ActionButton>
  ));
}

function Orders() {
  const form = usePlay((state) => state.form);
  const sceneShown = useScene((state) => state.shown);
  const party = useParty();
  return (
    <>
      {FORMS.map(([id, icon, name]) => button(id, icon, name, form === id))}
      <Activities />
      {button('scene', CloudLightning, 'Scene', sceneShown && party.scene !== null)}
      <ToolButton tool="fog" />
      <ToolButton tool="ruler" />
    </>
  );
}

export function Rail() {
  const mode = useMode();
  return (
    <nav className="rail" aria-label="Tools">
      {mode === 'prep' ? PREP_TOOLS.map((tool) => <ToolButton key={tool} tool={tool} />) : <Orders />}
    </nav>
  );
}
