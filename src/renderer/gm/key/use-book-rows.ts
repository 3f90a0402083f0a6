import { useEffect, useState } from 'react';
import type { Campaign } from '../../../core/store/campaign';
import { bookRows, type Query, type Row } from '../../../core/world/key/book';
import { current } from '../store';

export interface Found {
  rows: Row[];
  /** What they answer, which lags behind typing in a long key. Null at first. */
  query: Query | null;
}

/** The book's rows. While `held`, they stay as they are, so that an entry never moves or goes while it is being written. */
export function useBookRows(campaign: Campaign, query: Query, held: boolean): Found {
  const [found, setFound] = useState<Found>({ rows: [], query: null });
  // Most commands, and all of travel, leave these as they were.
  const [places, pages, grid, legend] = (['place', 'page', 'grid', 'legend'] as const).map((kind) =>
    campaign.recordsOf(kind),
  );
  const readsLand = query.search !== '' || query.by === 'terrain' || query.by === 'region';
  const [terrain, regions] = (['terrain', 'region'] as const).map((layer) => readsLand && campaign.layers.get(layer));
  useEffect(() => {
    if (held) return;
    const work = bookRows(current().campaign, query);
    let timer = window.setTimeout(function goOn() {
      const { done, value } = work.next();
      if (done) setFound({ rows: value, query });
      else timer = window.setTimeout(goOn);
    });
    return () => clearTimeout(timer);
  }, [places, pages, grid, legend, terrain, regions, query, held]);
  return found;
}
