import assert from "node:assert/strict";

export function assertNear(actual: number, wanted: number, tolerance: number, what: string): void {
  if (!(Math.abs(actual - wanted) <= tolerance)) {
    assert.fail(`${what} is ${actual}; it should be within ${tolerance} of ${wanted}`);
  }
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
