import { useLayoutEffect, type CSSProperties, type ReactNode } from 'react';
import { same } from '../../core/base/same';
import { centreOf } from '../../core/hex/geometry';
import type { MapView } from '../../core/store/view';
import { canvasOf } from './canvas';
import { ROW_HEIGHT, layOutMarks, type MarkSet, type PlacedLabel } from './mark-layout';
import { Lines, Overhead, Token, Track, Vessel } from './marks';
import { usePrinted, useTokenPoints } from './printed';
import { useCamera } from './viewport';

let measuring: CanvasRenderingContext2D | undefined;

/** As `.map-label` is set. Every digit is taken to be as wide as a nought, so that like badges are of one size. */
function widthOf(text: string): number {
  measuring ??= Object.assign(canvasOf(1, 1), { font: '650 10.5px "Inter Variable", sans-serif' });
  return measuring.measureText(text.replace(/\d/g, '0')).width;
}

function LabelView({ mark: { look, rows, strength }, shape: { x, y, width, height } }: PlacedLabel) {
  const topOf = (row: number) => (row - rows.length / 2) * ROW_HEIGHT;
  const box = { x: -width / 2, y: -height / 2, width, height, rx: look === 'badge' ? 4 : height / 2 };
  return (
    <g
      className={`map-label ${look}`}
      transform={`translate(${x.toFixed(1)} ${y.toFixed(1)})`}
      style={{ '--strength': strength } as CSSProperties}
    >
      {look !== 'caption' && <rect className="plate" {...box} />}
      {rows.map(
        ({ tint }, row) =>
          tint !== undefined && (
            <rect key={row} data-risk={tint} {...box} y={topOf(row) - 0.5} height={ROW_HEIGHT + 1} rx={3} />
          ),
      )}
      {look === 'badge' && <rect className="rim" {...box} />}
      {rows.map(({ text }, row) => (
        <text key={row} y={topOf(row) + 10.3}>
          {text}
        </text>
      ))}
    </g>
  );
}

const labelViews = (labels: PlacedLabel[]) => labels.map((label) => <LabelView key={label.mark.id} {...label} />);

interface Props {
  map: MapView;
  /** Earlier sets have the first choice of room, and are drawn over later ones. */
  sets: MarkSet[];
  /** Drawn under the sets. */
  children?: ReactNode;
}

/** Tracks, tokens and labels, kept off each other and off the map's names and sites. */
export function PlayMarks({ map, sets, children }: Props) {
  const { tokens, vessels, captions, labels, overhead } = layOutMarks(map, useCamera(), usePrinted(), sets, widthOf);
  const points = tokens.map(({ mark }) => centreOf(map.grid, mark.hex));
  useLayoutEffect(() => {
    if (!same(points, useTokenPoints.getState().points)) useTokenPoints.setState({ points });
  });
  const leaders = [...captions, ...labels.flat()].flatMap(({ shape, tiedTo }) => (tiedTo ? [[tiedTo, shape]] : []));
  return (
    <Overhead value={overhead}>
      {children}
      {sets
        .toReversed()
        .flatMap(({ tracks = [] }) => tracks)
        .map((track) => (
          <Track key={track.className} grid={map.grid} {...track} />
        ))}
      <Lines className="leaders" lines={leaders} />
      {vessels.map((vessel, index) => (
        <Vessel key={index} grid={map.grid} {...vessel} />
      ))}
      {tokens.map(({ mark, shape }, index) => (
        <Token key={index} shape={shape} {...mark} />
      ))}
      {labelViews(captions)}
      {sets.map(
        ({ name }, index) =>
          name && (
            <g key={index} role="img" aria-label={name}>
              {labelViews(labels[index]!)}
            </g>
          ),
      )}
    </Overhead>
  );
}
