/** sum + a · b */
function multiplyAdd(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

function sumLanes(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/** The lane sums of four vectors, as one vector. */
function sumEach(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = f32x4.add(f32x4.shuffle(a, b, 0, 4, 1, 5), f32x4.shuffle(a, b, 2, 6, 3, 7));
  const cd = f32x4.add(f32x4.shuffle(c, d, 0, 4, 1, 5), f32x4.shuffle(c, d, 2, 6, 3, 7));
  return f32x4.add(f32x4.shuffle(ab, cd, 0, 1, 4, 5), f32x4.shuffle(ab, cd, 2, 3, 6, 7));
}

/** The dot products of `vector` with the first `width` bytes of the four rows whose addresses are at `partners`. */
function dotFour(vector: usize, partners: usize, width: usize): v128 {
  const a = load<usize>(partners);
  const b = load<usize>(partners, 4);
  const c = load<usize>(partners, 8);
  const d = load<usize>(partners, 12);
  let dotA = f32x4.splat(0);
  let dotB = dotA;
  let dotC = dotA;
  let dotD = dotA;
  let at: usize = 0;
  do {
    const own = v128.load(vector + at);
    dotA = multiplyAdd(dotA, own, v128.load(a + at));
    dotB = multiplyAdd(dotB, own, v128.load(b + at));
    dotC = multiplyAdd(dotC, own, v128.load(c + at));
    dotD = multiplyAdd(dotD, own, v128.load(d + at));
    at += 16;
  } while (at < width);
  return inline.always(sumEach(dotA, dotB, dotC, dotD));
}

function weighFour(a: v128, b: v128, c: v128, d: v128, wa: v128, wb: v128, wc: v128, wd: v128): v128 {
  return f32x4.add(multiplyAdd(f32x4.mul(a, wa), b, wb), multiplyAdd(f32x4.mul(c, wc), d, wd));
}

export { dotFour, multiplyAdd, sumLanes, weighFour };
