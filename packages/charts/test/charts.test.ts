import fc from "fast-check";
import { expect, test } from "vitest";
import { barChart, heatMap, intervalChart, lineChart } from "../src/index.js";

const title = "Test";
const paths = (chart, attribute) =>
  [...chart.matchAll(/<path d="([^"]*)"([^>]*)>/g)]
    .filter((path) => path[2].includes(attribute))
    .map((path) => path[1]);
const numbers = (path) => path.match(/-?[\d.]+/g).map(Number);

test("a line is drawn in order of x, to scale, and meets a reference of its own value", () => {
  const rows = [4, 0, 1].map((x) => ({ x, y: 2 * x }));
  const chart = lineChart(rows, { title, height: 160, references: [{ y: 8, label: "best" }] });
  const [x0, y0, x1, y1, x4, y4] = numbers(paths(chart, "stroke-dasharray")[0]);
  expect([y0 - y1, y0 - y4]).toEqual([40, 160]);
  expect((x1 - x0) / (x4 - x0)).toBeCloseTo(0.25, 2);
  expect(paths(chart, 'stroke-opacity=".75"')).toEqual([`M${x0},${y4}H${x4}`]);
});

test("a missing value breaks the line, and a point left alone becomes a dot", () => {
  const chart = lineChart(
    [1, 2, null, 3].map((y, x) => ({ x, y })),
    { title },
  );
  expect(paths(chart, "stroke-dasharray")[0].match(/M/g)).toHaveLength(2);
  expect(paths(chart, "transform")).toHaveLength(1);
});

test("series differ in dashes as well as colour, and each has its band", () => {
  const rows = ["a", "b", "c"].flatMap((series) => [0, 1].map((x) => ({ series, x, y: x, low: x - 1, high: x + 1 })));
  const chart = lineChart(rows, { title });
  expect(new Set(chart.match(/stroke-dasharray="[^"]*"/g)).size).toBe(3);
  expect(new Set(chart.match(/stroke="#[^"]*"/g)).size).toBe(3);
  expect(paths(chart, "fill-opacity")).toHaveLength(3);
});

test("bars start at zero and are in proportion", () => {
  const rows = [50, 100, -50].map((value) => ({ group: String(value), value }));
  const bars = paths(barChart(rows, { title }), "fill-opacity").map(numbers);
  const [half, whole, negative] = bars.map(([from, , to]) => to - from);
  expect(new Set(bars.map(([from]) => from)).size).toBe(1);
  expect(half / whole).toBeCloseTo(0.5, 1);
  expect(negative / whole).toBeCloseTo(-0.5, 1);
});

test("a long label is shortened and kept whole in a tooltip", () => {
  const group = "A very long name ".repeat(10);
  expect(intervalChart([{ group, value: 1 }], { title })).toContain(`…<title>${group}</title>`);
});

test("every label stays text", () => {
  const text = "<i>&";
  const options = { title: text, description: text, xLabel: text, formatX: () => text };
  const lines = { yLabel: text, references: [{ y: 1, label: text }], marker: { x: 1, label: text } };
  for (const chart of [
    lineChart([{ x: 0, y: 0, series: text }], { ...options, ...lines }),
    barChart([{ group: text, series: text, value: 1 }], options),
  ]) {
    expect(chart).not.toContain("<i>");
    expect(chart).toMatch(/^<svg [^>]*role="img"[^>]*><title>&lt;i&gt;&amp;<\/title><desc>/);
  }
});

test("empty, constant and missing data give finite coordinates", () => {
  const value = fc.oneof(fc.constantFrom(0, 1, null, Number.NaN, Infinity), fc.double({ min: -1e9, max: 1e9 }));
  const label = fc.constantFrom("a", "b");
  const row = fc.record({ x: fc.nat(3), y: value, value, low: value, high: value, group: label, series: label });
  fc.assert(
    fc.property(fc.array(row), (rows) => {
      for (const chart of [lineChart, barChart, intervalChart]) {
        expect(chart(rows, { title })).not.toMatch(/NaN|Infinity|undefined|null/);
      }
    }),
  );
});

test("a width with no room for a plot is refused", () => {
  expect(() => barChart([], { title, width: 20 })).toThrow("width must be a number of 200 or more, not 20.");
});

test("a chart for a strict page has no style rule", () => {
  const rows = [{ x: 1, y: 2 }];
  expect(lineChart(rows, { title: "Visitors" })).toContain("<style>");
  expect(lineChart(rows, { title: "Visitors", standAlone: false })).not.toContain("style");
});

test.each([
  [lineChart, { ylabel: "y" }, 'lineChart has no option "ylabel". Did you mean yLabel?'],
  [lineChart, { marker: { at: 1, label: "now" } }, 'The marker has no option "at"'],
  [lineChart, { references: [{ y: 1, labels: "best" }] }, "Did you mean label?"],
  [barChart, { includeY: [0] }, "Did you mean includeX?"],
  [intervalChart, { standalone: false }, "Did you mean standAlone?"],
  [heatMap, { rowNames: [], columnNames: [], maximum: 1 }, "Did you mean max?"],
])("a misspelt option is refused (%#)", (chart, options, message) => {
  expect(() => chart([], { title, ...options })).toThrow(message);
});

test("every chart takes the options that the README gives to all", () => {
  const options = { title, description: "d", width: 300, standAlone: false, xLabel: "x", formatX: String };
  for (const chart of [lineChart, barChart, intervalChart]) expect(chart([], options)).toContain("<svg");
  expect(heatMap([], { ...options, rowNames: [], columnNames: [] })).toContain("<svg");
});
