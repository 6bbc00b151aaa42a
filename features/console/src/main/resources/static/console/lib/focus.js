/** When the focused control leaves the page, the focus goes to what held it, so that Tab carries on from there. */
export function keepFocusNearby() {
  /** @type {HTMLElement[]} the focused element, and then those around it */
  let trail = [];

  addEventListener("focusin", (event) => {
    const path = event.composedPath().filter((target) => target instanceof HTMLElement);
    // After a dialog, the user's place is still that of the button that opened it.
    if (!path.some((element) => element instanceof HTMLDialogElement)) trail = path;
  });

  new MutationObserver(() => {
    if (trail[0]?.isConnected || document.activeElement !== document.body) return;
    const holder = trail.find((element) => element.isConnected);
    if (!holder) return;
    if (holder.tabIndex < 0) holder.tabIndex = -1;
    holder.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
