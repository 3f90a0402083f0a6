import { capitalised } from '../../../core/base/words';
import { comfortsOf } from '../../../core/engine/fitness';
import { isHouse } from '../../../core/engine/house';
import { FOOT, modeOf } from '../../../core/engine/modes';
import { pacesOf } from '../../../core/engine/paces';
import { present } from '../../../core/engine/party';
import { stakesOf } from '../../../core/forecast/stakes';
import type { WhatIf } from '../../../core/forecast/what-if';
import { guidingRanger } from '../../../core/rules/navigation/state';
import { SEASONS, dateOf } from '../../../core/world/calendar';
import { Chip, Choice } from '../../ui/fields';
import { useComforts } from '../play/state';
import { useGame } from '../rules/in-use';
import { useCampaign, useParty } from '../store';

type Options = (readonly [string, string])[];

/** The controls show how things stand, and a what-if holds only where the GM has made them differ. */
export function WhatIfs({ whatIf, onChange }: { whatIf: WhatIf; onChange(whatIf: WhatIf): void }) {
  const [campaign, game, party, comforts] = [useCampaign(), useGame(), useParty(), useComforts()];
  const { rules } = game;
  const real: Required<WhatIf> = {
    ranger: guidingRanger(game, party) !== undefined,
    shelter: comforts.includes('shelter'),
    fire: comforts.includes('fire'),
    season: dateOf(campaign.the('calendar'), party.day).month.season,
    ...{ mode: party.mode, pace: party.pace, everyone: '', noOne: '' },
  };
  const shown = { ...real, ...whatIf };
  const suppose = (change: WhatIf) =>
    onChange(
      Object.fromEntries(
        Object.entries({ ...shown, ...change }).filter(([key, value]) => real[key as keyof WhatIf] !== value),
      ),
    );

  const stakes = stakesOf(rules);
  const mode = modeOf(rules, shown);
  const switches = (['ranger', 'shelter', 'fire'] as const).filter((key) =>
    key === 'ranger' ? rules.lost.on && rules.lost.ranger !== 0 : comfortsOf(game).includes(key),
  );
  const modes = Object.entries(rules.modes);
  // Modes that are only house rulings stay out of sight until the campaign uses one.
  const usesModes =
    shown.mode !== FOOT ||
    campaign.keys('vessel').length > 0 ||
    modes.some(([id]) => id !== FOOT && !isHouse(rules, `rules.modes.${id}`));
  const choices: [key: 'mode' | 'pace' | 'season', label: string, Options | false][] = [
    ['mode', 'Travelling by', (usesModes || party.mode !== FOOT) && modes.map(([id, { name }]) => [id, name])],
    [
      'pace',
      'At the pace',
      mode.kind !== 'vessel' && pacesOf(rules).map((id) => [id, `${rules.paces[id]!.name} pace`]),
    ],
    [
      'season',
      'In the season',
      (stakes.seasonal || mode.seasons.length > 0) && SEASONS.map((id) => [id, capitalised(id)]),
    ],
  ];
  const offered = choices.filter(([, , options]) => options && options.length > 1);
  const marks: Options = stakes.marks.flatMap((id) => {
    const name = rules.characters.marks[id]!.name.toLowerCase();
    const have = present(party).map((member) => member.marks.includes(id));
    return [
      ...(have.length && have.every(Boolean) ? [] : [[`+${id}`, `Everyone ${name}`] as const]),
      ...(have.some(Boolean) ? [[`-${id}`, `No one ${name}`] as const] : []),
    ];
  });
  const mark = shown.everyone ? `+${shown.everyone}` : shown.noOne && `-${shown.noOne}`;
  if (!switches.length && !offered.length && !marks.length) return null;
  const title = stakes.chancy || switches.length || marks.length ? 'What if' : 'Travelling';

  return (
    <>
      <span className="muted">{title}</span>
      <div className="what-ifs" role="group" aria-label={title}>
        {switches.map((key) => (
          <span key={key} data-supposed={key in whatIf || undefined}>
            <Chip on={shown[key]} onChange={(on) => suppose({ [key]: on })}>
              {capitalised(key)}
            </Chip>
          </span>
        ))}
        {marks.length > 0 && (
          <span data-supposed={mark ? true : undefined}>
            <Choice
              aria-label="The characters"
              value={mark}
              options={[['', 'As they are'], ...marks]}
              onChange={(id) =>
                suppose({ everyone: id[0] === '+' ? id.slice(1) : '', noOne: id[0] === '-' ? id.slice(1) : '' })
              }
            />
          </span>
        )}
        {offered.map(([key, label, options]) => (
          <span key={key} data-supposed={key in whatIf || undefined}>
            <Choice
              aria-label={label}
              value={shown[key]}
              options={options || []}
              onChange={(id) => suppose({ [key]: id })}
            />
          </span>
        ))}
      </div>
    </>
  );
}
