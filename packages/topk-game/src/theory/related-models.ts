import { checkInteger, checkKeys, checkNumber, InputError } from "@counterplay/checks";
import { checkCreators, type ReadyGame } from "./ready-game.js";

const MOST_POINTS = 10_000;
/** Distances are rounded to this many parts, so that a user halfway between two points is level, as on paper. */
const PARTS = 1e12;

export interface LineOptions {
  readonly creators: number;
  /** Each user's place, from 0 to 1. */
  readonly users: readonly number[];
  /** How many evenly spaced places, from 0 to 1, a creator can take. */
  readonly points: number;
}

/** Facility location (Ben-Porat et al., 2019): each user goes to the nearest creator, who is paid 1 for her. */
export function facilityLocation(options: LineOptions): ReadyGame {
  checkKeys("facilityLocation", options, ["creators", "users", "points"]);
  const relevance = distances(options).map((row) => row.map((distance) => 1 - distance));
  return showingAll(options.creators, { relevance, beta: 0, incentive: "exposure" });
}

export interface LimitedAttractionOptions extends LineOptions {
  /** The widths on offer. An action's number is its width's position × `points` + its place. */
  readonly widths: readonly number[];
}

/** Limited attraction (Shen and Wang, 2016): the creators within half their width of a user share her evenly. */
export function limitedAttraction(options: LimitedAttractionOptions): ReadyGame {
  checkKeys("limitedAttraction", options, ["creators", "users", "points", "widths"]);
  const rows = distances(options);
  const relevance = options.widths.flatMap((width, index) => {
    const reach = rounded(checkNumber(`widths[${index}]`, width, { min: 0, max: 1 }) / 2);
    return rows.map((row) => row.map((distance) => Number(distance <= reach)));
  });
  return showingAll(options.creators, { relevance, beta: 0, incentive: "engagement" });
}

export interface ExposureGameOptions {
  readonly creators: number;
  /** Each user's embedding. */
  readonly users: readonly (readonly number[])[];
  /** What a creator can make: vectors, which are scaled to length 1, or a count spaced evenly round the circle. */
  readonly directions: number | readonly (readonly number[])[];
  /** τ */
  readonly temperature: number;
}

/** An exposure game (Hron et al., 2022): users are shared out by a softmax of inner products. */
export function exposureGame(options: ExposureGameOptions): ReadyGame {
  const { creators, users, directions, temperature } = checkKeys("exposureGame", options, [
    "creators",
    "users",
    "directions",
    "temperature",
  ]);
  const vectors = typeof directions === "number" ? circle(directions) : directions;
  const relevance = vectors.map((vector, index) => {
    const length = checkNumber(`The length of directions[${index}]`, Math.hypot(...vector), { above: 0 });
    return users.map((user, position) => {
      if (user.length !== vector.length) {
        throw new InputError(
          `users[${position}] has ${user.length} numbers, but directions[${index}] has ${vector.length}. Give both as many.`,
        );
      }
      return rounded(user.reduce((sum, value, axis) => sum + value * vector[axis], 0) / length);
    });
  });
  const beta = checkNumber("temperature", temperature, { min: 0 });
  return showingAll(creators, { relevance, beta, incentive: "exposure" });
}

/** None of appendix F's models has a recommender, so K = n. */
function showingAll(creators: number, game: Omit<ReadyGame, "creators" | "k">): ReadyGame {
  return { ...game, creators, k: checkCreators(creators, 1) };
}

function distances({ users, points }: LineOptions): number[][] {
  checkInteger("points", points, { min: 2, max: MOST_POINTS });
  const places = users.map((place, user) => checkNumber(`users[${user}]`, place, { min: 0, max: 1 }));
  return Array.from({ length: points }, (_, point) =>
    places.map((place) => rounded(Math.abs(point / (points - 1) - place))),
  );
}

function circle(count: number): number[][] {
  const length = checkInteger("directions", count, { min: 1, max: MOST_POINTS });
  const angles = Array.from({ length }, (_, step) => (2 * Math.PI * step) / length);
  return angles.map((angle) => [Math.cos(angle), Math.sin(angle)]);
}

function rounded(value: number): number {
  return Math.round(value * PARTS) / PARTS;
}
