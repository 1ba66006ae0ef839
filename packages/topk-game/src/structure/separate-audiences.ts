import type { SeparateAudiences } from "@counterplay/finite-game";
import type { Rules } from "@counterplay/ranked-lists";
import { type UserOutcome, userOutcome } from "@counterplay/ranked-lists";
import type { DenseEngine } from "../engines/engine.js";

/** An option that a user scores at other than 0. */
interface Interest {
  readonly option: number;
  readonly score: number;
}

/** What comes of one user with some pair of scores, when so many take her option and so many the shared one. */
type Taste = (own: number, shared: number) => UserOutcome;

/** A taste that several audiences have is worked out once, up to this many outcomes in all. */
const MOST_REMEMBERED = 100_000;

/** Audiences are separate when, leaving one option aside, no user cares for two. */
export function separateAudiences(
  engine: DenseEngine,
  options: Int32Array,
  rules: Rules,
): SeparateAudiences | undefined {
  const interests = findInterests(engine, options);
  if (!interests) return undefined;
  const pairs = interests.filter(({ length }) => length === 2);
  const isInEveryPair = ({ option }: Interest): boolean =>
    pairs.every((pair) => pair.some((each) => each.option === option));
  const sharedOption = pairs.length === 0 ? null : pairs[0].find(isInEveryPair)?.option;
  if (sharedOption === undefined) return undefined;

  const tasteFor = tasteMaker(rules, engine.played.length);
  const audiences = Array.from(options, () => new Map<Taste, number>());
  interests.forEach((cares, user) => {
    // A user with no niche may join any audience, since its option scores 0 for her like the rest.
    const own = cares.find(({ option }) => option !== sharedOption) ?? { option: sharedOption === 0 ? 1 : 0, score: 0 };
    const sharedScore = cares.find(({ option }) => option === sharedOption)?.score ?? 0;
    const taste = tasteFor(own.score, sharedScore);
    audiences[own.option].set(taste, (audiences[own.option].get(taste) ?? 0) + engine.weights[user]);
  });

  return {
    sharedOption,
    outcome(option, own, shared) {
      const total = { welfare: 0, ownPay: 0, sharedPay: 0, otherPay: 0 };
      for (const [taste, weight] of audiences[option]) {
        const { satisfaction, pay } = taste(own, shared);
        total.welfare += weight * satisfaction;
        total.ownPay += weight * pay[0];
        total.sharedPay += weight * pay[1];
        total.otherPay += weight * pay[2];
      }
      return total;
    },
  };
}

function tasteMaker(rules: Rules, creators: number): (ownScore: number, sharedScore: number) => Taste {
  const tastes = new Map<string, Taste>();
  let room = MOST_REMEMBERED;
  return (ownScore, sharedScore) => {
    const key = `${ownScore} ${sharedScore}`;
    const known = tastes.get(key);
    if (known) return known;
    const outcomes = new Map<number, UserOutcome>();
    const taste: Taste = (own, shared) => {
      const counts = own * (creators + 1) + shared;
      const remembered = outcomes.get(counts);
      if (remembered) return remembered;
      const outcome = userOutcome(rules, [
        { score: ownScore, creators: own },
        { score: sharedScore, creators: shared },
        { score: 0, creators: creators - own - shared },
      ]);
      if (room-- > 0) outcomes.set(counts, outcome);
      return outcome;
    };
    tastes.set(key, taste);
    return taste;
  };
}

/** Each user's interests, or nothing as soon as someone has more than two. */
function findInterests(engine: DenseEngine, options: Int32Array): Interest[][] | undefined {
  const interests = Array.from(engine.weights, (): Interest[] => []);
  for (const [option, row] of options.entries()) {
    const scores = engine.scores(row);
    for (let user = 0; user < interests.length; user++) {
      if (scores[user] === 0 || engine.weights[user] === 0) continue;
      if (interests[user].push({ option, score: scores[user] }) > 2) return undefined;
    }
  }
  return interests;
}
