import { checkKeys } from "@counterplay/checks";
import { CHART_KEYS, type ChartOptions, chartWidth, frame, LINE_HEIGHT } from "./frame.js";
import { type Markup, svg } from "./markup.js";
import { styleSeries } from "./series.js";
import { FONT_SIZE, fitText, textWidth } from "./text.js";

export interface HeatMapOptions extends ChartOptions {
  readonly rowNames: readonly string[];
  readonly columnNames: readonly string[];
  readonly yLabel?: string;
  readonly formatValue?: (value: number) => string;
  /** The value of the deepest shade, so that maps can share a scale. The default is the largest value. */
  readonly max?: number;
}

const TALLEST_CELL = 52;
const GAP = 6;
const SMALLEST_FONT = 8;
/** Text in the page's own colour stays legible on this much of the hue, in light and in dark. */
const DEEPEST = 0.8;
const FAINTEST = 0.1;

/** A grid of `values[row][column]`, shaded from zero. A cell shows its value if there is room, and always on hover. */
export function heatMap(values: readonly (readonly number[])[], options: HeatMapOptions): string {
  checkKeys("heatMap", options, [...CHART_KEYS, "rowNames", "columnNames", "yLabel", "formatValue", "max"]);
  const { rowNames, columnNames, xLabel, yLabel, formatValue = String } = options;
  const width = chartWidth(options);
  const max = options.max ?? values.flat().reduce((most, value) => Math.max(most, value || 0), 0);
  const nameRoom = Math.min(width / 4, Math.max(...rowNames.map(textWidth), 0));
  const left = Math.ceil((yLabel ? LINE_HEIGHT : 0) + nameRoom + GAP);
  const top = (xLabel ? 2 : 1) * LINE_HEIGHT + 2;
  const across = (width - left) / Math.max(columnNames.length, 1);
  const down = Math.min(TALLEST_CELL, Math.max(across, LINE_HEIGHT), width / Math.max(rowNames.length, 1));
  const height = Math.ceil(down * rowNames.length);
  const inset = Math.min(across, down) > FONT_SIZE ? 2 : 0;
  const x = (column: number): number => tenths(left + column * across);
  const y = (row: number): number => tenths(top + row * down);
  const { colour } = styleSeries([{}])();

  function cell(value: number, row: number, column: number): Markup | false {
    const isShaded = value > 0;
    // A fine grid leaves its empty cells to the backdrop, so that its size follows what it shows.
    if (!Number.isFinite(value) || (!isShaded && inset === 0)) return false;
    const text = formatValue(value);
    const depth = isShaded ? FAINTEST + (DEEPEST - FAINTEST) * Math.min(value / max, 1) : 0.05;
    const size = Math.floor(Math.min(FONT_SIZE, (FONT_SIZE * (across - inset)) / textWidth(text), down - inset));
    const box = svg`x="${x(column)}" y="${y(row)}" width="${tenths(across - inset)}" height="${tenths(down - inset)}"`;
    const shade = svg`fill="${isShaded ? colour : "currentColor"}" fill-opacity="${depth.toFixed(2)}"`;
    return svg`<g><title>${rowNames[row]}, ${columnNames[column]}: ${text}</title><rect ${box} rx="${inset}" ${shade}/>${
      size >= SMALLEST_FONT &&
      svg`<text x="${x(column + 0.5)}" y="${y(row + 0.5)}" dy="3" font-size="${size}">${text}</text>`
    }</g>`;
  }

  const columnStep = Math.ceil((2 * FONT_SIZE) / across);
  const rowStep = Math.ceil(FONT_SIZE / down);
  const columns = columnNames.map(
    (name, column) =>
      column % columnStep === 0 &&
      column + columnStep / 2 <= columnNames.length &&
      svg`<text x="${x(column + 0.5)}" y="${top - GAP}">${fitText(name, across * columnStep)}</text>`,
  );
  const rows = rowNames.map(
    (name, row) =>
      row % rowStep === 0 && svg`<text x="${left - GAP}" y="${y(row + 0.5)}" dy="3">${fitText(name, nameRoom)}</text>`,
  );
  const labels = [
    xLabel && svg`<text x="${(left + width) / 2}" y="${FONT_SIZE}">${fitText(xLabel, width - left)}</text>`,
    yLabel &&
      svg`<text transform="translate(${FONT_SIZE},${top + height / 2}) rotate(-90)">${fitText(yLabel, height)}</text>`,
  ];
  const backdrop =
    inset === 0 && svg`<rect x="${left}" y="${top}" width="${width - left}" height="${height}" fill-opacity="0.05"/>`;
  const cells = values.map((line, row) => line.map((value, column) => cell(value, row, column)));
  const content = svg`${backdrop}<g text-anchor="end">${rows}</g><g text-anchor="middle"><g font-weight="600">${labels}</g>${columns}${cells}</g>`;
  return frame(content, top + height + 2, options);
}

function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}
