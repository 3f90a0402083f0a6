import { markOf, type VesselMark } from '../campaign/vessel-marks';
import { partyById } from '../engine/party';
import { afterLooking, corrected } from '../engine/sightings';
import { onMap } from '../hex/grid';
import { knowledgeOf } from '../knowledge/chart';
import type { MapView } from '../store/view';

/** Those in the party's hex, and those that it last saw elsewhere, each where it believes that was. */
export function knownVessels(view: MapView, partyId: string): VesselMark[] {
  const party = partyById(view, partyId);
  const seen = party.map === view.map ? afterLooking(view, party, party.at, party.believed) : (party.sightings ?? []);
  return (party.lost ? seen : corrected(seen))
    .filter(
      ({ map, at, believed }) => map === view.map && onMap(view.grid, believed) && knowledgeOf(view, partyId, at).known,
    )
    .flatMap(({ believed, vessels }) => vessels.flatMap((vessel) => markOf(view.the('rules'), vessel, believed)));
}
