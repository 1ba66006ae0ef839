import { checkNumber } from "@counterplay/checks";
import { type Content, type Markup, svg } from "./markup.js";
import { FONT_SIZE, fitText, textWidth } from "./text.js";

export interface ChartOptions {
  /** The chart's name for screen readers. It is not drawn: the page gives the caption. */
  readonly title: string;
  /** What the chart shows, for those who cannot see it. */
  readonly description?: string;
  /** Default 380, which a phone shows at about full size. The chart scales to the width that CSS gives it. */
  readonly width?: number;
  /** False leaves out the style rule that only a file of its own needs, and that a strict page would report. */
  readonly standAlone?: boolean;
  readonly xLabel?: string;
  readonly formatX?: (value: number) => string;
}

export const CHART_KEYS = ["title", "description", "width", "standAlone", "xLabel", "formatX"] as const;

export const LINE_HEIGHT = 18;
const SWATCH_WIDTH = 26;

// `svg:root` matches only in a stand-alone file. In a page, the chart takes the page's colour.
const STAND_ALONE = svg`<style>svg:root{color-scheme:light dark;color:CanvasText;background:Canvas}</style>`;

export function chartWidth({ width = 380 }: ChartOptions): number {
  return checkNumber("width", width, { min: 200 });
}

export function frame(content: Content, height: number, options: ChartOptions): string {
  const { title, description, standAlone = true } = options;
  const width = chartWidth(options);
  const size = svg`width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const font = svg`font-family="system-ui,sans-serif" font-size="${FONT_SIZE}" fill="currentColor"`;
  const names = svg`<title>${title}</title>${description && svg`<desc>${description}</desc>`}`;
  return svg`<svg xmlns="http://www.w3.org/2000/svg" role="img" ${size} ${font}>${names}${standAlone && STAND_ALONE}${content}</svg>`
    .text;
}

/** Names in lines across the top. A swatch is drawn 20 wide, from x = 0 and centred on y = 0. */
export function legend(
  names: readonly string[],
  swatch: (name: string) => Markup,
  width: number,
): { markup: Markup[]; height: number } {
  const room = width - SWATCH_WIDTH;
  let x = 0;
  let line = 0;
  const markup = names.filter(Boolean).map((name) => {
    const length = Math.min(textWidth(name), room);
    if (x + length > room) [x, line] = [0, line + 1];
    const label = svg`<text x="${SWATCH_WIDTH}" y="4">${fitText(name, room)}</text>`;
    const entry = svg`<g transform="translate(${x},${(line + 0.5) * LINE_HEIGHT})">${swatch(name)}${label}</g>`;
    x += Math.ceil(SWATCH_WIDTH + length) + 12;
    return entry;
  });
  return { markup, height: markup.length > 0 ? (line + 1) * LINE_HEIGHT + 4 : 0 };
}
