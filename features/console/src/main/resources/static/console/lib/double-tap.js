/** The first tap of two changes the page, so the second would press whatever has come to lie under the finger. */

const MAX_MILLIS = 500;
const MAX_PIXELS = 24;

export function ignoreSecondTaps() {
  /** @type {MouseEvent | undefined} */
  let first;

  /** @param {MouseEvent} tap */
  function check(tap) {
    const isByKeyboard = tap.detail === 0;
    if (isByKeyboard || !(tap.target instanceof Element && tap.target.closest("a, button"))) return;
    if (
      first &&
      tap.timeStamp - first.timeStamp < MAX_MILLIS &&
      Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < MAX_PIXELS
    ) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      first = tap;
    }
  }

  addEventListener("click", check, { capture: true });
}
