import { expect, test } from "vitest";
import { checkLevers, loadListKernels, loadLiveLists } from "../src/index.js";

// The games that are built on these lists hold them against the definitions, with every lever.

function listsFor(options, creators, users) {
  const market = {
    creators,
    weights: new Float64Array(users).fill(1),
    levers: checkLevers(options, users),
    hasNegatives: false,
  };
  const { lists } = loadLiveLists(loadListKernels, market, {});
  const offer = (scores) => lists.offer.set(Array.from(lists.order, (user) => scores[user]));
  return { lists, offer };
}

test("each user's part of the pay is tracked, in the order of their list lengths", () => {
  const { lists, offer } = listsFor({ k: [2, 1, 2], beta: 1, incentive: "exposure" }, 2, 3);
  offer([1, 1, 0]);
  lists.place(0);
  offer([0, 0, 0]);
  // She loses the one place, and otherwise gets the logit share of a lead of −1 or 0.
  expect(lists.tryOffer(1, 2)).toBeCloseTo(1 / (1 + Math.E) + 0.5, 12);
  expect([...lists.order]).toEqual([1, 0, 2]);
  expect([...lists.userPay]).toEqual([0, expect.closeTo(2 / (1 + Math.E), 12), 1]);
});

test("with nobody present, users get blank items", () => {
  const { lists } = listsFor({ k: 3, beta: 0.5 }, 2, 4);
  expect(lists.evaluate(new Float64Array(2))).toBeCloseTo(4 * 0.5 * Math.log(3), 12);
});

test("lists whose values are all alike make no user special", () => {
  expect(checkLevers({ k: [2, 2], beta: [0.1, 0.1] }, 2)).toMatchObject({ k: 2, beta: 0.1, personal: undefined });
});
