// Choice under Gaussian noise, by the trapezoid rule over the winning utility x, in standard deviations from the best
// score. With F the product of every item's Φ(x − z), an item wins at x with density F·φ(x − z) / Φ(x − z).
import { float, int, laneSum, setFloat } from "../arrays";
import { expInPlace } from "../math";
import { TILE } from "../shared";
import { beta, listEngagement, listPay, satisfactions, sharpness, totalPulls } from "./rules";
import { listPlaces, listScores, ranks } from "./tile";

/** See src/choice/normal-table.ts: for each phase and each of five Taylor terms, a line of f64 along the grid. */
declare const normalTable: usize;
/** f64 for each node: its x, and F there. And a line of φ / Φ for each entry. */
declare const nodes: usize;
declare const joint: usize;
declare const hazards: usize;

const PHASES = 16;
/** An item this many standard deviations behind is chosen less than once in 1e12 times. */
const HOPELESS: f64 = 10;

let nodeBytes: usize = 0;
let lineBytes: usize = 0;
let spacing: f64 = 0;

export function setGrid(nodeCount: i32, lineLength: i32, step: f64): void {
  nodeBytes = (<usize>nodeCount) << 3;
  lineBytes = (<usize>lineLength) << 3;
  spacing = step;
}

export function chooseGaussian(count: i32): void {
  for (let user = 0; user < count; user++) {
    const best = float(listScores, user);
    for (let at: usize = 0; at < nodeBytes; at += 16) v128.store(joint + at, f64x2.splat(0));
    for (let rank = 0; rank < ranks; rank++) {
      const entry = rank * TILE + user;
      const behind = (best - float(listScores, entry)) * sharpness;
      const copies = behind < HOPELESS ? int(listPlaces, entry) : 0;
      setFloat(listPay, entry, copies);
      setFloat(listEngagement, entry, 0);
      if (copies > 0) addItems(behind, copies, hazards + <usize>rank * nodeBytes);
    }
    expInPlace(joint, joint + nodeBytes);
    integrate(user, best);
  }
}

/** Adds log Φ to `joint`, and writes its slope. Every node is the same distance from its nearest table entry. */
function addItems(behind: f64, copies: f64, hazard: usize): void {
  const fine = <i32>((behind / spacing) * PHASES + 0.5);
  const rest = f64x2.splat(behind - (fine * spacing) / PHASES);
  const times = f64x2.splat(copies);
  const line = lineBytes;
  const end = joint + nodeBytes;
  let terms = normalTable + <usize>(fine % PHASES) * 5 * line + ((<usize>(fine / PHASES)) << 3);
  let sum = joint;
  do {
    // Horner's rule for the polynomial, and alongside it for its derivative.
    let slope = v128.load(terms + 4 * line);
    let value = f64x2.add(f64x2.mul(slope, rest), v128.load(terms + 3 * line));
    slope = f64x2.add(f64x2.mul(slope, rest), value);
    value = f64x2.add(f64x2.mul(value, rest), v128.load(terms + 2 * line));
    slope = f64x2.add(f64x2.mul(slope, rest), value);
    value = f64x2.add(f64x2.mul(value, rest), v128.load(terms + line));
    v128.store(hazard, f64x2.add(f64x2.mul(slope, rest), value));
    value = f64x2.add(f64x2.mul(value, rest), v128.load(terms));
    v128.store(sum, f64x2.add(v128.load(sum), f64x2.mul(times, value)));
    terms += 16;
    hazard += 16;
    sum += 16;
  } while (sum < end);
}

function integrate(user: i32, best: f64): void {
  const end = ranks * TILE;
  let total: f64 = 0;
  for (let entry = user, hazard = hazards; entry < end; entry += TILE, hazard += nodeBytes) {
    const copies = float(listPay, entry);
    if (copies === 0) continue;
    let mass = f64x2.splat(0);
    let moment = mass;
    let at: usize = 0;
    do {
      const density = f64x2.mul(v128.load(joint + at), v128.load(hazard + at));
      mass = f64x2.add(mass, density);
      moment = f64x2.add(moment, f64x2.mul(density, v128.load(nodes + at)));
      at += 16;
    } while (at < nodeBytes);
    setFloat(listPay, entry, copies * laneSum(mass));
    setFloat(listEngagement, entry, copies * (best * laneSum(mass) + beta * laneSum(moment)));
    total += copies * laneSum(mass);
  }
  let satisfaction: f64 = 0;
  for (let entry = user; entry < end; entry += TILE) {
    setFloat(listEngagement, entry, float(listEngagement, entry) / total);
    satisfaction += float(listEngagement, entry);
  }
  setFloat(totalPulls, user, total);
  setFloat(satisfactions, user, satisfaction);
}
