import { formatCount, formatPercent, plural } from "@counterplay/charts";
import { type MarketTerms, openItems, ownCatalogues, type Platform } from "@counterplay/creator-markets";
import { sum } from "d3-array";
import type { Audit, AuditSource } from "./types.js";

export function describeData(source: AuditSource, platform: Platform, settings: MarketTerms): Audit["data"] {
  const { users, items, creators } = platform;
  const ratings = "ratings" in source ? source.ratings : undefined;
  const open = creators ? ownCatalogues(platform, settings).flat() : openItems(platform, settings.minRatings);
  return {
    name: "ratings" in source ? source.ratings.name : (source.name ?? "embeddings"),
    synthetic: ratings?.synthetic ?? false,
    users,
    items,
    knownItems: open.length,
    ratings: ratings?.values.length ?? null,
    creators: creators?.count ?? null,
    segments: ratings?.segments?.names.length ?? null,
    notes: [...(ratings?.notes ?? []), ...whatWasLeftOut(platform, settings)],
  };
}

function whatWasLeftOut({ users, counts, creators }: Platform, settings: MarketTerms): string[] {
  const orphans = counts?.filter((_, item) => creators?.of[item] === -1) ?? [];
  return [
    orphans.length > 0 &&
      `${plural(orphans.length, "item")}, with ${formatPercent(sum(orphans) / sum(counts ?? []))} of the feedback, ` +
        `${orphans.length === 1 ? "has" : "have"} no creator. Such items help to learn tastes, but nobody offers them.`,
    settings.creators < (creators?.count ?? 0) &&
      `Of the ${plural(creators?.count ?? 0, "creator")}, only the ${formatCount(settings.creators)} with the most feedback take part.`,
    settings.sampledUsers < users &&
      `Each trial plays on its own sample of ${formatCount(settings.sampledUsers)} of the ${formatCount(users)} users, ` +
        "so the confidence intervals cover that sampling.",
  ].filter((note) => note !== false);
}
