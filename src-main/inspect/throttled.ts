/** Drawing progress takes time from the work itself, so a few times a second is enough. */
const MILLISECONDS = 200;

/** Passes the first report on at once, and drops those that follow too soon. */
export function throttled<Progress>(report: (progress: Progress) => void): (progress: Progress) => void {
  let due = 0;
  return (progress) => {
    if (performance.now() < due) return;
    report(progress);
    due = performance.now() + MILLISECONDS;
  };
}
