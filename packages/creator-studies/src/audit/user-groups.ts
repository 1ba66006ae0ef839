import { bestKnownItems, type Model, relevanceRule, sampleUsers } from "@counterplay/creator-markets";
import { type PredictedRelevance, predictedRelevance } from "@counterplay/datasets";
import { createRng } from "@counterplay/rng";
import { average, pairedInterval } from "@counterplay/statistics";
import { groups, intersection, range } from "d3-array";
import { tasteGroups } from "./taste-groups.js";
import type { AuditSettings, UserGroup } from "./types.js";

const FIFTHS = 5;

export interface GroupsInput {
  readonly model: Model;
  readonly settings: AuditSettings;
  /** Each user's segment, or −1. Without it, users are grouped by their tastes. */
  readonly segmentOf?: Int32Array;
  /** For each trial and setting: the best choice of items, and settled creators' equally likely choices. */
  readonly trials: readonly (readonly { readonly atOptimum: Int32Array; readonly made: readonly Int32Array[] }[])[];
}

export interface GroupOutcomes {
  /** Each segment's number, or the items that a group of tastes likes. */
  readonly labels: readonly (number | readonly number[])[];
  /** For each setting. The segments are in the order of their labels. */
  readonly bySetting: readonly { readonly fifths: UserGroup[]; readonly segments: UserGroup[] }[];
}

/** How each fifth and each segment of the users fares. Where trials sample the users, this is a sample of its own. */
export function scoreGroups({ model, settings, segmentOf, trials }: GroupsInput): GroupOutcomes {
  const rng = createRng(settings.seed).child("groups");
  const { embeddings, users } = sampleUsers(model, settings.sampledUsers, rng);
  const relevance = predictedRelevance(embeddings, relevanceRule(model.platform, settings));
  const serve = serving(
    relevance,
    trials.flat().flatMap(({ atOptimum, made }) => [atOptimum, ...made]),
  );
  const segments: [number | number[], number[]][] = segmentOf
    ? groups(users.keys(), (row) => segmentOf[users[row]]).filter(([segment]) => segment >= 0)
    : tasteGroups(embeddings, bestKnownItems(model.platform, settings.minRatings), rng);

  const pays = settings.incentives.length;
  const bySetting = settings.k.flatMap((_, length) => {
    const optima = trials.map((outcomes) => outcomes[length * pays].atOptimum);
    const fifths = users.length < FIFTHS ? [] : rankInFifths(users.length, optima, serve);
    const all = [...fifths, ...segments.map(([, members]) => members)];
    const byGroup = (items: Int32Array): number[] => {
      const { best } = serve(items);
      return all.map((members) => members.reduce((total, user) => total + best[user], 0) / members.length);
    };
    const possible = optima.map(byGroup);
    return range(pays).map((pay) => {
      const reached = trials.map((outcomes) => outcomes[length * pays + pay].made.map(byGroup));
      const scored = all.map((members, group) => ({
        share: members.length / users.length,
        ...compareGroup(
          reached.map((choices) => average(choices.map((means) => means[group]))),
          possible.map((means) => means[group]),
          group < fifths.length ? FIFTHS : segments.length,
        ),
      }));
      return { fifths: scored.slice(0, fifths.length), segments: scored.slice(fifths.length) };
    });
  });
  return { labels: segments.map(([label]) => label), bySetting };
}

function compareGroup(reached: number[], possible: number[], comparisons: number): Omit<UserGroup, "share"> {
  const [settled, atOptimum] = [average(reached), average(possible)];
  const shortfalls = possible.map((best, trial) => best - reached[trial]);
  const interval = shortfalls.length > 1 ? pairedInterval(shortfalls, comparisons) : null;
  return {
    settled,
    atOptimum,
    lost: atOptimum > 0 ? 1 - settled / atOptimum : 0,
    shortfall: interval && { low: interval.low, high: interval.high },
  };
}

/** Each user's best and total relevance among some items. */
type Served = { readonly best: Float32Array; readonly total: Float32Array };

/** Real creators mostly make the same items in every profile, and those are worked out once. */
function serving(relevance: PredictedRelevance, profiles: readonly Int32Array[]): (items: Int32Array) => Served {
  const common = intersection(...profiles);
  function add({ best, total }: Served, items: Iterable<number>): Served {
    for (const item of items) {
      const row = relevance.row(item);
      for (let user = 0; user < row.length; user++) {
        if (row[user] > best[user]) best[user] = row[user];
        total[user] += row[user];
      }
    }
    return { best, total };
  }
  const base = add({ best: new Float32Array(relevance.users), total: new Float32Array(relevance.users) }, common);
  return (items) => add(structuredClone(base), new Set(items.filter((item) => !common.has(item))));
}

/**
 * Ranks on all trials at once, so that a user whom one optimum happens to miss is not taken for hard to serve. Among
 * those who are served equally well, the ones who like fewer of its items come first.
 */
function rankInFifths(count: number, optima: readonly Int32Array[], serve: (items: Int32Array) => Served): number[][] {
  const [bests, totals] = [new Float64Array(count), new Float64Array(count)];
  for (const items of optima) {
    const { best, total } = serve(items);
    for (let user = 0; user < count; user++) {
      bests[user] += best[user];
      totals[user] += total[user];
    }
  }
  const users = range(count).sort((first, second) => bests[first] - bests[second] || totals[first] - totals[second]);
  const start = (fifth: number): number => Math.round((fifth * count) / FIFTHS);
  return range(FIFTHS).map((fifth) => users.slice(start(fifth), start(fifth + 1)));
}
