import { formatCount, formatInterval, formatPercent, formatSpan, plural, type TextTable } from "@counterplay/charts";
import { formatSmallShare, NEGLIGIBLE, payName } from "@counterplay/creator-studies/parts";
import type { Design, Effects, FrontierPoint, Gain, Reweighting } from "./types.js";

/** What a design concludes, by subject. Each is a few sentences, and may be none. */
export type Conclusions = Record<"advice" | "users" | "creators" | "checks" | "rival", string[]>;

export function designFindings(design: Design): string[] {
  return Object.values(conclusions(design)).flat();
}

export function conclusions(design: Design): Conclusions {
  const { effects, settings } = design;
  const learners = `If they learn by trial and error (${settings.learner} for ${plural(settings.rounds, "round")})`;
  return {
    advice: [advice(design), ...furtherGain(design)],
    users: effects ? [`The fifth of users who are served worst today ${change(effects.worstFifth)}.`] : [],
    creators: effects ? [whoLoses(effects, design)] : [],
    checks: effects
      ? [
          check("If creators can only choose among items that exist", effects.withCatalogues),
          check(learners, effects.withLearning),
        ]
      : [],
    rival: [rival(design)],
  };
}

function withInterval(gain: Gain): string {
  const span = formatSpan(gain);
  return `${formatPercent(gain.mean)}${span.includes(" to ") ? ` (${span})` : ""}`;
}

function change(gain: Gain): string {
  if (gain.low > 0) return `gain ${withInterval(gain)}`;
  if (gain.high < 0) return `lose ${withInterval({ mean: -gain.mean, low: -gain.high, high: -gain.low })}`;
  return `see no clear change (${formatSpan(gain)})`;
}

function advice({ recommended, frontier, settings }: Design): string {
  const today = payName(settings.current);
  if (recommended) {
    return (
      `Change to ${payName(recommended.name)}. Once creators have settled, users gain ` +
      `${withInterval(recommended.gain)}, and ${formatPercent(recommended.payMoved)} of the budget changes hands on the day of the switch.`
    );
  }
  const allowed = frontier.filter(({ payMoved }) => payMoved <= settings.maxMoved);
  const reason = allowed.some(({ gain }) => gain.high >= NEGLIGIBLE)
    ? "none gave a gain that stood out from chance. More trials or users could still show one"
    : `none was found that gives users clearly more, by even ${formatPercent(NEGLIGIBLE)}`;
  return `Keep ${today}. Of the changes that move at most ${formatSmallShare(settings.maxMoved)} of the budget, ${reason}.`;
}

/** What a higher limit would allow, if that is clearly more. */
function furtherGain({ recommended, frontier, settings }: Design): string[] {
  const now = recommended?.gain.mean ?? 0;
  const more = frontier.findLast(
    ({ gain, payMoved }) => payMoved > settings.maxMoved && gain.low > now && gain.mean >= now + NEGLIGIBLE,
  );
  return more
    ? [`With ${formatPercent(more.payMoved)} moved, ${payName(more.name)} would give ${formatPercent(more.gain.mean)}.`]
    : [];
}

function whoLoses({ largestLoss, creators }: Effects, { data }: Design): string {
  const [{ name, today, settled }] = creators;
  const named = data.creators
    ? ` Over all trials, ${name} loses most: from ${formatPercent(today)} of the budget to ${formatPercent(settled)}.`
    : "";
  return (
    `The creator who is hit hardest loses ${formatPercent(largestLoss.onTheDay)} of her income on the day of the switch. ` +
    `Once all have settled, the largest loss is ${formatPercent(largestLoss.settled)}.${named}`
  );
}

function check(condition: string, gain: Gain): string {
  const verdict =
    gain.low > 0 ? "the advice holds" : gain.high < 0 ? "the advice does not hold" : "the advice is not shown to hold";
  return `${condition}, ${verdict}: users ${change(gain)}.`;
}

function rival({ recommended, reweighting: { withinLimit, best } }: Design): string {
  const result = ({ gain, payMoved }: Reweighting): string =>
    `users ${change(gain)}, with ${formatPercent(payMoved)} moved`;
  const name = "Under the published rival, adaptive re-weighting of users,";
  if (!withinLimit) return `${name} every tuning moves too much. At its best, ${result(best)}.`;
  const isSame = withinLimit.alpha === best.alpha && withinLimit.clip === best.clip;
  const isAsGood = withinLimit.gain.low > 0 && withinLimit.gain.mean >= (recommended?.gain.low ?? NEGLIGIBLE);
  const verdict = isAsGood
    ? " That is as good as any mix here, or better, if you can keep a weight for each user up to date."
    : "";
  return `${name} ${result(withinLimit)}, at its best tuning.${verdict}${isSame ? "" : ` With no limit, ${result(best)}.`}`;
}

/** The frontier and the rival as text, for a terminal or a page. */
export function designRows({ frontier, recommended, reweighting: { withinLimit, best } }: Design): TextTable {
  const row = (name: string, { gain, payMoved }: Pick<FrontierPoint, "gain" | "payMoved">, mark = ""): string[] => [
    name,
    formatPercent(payMoved),
    formatPercent(gain.mean),
    formatInterval(gain, formatPercent, " to "),
    mark,
  ];
  const rivals = withinLimit && withinLimit.payMoved !== best.payMoved ? [withinLimit, best] : [best];
  return {
    header: ["policy", "moved", "gain", "95% interval", ""],
    rows: [
      ...frontier.map((point, index) =>
        row(shortMix(point), point, point === recommended ? "advised" : index === 0 ? "today" : ""),
      ),
      ...rivals.map((one) => row(`re-weighting, α = ${one.alpha}, up to ×${one.clip}`, one, "rival")),
    ],
  };
}

function shortMix({ mix, bonus }: FrontierPoint): string {
  const shares = Object.entries(mix).map(([name, share]) => `${name} ${formatSmallShare(share)}`);
  return [...shares, ...(bonus ? [`worst ${formatSmallShare(bonus.users)} of users ×${bonus.factor}`] : [])].join(
    " + ",
  );
}

/** What was studied, as labelled lines. */
export function designFacts({ data, settings, users, tried }: Design): Record<string, string> {
  const { contentCreators, k, beta, trials, seed } = settings;
  return {
    data: `${data.name}: ${plural(data.users, "user")}, ${plural(data.items, "item")}`,
    creators: `${formatCount(contentCreators)}${data.creators ? " of the platform's own" : ""}, who can make anything; K = ${k}, beta ${beta}`,
    search: `${formatCount(tried)} ${tried === 1 ? "policy" : "policies"}, tried on ${plural(users.seen, "user")}`,
    gains: `measured on ${formatCount(users.heldOut)} other users, in ${formatCount(trials)} other trials; seed ${seed}`,
  };
}
