/** Buying with no account. */
import { api } from "../lib/api.js";
import { language } from "../lib/language.js";
import { isRefusal } from "../lib/problem.js";
import { session } from "../lib/session.js";

/** @param {string} token */
const loginOf = async (token) => ({ token, account: await api.get("/me", {}, { token }) });

/**
 * A retry with the same address keeps its token, and so finds its order.
 *
 * @param {string} email
 */
export async function becomeGuest(email) {
  const login = session.get();
  if (login && !login.fromLink && login.account.email === email.trim().toLowerCase()) return;
  session.set(await loginOf((await api.post("/guests", { email })).token));
}

/**
 * The link in a guest's mail carries a token. An account with that address has the order anyway. Anyone can send such a
 * link with a token of their own, so nothing new is ever ordered with it.
 */
export async function followGuestLink() {
  const token = /^#token=(\w+)$/.exec(location.hash)?.[1];
  if (!token || !/^\/orders\/\d+$/.test(location.pathname)) return;
  const guest = await loginOf(token).catch((error) => (isRefusal(error) ? null : Promise.reject(error)));
  const own = session.get()?.account;
  if (guest?.account.guest && !(own?.emailVerified && own.email === guest.account.email))
    session.set({ ...guest, fromLink: true });
  history.replaceState(null, "", location.pathname);
}

/** So that mails come in the language of the pages. If it fails, the next visit tries again. */
export async function tellShopTheLanguage() {
  const login = session.get();
  if (!login || (login.account.language ?? "en") === language) return;
  const account = await api.put("/me/language", { language }).catch(() => null);
  if (account && session.get() === login) session.set({ ...login, account });
}
