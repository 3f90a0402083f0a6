import { createNoise2D } from 'simplex-noise';
import { SQRT3 } from '../hex/geometry';
import { randomFor } from '../base/random';
import type { Raster } from './raster';
import { mix } from './raster-queries';

/** Waves longer than this many hexes are worked out at posts and blended between them, which is far quicker. */
const LONG_WAVE = 16;
const POST_GAP = 6;

/**
 * A smooth random value for each hex, mostly between -1 and 1. Its waves halve from `longest` down to `shortest`
 * hexes, each `roughness` times as strong as the last.
 */
export function noiseOver(
  raster: Raster,
  seed: number,
  purpose: string,
  longest: number,
  shortest: number,
  roughness = 0.55,
): Float32Array {
  const random = randomFor(seed, purpose);
  const noise = createNoise2D(random.share);
  const waves = [];
  for (let length = longest, strength = 1; length >= Math.min(longest, shortest); length /= 2, strength *= roughness) {
    waves.push({ length, strength, pitch: 1 / (length * SQRT3), offset: random.between(0, 200) });
  }
  const total = Math.hypot(...waves.map(({ strength }) => strength));

  const postsAcross = Math.ceil(raster.width / POST_GAP) + 3;
  const posts = new Float32Array(postsAcross * (Math.ceil(raster.height / POST_GAP) + 3));
  const values = new Float32Array(raster.size);
  const { x, y, size } = raster;
  for (const { length, strength, pitch, offset } of waves) {
    const [weight, gap] = [strength / total, POST_GAP * pitch];
    if (length > LONG_WAVE) {
      for (let post = 0; post < posts.length; post++) {
        posts[post]! +=
          weight * noise((post % postsAcross) * gap + offset, Math.floor(post / postsAcross) * gap - offset);
      }
    } else {
      for (let at = 0; at < size; at++) values[at]! += weight * noise(x[at]! * pitch + offset, y[at]! * pitch - offset);
    }
  }
  for (let at = 0; at < size; at++) {
    const u = x[at]! / POST_GAP;
    const v = y[at]! / POST_GAP;
    const upper = (v | 0) * postsAcross + (u | 0);
    const lower = upper + postsAcross;
    const along = u - (u | 0);
    values[at]! += mix(
      mix(posts[upper]!, posts[upper + 1]!, along),
      mix(posts[lower]!, posts[lower + 1]!, along),
      v - (v | 0),
    );
  }
  return values;
}

/** The breadth in hexes of the greatest features: they grow with the map, but a little more slowly. */
export const sweepOf = ({ span }: Raster): number => 1.6 * span ** 0.83;
