import type { Dice, RollType } from '../base/dice';
import { LOST_DIE, NAVIGATE_DIE, VEER_DIE } from '../rules/navigation/getting-lost';
import { WEATHER_DIE } from '../rules/weather/sky';

/** Wellons's "triple32" hash, in which each bit of the input flips each bit of the output half the time. */
function mixed(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 17), 0xed5ad4bb);
  bits = Math.imul(bits ^ (bits >>> 11), 0xac4c1b51);
  bits = Math.imul(bits ^ (bits >>> 15), 0x31848bab);
  return bits ^ (bits >>> 14);
}

const STREAMS = 3;

/**
 * A forecast's dice. The seed and a run's number fix every roll of that run. Weather, navigation and the rest each
 * have a stream, so that two routes meet the same skies in the same run and the gap between them is not mere luck.
 */
export class OwnDice implements Dice {
  private readonly seed: number;
  private readonly thrown = new Int32Array(STREAMS);
  private key = 0;

  constructor(seed: number) {
    this.seed = mixed(mixed(Math.floor(seed / 2 ** 32) + 1) ^ seed);
  }

  startRun(run: number): void {
    this.key = mixed(this.seed ^ mixed(run + 1));
    for (let stream = 0; stream < STREAMS; stream++) this.thrown[stream] = 0;
  }

  /** How many dice this run has thrown. */
  get count(): number {
    return this.thrown.reduce((sum, each) => sum + each, 0);
  }

  roll(type: RollType, _purpose: string, count = 1, sides = type.sides): number {
    const stream =
      type === WEATHER_DIE ? 0 : type === LOST_DIE || type === VEER_DIE || type.kind === NAVIGATE_DIE.kind ? 1 : 2;
    let total = count;
    for (let die = 0; die < count; die++) {
      const bits = mixed(this.key ^ mixed(++this.thrown[stream]! * STREAMS + stream));
      total += Math.floor(((bits >>> 0) / 2 ** 32) * sides) | 0;
    }
    return total;
  }
}
