import { markerOf } from '../../../core/rules/weather/memory';
import { weatherKey } from '../../../core/rules/weather/state';
import { isFlower, type WeatherTable } from '../../../core/rules/weather/tables';
import { dateOf, type Season } from '../../../core/world/calendar';
import { useCampaign, useParty } from '../store';

/** Today's cell, if this is the present season's flower and the day has its weather. */
export function useMarker(climate: number, season: Season, table: WeatherTable): number | undefined {
  const campaign = useCampaign();
  const { day } = useParty();
  const sky = campaign.get('weather', weatherKey(climate, day));
  const isNow = dateOf(campaign.the('calendar'), day).month.season === season;
  return sky && isNow && isFlower(table) ? markerOf(table, sky) : undefined;
}
