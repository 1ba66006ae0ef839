import { formatList } from "@counterplay/charts";
import { parsePolicyName, policyFileText } from "@counterplay/creator-studies";
import { formatSmallShare, payName } from "@counterplay/creator-studies/parts";
import type { Design, DesignSettings } from "./types.js";

/** What one list that is shown to a user earns a creator, as a recommender can work it out. */
function earnings(name: string, { k, beta, noise }: DesignSettings): string {
  const worth =
    noise === "gumbel" && beta > 0
      ? `${beta} × ln(the sum of exp(relevance ÷ ${beta}) over its items)`
      : "the utility that she expects from it";
  const ways: Record<string, string> = {
    engagement: "the user's utility if she chooses the creator's item, and otherwise 0",
    exposure: "1 if the user chooses the creator's item, and otherwise 0",
    marginal: `the worth of the list, less its worth with the creator's item taken out and the best unshown item put in. A list's worth is ${worth}`,
    backward: `for the creator's rank and each one below it down to ${k}, the drop in relevance from that rank to the next, times what that rank's item adds to a list in which all higher ranks are relevant and all lower ones are not. A list's worth is ${worth}`,
    shapley:
      "with all creators' items ranked by relevance, shown or not: for the creator's rank r and each one below it, the drop in relevance from that rank to the next, divided by that rank's number",
  };
  return Object.hasOwn(ways, name) ? ways[name] : `what ${payName(name)} gives her`;
}

/** The recommended policy as steps that an engineer can follow. */
export function designFormula({ recommended, settings }: Design): string[] {
  if (!recommended) return [`Keep ${payName(settings.current)} as it is.`];
  const { mix, bonus } = recommended;
  const parts = Object.entries(mix);
  const shares = parts.map(([name, share]) => `${name} points pay out ${formatSmallShare(share)}`);
  return [
    ...parts.map(
      ([name]) => `For each list that is shown, give each creator ${name} points: ${earnings(name, settings)}.`,
    ),
    ...(bonus
      ? [
          `On the day of the switch, note the ${formatSmallShare(bonus.users)} of users whose lists are worth least. From then on, count all points from them ${bonus.factor} times.`,
        ]
      : []),
    ...(parts.length > 1
      ? [
          `On the day of the switch, set a price for each kind of point, such that ${formatList(shares)} of the budget.`,
          "After that, keep the ratio of the prices fixed, and scale them together so that the total is the budget.",
        ]
      : ["Share out the budget in proportion to the points."]),
  ];
}

/** The text of the policy file. With no recommendation, it keeps today's pay. */
export function designPolicyFile(design: Design): string {
  return policyFileText(parsePolicyName((design.recommended ?? design.frontier[0]).name), designFormula(design));
}
