/** Turns the running totals of /admin/pulse into rates for the whole shop. */

/** @import { Pulse } from "../lib/types.js" */

/** An instance that has not answered for this long is taken to be gone. */
const FORGET_MILLIS = 10_000;

/** Behind a load balancer each reading may be another instance's, so each is compared with that instance's last. */
export class Rates {
  /** @type {Map<string, { earlier: Pulse, later: Pulse }>} */
  #byInstance = new Map();

  /** @param {Pulse} pulse */
  add(pulse) {
    const earlier = this.#byInstance.get(pulse.instance)?.later ?? pulse;
    this.#byInstance.set(pulse.instance, { earlier, later: pulse });
    for (const [instance, { later }] of this.#byInstance) {
      if (millisBetween(later, pulse) > FORGET_MILLIS) this.#byInstance.delete(instance);
    }
  }

  /** @param {(pulse: Pulse) => number} total */
  perSecond(total) {
    let sum = 0;
    for (const { earlier, later } of this.#byInstance.values()) {
      const millis = millisBetween(earlier, later);
      if (millis > 0) sum += ((total(later) - total(earlier)) * 1000) / millis;
    }
    return sum;
  }
}

/** @type {(earlier: Pulse, later: Pulse) => number} */
const millisBetween = (earlier, later) => Date.parse(later.at) - Date.parse(earlier.at);
