// exp and log in place over arrays, two numbers at a time, to about 1e-13. WebAssembly has neither. Each takes the
// leading bits of its argument to a small table, which leaves a remainder so small that a short series is enough.

const STEPS = 256;

/** 2^(i / STEPS), less the bits that i itself will add to the mantissa. */
const powers = memory.data(STEPS * 8, 64);
/** 1 / (1 + i / STEPS), and the logarithm of 1 + i / STEPS. */
const logarithms = memory.data(STEPS * 16, 64);
for (let index = 0; index < STEPS; index++) {
  const fraction = <f64>index / STEPS;
  store<u64>(powers + index * 8, reinterpret<u64>(Math.exp(fraction * Math.LN2)) - ((<u64>index) << 44));
  store<f64>(logarithms + index * 16, 1 / (1 + fraction));
  store<f64>(logarithms + index * 16, Math.log1p(fraction), 8);
}

const scratch = memory.data(8, 8);

/** V8 rebuilds a vector constant at every use inside a loop, but keeps one that came from memory in a register. */
export function constant(value: f64): v128 {
  store<f64>(scratch, value);
  return v128.load64_splat(scratch);
}

/** For numbers up to 0. Below −500 the result is 0, well before slow subnormal numbers could arise. */
export function expInPlace(start: usize, end: usize): void {
  const stepsPerUnit = constant(STEPS / Math.LN2);
  const stepSize = constant(Math.LN2 / STEPS);
  // Adding this rounds a small number to a whole one, which then stands in the low bits.
  const rounder = constant(6755399441055744);
  const negligible = constant(-500);
  const sixth = constant(1.0 / 6);
  const half = constant(0.5);
  const one = constant(1);
  for (let at = start; at < end; at += 16) {
    const x = v128.load(at);
    const steps = f64x2.add(f64x2.mul(x, stepsPerUnit), rounder);
    const rest = f64x2.sub(x, f64x2.mul(f64x2.sub(steps, rounder), stepSize));
    const first = v128.load64_zero((<usize>i8x16.extract_lane_u(steps, 0)) << 3, powers);
    const both = v128.load64_lane((<usize>i8x16.extract_lane_u(steps, 8)) << 3, first, 1, powers);
    const power = i64x2.add(both, i64x2.shl(steps, 44));
    const tail = f64x2.mul(f64x2.mul(rest, rest), f64x2.add(half, f64x2.mul(rest, sixth)));
    const series = f64x2.add(f64x2.add(one, rest), tail);
    v128.store(at, v128.and(f64x2.mul(power, series), f64x2.gt(x, negligible)));
  }
}

/** For numbers from 1 up. */
export function logInPlace(start: usize, end: usize): void {
  const mantissaBits = constant(reinterpret<f64>(<u64>0x000fffffffffffff));
  const twoTo52 = constant(4503599627370496);
  const exponentBias = constant(4503599627370496 + 1023);
  const ln2 = constant(Math.LN2);
  const fifth = constant(0.2);
  const quarter = constant(0.25);
  const third = constant(1.0 / 3);
  const half = constant(0.5);
  const one = constant(1);
  for (let at = start; at < end; at += 16) {
    const x = v128.load(at);
    const exponent = f64x2.sub(v128.or(i64x2.shr_u(x, 52), twoTo52), exponentBias);
    const first = v128.load(<usize>load<u16>(at, 5) & 0xff0, logarithms);
    const second = v128.load(<usize>load<u16>(at, 13) & 0xff0, logarithms);
    const rest = f64x2.sub(
      f64x2.mul(v128.or(v128.and(x, mantissaBits), one), v128.shuffle<f64>(first, second, 0, 2)),
      one,
    );
    const inner = f64x2.sub(third, f64x2.mul(rest, f64x2.sub(quarter, f64x2.mul(rest, fifth))));
    const series = f64x2.sub(rest, f64x2.mul(f64x2.mul(rest, rest), f64x2.sub(half, f64x2.mul(rest, inner))));
    v128.store(at, f64x2.add(f64x2.add(f64x2.mul(exponent, ln2), v128.shuffle<f64>(first, second, 1, 3)), series));
  }
}
