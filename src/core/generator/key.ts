import { SEA } from './coasts';
import { TERRAIN_FACTS, type Country } from './terrain-facts';
import type { Land } from './land';
import type { Namer } from './names';
import type { Settlement } from './settlements';
import { NOWHERE } from './raster';
import { TROPICAL, WARM } from './terrain';
import type { Wilds } from './wilds';
import type { LoneSite } from './words';

const [BESIDE, KEYED] = [1, 2];

/** The map's key: every named place, one to a hex. */
export class Key {
  readonly places: Land['places'] = [];
  private readonly taken: Uint8Array;

  constructor(
    private readonly wilds: Wilds,
    readonly namer: Namer,
    settlements: Settlement[],
  ) {
    this.taken = new Uint8Array(wilds.raster.size);
    for (const { at, site } of settlements)
      this.write(at, site, namer.settlement(this.countryAt(at), this.isHot(at), this.settingOf(at)));
  }

  private settingOf(at: number) {
    const { raster, waters, rivers } = this.wilds;
    if (raster.beside(at, (near) => waters[near] === SEA)) return rivers.greatest[at] ? 'mouth' : 'sea';
    if (raster.beside(at, (near) => waters[near])) return 'lake';
    return rivers.greatest[at] ? 'river' : this.countryAt(at);
  }

  countryAt(at: number): Country {
    return TERRAIN_FACTS[this.wilds.terrain[at]!]!.country;
  }

  isHot(at: number): boolean {
    const cold = this.wilds.climate.cold[at]!;
    // Between the two, only dry country looks hot.
    return cold < TROPICAL || (cold < WARM && this.wilds.climate.wet[at]! < 0.5);
  }

  has(at: number): boolean {
    return this.taken[at] === KEYED;
  }

  /** Dry, and with no place in it or beside it, so that names have room. */
  hasRoom(at: number): boolean {
    return !this.taken[at] && !this.wilds.waters[at];
  }

  write(at: number, site: string, name: string): void {
    const { raster } = this.wilds;
    this.places.push({ hex: raster.hex(at), name, sites: [site] });
    raster.within(at, 1, (near) => (this.taken[near] ||= BESIDE));
    // Names are wider than they are tall.
    for (const aside of [-3.2, 3.2]) {
      const near = raster.under(raster.x[at]! + aside, raster.y[at]!);
      if (near !== NOWHERE) this.taken[near] ||= BESIDE;
    }
    this.taken[at] = KEYED;
  }

  add(at: number, site: LoneSite): void {
    this.write(at, site, this.namer.site(site, this.countryAt(at), this.isHot(at)));
  }
}
