/** Who is logged in. It is kept per tab, so one tab can shop while another watches the control room. */

/** @typedef {{ token: string, account: import("./types.js").Account }} Login */

const KEY = "hotcart.login";
const changes = new EventTarget();

export const session = {
  /** @returns {?Login} */
  current: () => JSON.parse(sessionStorage.getItem(KEY) ?? "null"),

  /** @param {Login} login */
  start(login) {
    sessionStorage.setItem(KEY, JSON.stringify(login));
    changes.dispatchEvent(new Event("change"));
  },

  end() {
    sessionStorage.removeItem(KEY);
    changes.dispatchEvent(new Event("change"));
  },

  /** @param {() => void} listener */
  onChange: (listener) => changes.addEventListener("change", listener),
};
