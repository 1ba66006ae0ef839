import type { Audit } from "../types.js";
import { auditCaveats } from "./caveats.js";
import { effectOfLength, missingGenre } from "./content.js";
import { creatorsWhoPay } from "./incomes.js";
import { effectOfLearning } from "./learning.js";
import { costOfCompetition, lossToday, restlessness } from "./loss.js";
import { lossWithNewContent, payWithNewContent } from "./new-content.js";
import { payAdvice, payComparisons } from "./pay.js";
import { sensitivity } from "./sensitivity.js";
import { groupWhoLoses, usersWhoLose, whoCouldHelp } from "./who.js";

/** What an audit concludes, by subject. Each is a few sentences, and may be none. */
export type Conclusions = Record<"loss" | "advice" | "users" | "creators" | "assumptions" | "more", string[]>;

/** What the audit shows, in a few plain sentences. A difference is claimed only if it stands out from the noise. */
export function auditFindings(audit: Audit): string[] {
  return [...auditCaveats(audit), ...Object.values(conclusions(audit)).flat()];
}

export function conclusions(audit: Audit): Conclusions {
  const isEmpty = audit.obstacle === "nothing-relevant";
  const unlessEmpty = (...findings: ((audit: Audit) => string[])[]): string[] =>
    isEmpty ? [] : findings.flatMap((finding) => finding(audit));
  return {
    loss: [costOfCompetition(audit), ...unlessEmpty(lossToday, restlessness, lossWithNewContent)],
    advice: [payAdvice(audit), ...unlessEmpty(payWithNewContent)],
    users: unlessEmpty(usersWhoLose, groupWhoLoses),
    creators: unlessEmpty(creatorsWhoPay),
    assumptions: sensitivity(audit),
    more: unlessEmpty(whoCouldHelp, payComparisons, effectOfLearning, effectOfLength, missingGenre),
  };
}
