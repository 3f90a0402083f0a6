// All that the players' atlas holds: what their window shows, and their recap. It is written from this alone.
import { partyIds } from '../engine/party';
import type { JournalSource } from '../journal/source';
import { playerMap } from '../players/player-map';
import { mapOfParty, playerView, type PlayerView } from '../players/player-view';
import type { Campaign } from '../store/campaign';
import { recapOf, type Chapter } from './recap';

export interface Atlas extends Pick<PlayerView, 'campaign' | 'party' | 'style' | 'at' | 'moment'> {
  map: Campaign;
  /** Which of the campaign's maps it is, since a chapter may have crossed others. */
  mapId: string;
  chapters: Chapter[];
  /** The game's. */
  credit: string;
  /** Those that its chapters name. */
  pictures: Map<string, string>;
}

export function atlasOf(source: JournalSource, partyId = partyIds(source.campaign)[0]!): Atlas {
  const whole = mapOfParty(source.campaign, partyId);
  const map = playerMap(whole, partyId);
  const { campaign, party, style, at, moment } = playerView(source.campaign, partyId, map);
  const { chapters, pictures, credit } = recapOf(source, { audience: 'players', party: partyId });
  return { campaign, party, style, at, moment, map, mapId: whole.map, chapters, pictures, credit };
}
