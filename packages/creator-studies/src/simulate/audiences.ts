import {
  type CreatorGameDescription,
  finiteGame,
  type GameDescription,
  relevanceRows,
} from "@counterplay/creator-markets";
import { groups, mean, range, sort, sum } from "d3-array";

const MOST_AUDIENCES = 12;
const APPEAL_BANDS = 10;

/** A game's actions, sorted into few enough groups to draw. */
export interface Audiences {
  /** `appeal` is the users' mean relevance for the group's items, or null in a table of payoffs. */
  readonly groups: readonly { readonly name: string; readonly appeal: number | null }[];
  /** For each creator and each of her actions, a position in `groups`. */
  readonly ofAction: readonly (readonly number[])[];
}

/** Groups items by their labels. Without labels a few items stand alone, and many are grouped by their appeal. */
export function audiencesOf(description: GameDescription, labels?: readonly string[]): Audiences {
  const game = finiteGame(description);
  if ("payoffs" in game) {
    const names = game.actionCounts.map((count, player) =>
      range(count).map((action) => game.actionNames?.[player][action] || `action ${action}`),
    );
    const { kept, place } = keepFew(names.flat());
    return { groups: kept.map((name) => ({ name, appeal: null })), ofAction: names.map((own) => own.map(place)) };
  }
  const appeals = appealsOf(game);
  const names = labels ?? (appeals.length > MOST_AUDIENCES ? bands(appeals) : appeals.map((_, item) => `item ${item}`));
  const { kept, place } = keepFew(names);
  const ofItem = names.map(place);
  const found = kept.map((name, at) => ({ name, appeal: mean(appeals.filter((_, item) => ofItem[item] === at)) ?? 0 }));
  const ordered = appeals.length > MOST_AUDIENCES ? sort(found, ({ appeal }) => -appeal) : found;
  const positions = ofItem.map((at) => ordered.indexOf(found[at]));
  const { creators } = game;
  const ofAction =
    typeof creators === "number"
      ? range(creators).map(() => positions)
      : creators.map((items) => items.map((item) => positions[item]));
  if (game.leaveBelow === undefined) return { groups: ordered, ofAction };
  return {
    groups: [...ordered, { name: "has left", appeal: 0 }],
    ofAction: ofAction.map((own) => [...own, ordered.length]),
  };
}

function appealsOf(game: CreatorGameDescription): number[] {
  const weight = (user: number): number => game.userWeights?.[user] ?? 1;
  const rows = relevanceRows(game);
  const totalWeight = sum(rows[0], (_, user) => weight(user)) || 1;
  return rows.map((row) => sum(row, (relevance, user) => relevance * weight(user)) / totalWeight);
}

function bands(appeals: readonly number[]): string[] {
  const ranked = sort(appeals, (appeal) => -appeal);
  const bandOf = new Map(ranked.map((appeal, rank) => [appeal, Math.floor((rank * APPEAL_BANDS) / ranked.length)]));
  return appeals.map((appeal) => `appeal decile ${APPEAL_BANDS - (bandOf.get(appeal) as number)}`);
}

/** The commonest names stay, and the others share the last place. */
function keepFew(names: readonly string[]): { kept: string[]; place: (name: string) => number } {
  const all = groups(names, (name) => name);
  const commonest = (): string[] => sort(all, ([, uses]) => -uses.length).map(([name]) => name);
  const kept =
    all.length > MOST_AUDIENCES ? [...commonest().slice(0, MOST_AUDIENCES - 1), "the rest"] : all.map(([name]) => name);
  return { kept, place: (name) => (kept.includes(name) ? kept.indexOf(name) : kept.length - 1) };
}
