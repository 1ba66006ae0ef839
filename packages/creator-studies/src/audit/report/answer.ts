import { cards, formatInterval, formatPercent, type Markup } from "@counterplay/charts";
import type { Conclusions } from "../findings/index.js";
import { headlineLoss } from "../findings/loss.js";
import { payName } from "../format.js";
import type { Audit } from "../types.js";

/** The first screen: what is lost, what to do, and who gains and pays. */
export function answer(audit: Audit, { loss, advice, users, creators }: Conclusions): Markup {
  const lost = headlineLoss(audit);
  return cards([
    {
      heading: "What users lose",
      headline: lost ? formatInterval(lost, formatPercent) : "Nothing to measure",
      sentences: loss,
    },
    { heading: "What to do", headline: adviceInBrief(audit), sentences: advice },
    { heading: "Which users lose", sentences: users },
    { heading: "What creators earn", sentences: creators },
  ]);
}

function adviceInBrief({ advice, settings }: Audit): string {
  if (!advice) return "No change is advised";
  const pay = payName(advice.incentive);
  return advice.incentive === settings.incentives[0]
    ? `Keep ${pay}`
    : `Use ${pay}: +${formatPercent(advice.gain.mean)}`;
}
