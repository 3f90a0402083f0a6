import { randomFor, type Random } from '../base/random';
import type { Country } from './terrain-facts';
import { ENDINGS, FOLK, HOT_THINGS, MOODS, NOUNS, OLD_TONGUE, THINGS, type LoneSite } from './words';

const CLUMSY = /(.)\1\1|[^aeiouy\s’]{5}|(\w{3,}) ?\2/i;

const thingsOf = (country: Country, isHot: boolean) => (isHot && HOT_THINGS[country]) || THINGS[country];

/** Gives no name twice, so that any of them can be linked to. */
export class Namer {
  private readonly random: Random;
  private readonly given = new Set<string>();

  constructor(seed: number) {
    this.random = randomFor(seed, 'names');
  }

  /** Plain names run out on a large map, and then ever longer words of the old tongue take over. */
  private fresh(plain: () => string, old: (word: string) => string): string {
    for (let tries = this.random.share() < 0.15 ? 3 : 0; ; tries++) {
      const name = tries < 3 ? plain() : old(this.oldWord(Math.floor((tries - 3) / 3)));
      if (this.given.has(name) || CLUMSY.test(name)) continue;
      this.given.add(name);
      return name;
    }
  }

  private oldWord(middles: number): string {
    const { pick } = this.random;
    let word = pick(OLD_TONGUE.starts);
    for (let left = middles; left > 0; left--) word += pick(OLD_TONGUE.middles);
    return word + pick(OLD_TONGUE.ends);
  }

  settlement(country: Country, isHot: boolean, setting: keyof typeof ENDINGS): string {
    const { deal, share } = this.random;
    const things = thingsOf(setting === 'sea' || setting === 'mouth' ? 'water' : country, isHot);
    const ending = deal(ENDINGS[setting]);
    return this.fresh(
      () => deal(share() < 0.65 ? things : OLD_TONGUE.starts) + ending,
      (word) => (word.length < 8 && share() < 0.5 ? word + ending : word),
    );
  }

  site(site: LoneSite, country: Country, isHot: boolean): string {
    const { deal, share } = this.random;
    const noun = deal(NOUNS[site]);
    const plain = () => {
      const form = share();
      if (form < 0.45) return `${deal(thingsOf(country, isHot))} ${noun}`;
      return form < 0.7 && noun !== 'Shrine' ? `The ${deal(MOODS)} ${noun}` : `${deal(FOLK)}’s ${noun}`;
    };
    return this.fresh(plain, (word) => `${word} ${noun}`);
  }

  /** What all the markers of one line are called, after "First", "Second" and so on. */
  leyLine(): string {
    const noun = this.random.deal(NOUNS['ley-marker']);
    return this.fresh(
      () => noun,
      (word) => `${word} ${noun}`,
    );
  }

  /** `forms` have a * where the name proper goes. */
  feature(forms: readonly string[], country: Country, isHot: boolean): string {
    const { deal, share } = this.random;
    const form = deal(forms);
    const plain = () => {
      const moody = form.startsWith('The') && share() < 0.4;
      return form.replace('*', form.endsWith('*') ? this.oldWord(0) : deal(moody ? MOODS : thingsOf(country, isHot)));
    };
    return this.fresh(plain, (word) => form.replace('*', word));
  }
}
