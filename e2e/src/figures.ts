/** The median and the longest of some durations. */
export function spread(milliseconds: number[]): string {
  const at = (percent: number) => Math.round(percentile(milliseconds, percent));
  return `median ${at(50)} ms, longest ${at(100)} ms`;
}

/** The least of the numbers that `percent` of them do not exceed. */
export function percentile(numbers: number[], percent: number): number {
  return numbers.toSorted((a, b) => a - b)[Math.ceil((numbers.length * percent) / 100) - 1] ?? NaN;
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
