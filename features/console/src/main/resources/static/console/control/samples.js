/** The readings of the last minute. */
import { useLayoutEffect, useState } from "../lib/preact.js";
import { useRepeat } from "../lib/time.js";

/**
 * @template T
 * @typedef {{ seconds: number, reading: ?T, error?: unknown }} Sample with no reading, it is a gap in a chart
 */

export const WINDOW_SECONDS = 60;

/** A longer silence is an outage too, as when a call hangs or the laptop sleeps. */
const MAX_SILENCE_SECONDS = 4;

/** @type {<T>(read: () => Promise<?T>) => Sample<T>[]} */
export function useSamples(read) {
  const [samples, setSamples] = useState(/** @type {Sample<any>[]} */ ([]));

  async function sample() {
    const outcome = await read().then(
      (reading) => ({ reading }),
      (error) => ({ reading: null, error }),
    );
    const seconds = Date.now() / 1000;
    setSamples((all) => {
      const kept = all.filter((sample) => seconds - sample.seconds < WINDOW_SECONDS);
      const wasSilent = seconds - (kept.at(-1)?.seconds ?? seconds) > MAX_SILENCE_SECONDS;
      return [...kept, ...(wasSilent ? [{ seconds: seconds - 1, reading: null }] : []), { seconds, ...outcome }];
    });
  }

  useLayoutEffect(() => void sample(), []);
  useRepeat(1000, sample);
  return samples;
}
