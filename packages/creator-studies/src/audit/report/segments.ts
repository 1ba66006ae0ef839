import { formatPercent, type TextTable } from "@counterplay/charts";
import { sort } from "d3-array";
import { mainResult } from "../findings/loss.js";
import { relevanceWords, settingName } from "../format.js";
import type { Audit } from "../types.js";

const SEGMENTS_SHOWN = 30;

/** The largest segments or groups of tastes as text, from the one that loses most. */
export function segmentRows(audit: Audit): TextTable & { readonly caption: string } {
  const result = mainResult(audit);
  const { measure, format } = relevanceWords(audit.settings);
  const largest = sort(result.settled.segments, ({ share }) => -share).slice(0, SEGMENTS_SHOWN);
  const rows = sort(largest, ({ lost }) => -lost).map(({ name, share, settled, atOptimum, lost }) => [
    name,
    formatPercent(share),
    format(settled),
    format(atOptimum),
    formatPercent(lost),
  ]);
  const [kinds, first] = audit.data.segments ? ["Segments", "segment"] : ["Groups of tastes", "who like"];
  const cut = largest.length < result.settled.segments.length ? ` (the ${SEGMENTS_SHOWN} largest)` : "";
  const header = [first, "users", "settled", "at the optimum", "lost"];
  return { caption: `${kinds}${cut}: ${measure} at ${settingName(result)}`, header, rows };
}
