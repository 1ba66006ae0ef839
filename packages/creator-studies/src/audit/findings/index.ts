import type { Audit } from "../types.js";
import { auditCaveats } from "./caveats.js";
import { effectOfLength, missingGenre } from "./content.js";
import { effectOfLearning } from "./learning.js";
import { costOfCompetition, restlessness } from "./loss.js";
import { payAdvice, payComparisons } from "./pay.js";
import { sensitivity } from "./sensitivity.js";
import { creatorsWhoPay, usersWhoLose } from "./who.js";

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
    loss: [costOfCompetition(audit), ...unlessEmpty(restlessness)],
    advice: [payAdvice(audit)],
    users: unlessEmpty(usersWhoLose),
    creators: unlessEmpty(creatorsWhoPay),
    assumptions: sensitivity(audit),
    more: unlessEmpty(payComparisons, effectOfLearning, effectOfLength, missingGenre),
  };
}
