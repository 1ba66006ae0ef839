export function int(array: usize, index: i32): i32 {
  return load<i32>(array + ((<usize>index) << 2));
}

export function setInt(array: usize, index: i32, value: i32): void {
  store<i32>(array + ((<usize>index) << 2), value);
}

export function float(array: usize, index: i32): f64 {
  return load<f64>(array + ((<usize>index) << 3));
}

export function setFloat(array: usize, index: i32, value: f64): void {
  store<f64>(array + ((<usize>index) << 3), value);
}

export function addFloat(array: usize, index: i32, value: f64): void {
  const address = array + ((<usize>index) << 3);
  store<f64>(address, load<f64>(address) + value);
}

export function laneSum(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}
