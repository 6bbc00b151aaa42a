/** The first tap of two changes the page, so the second would press whatever has come to lie under the finger. */

const MAX_MILLIS = 500;
/** On a new page, no one has yet read what lies there. */
const MAX_MILLIS_ACROSS_PAGES = 1200;
const MAX_PIXELS = 24;

export function ignoreSecondTaps() {
  /** @type {MouseEvent | undefined} */
  let first;
  let firstPage = "";
  const page = () => location.pathname;

  /** @param {MouseEvent} tap */
  function check(tap) {
    const isByKeyboard = tap.detail === 0;
    if (isByKeyboard || !(tap.target instanceof Element && tap.target.closest("a, button"))) return;
    if (
      first &&
      tap.timeStamp - first.timeStamp < (page() === firstPage ? MAX_MILLIS : MAX_MILLIS_ACROSS_PAGES) &&
      Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < MAX_PIXELS
    ) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      first = tap;
      firstPage = page();
    }
  }

  addEventListener("click", check, { capture: true });
}
