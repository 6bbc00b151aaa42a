/** Who is logged in. It is kept per tab, so one tab can shop while another watches the control room. */
import { tabStore } from "./store.js";

/** @import { Account, Role } from "./types.js" */

export const session = tabStore("login", /** @type {?{ token: string, account: Account, fromLink?: true }} */ (null));

/**
 * Whether the user has one of these roles. It only decides what to show: the API checks each call itself.
 *
 * @param {...Role} roles
 */
export function may(...roles) {
  const account = session.get()?.account;
  return Boolean(account?.admin || (account?.role && roles.includes(account.role)));
}

export const isStaff = () => may("CATALOG", "WAREHOUSE", "SUPPORT");

/** Nothing for a visitor, and for a guest, whose token only serves their orders. */
export function accountId() {
  const account = session.get()?.account;
  return account?.guest ? undefined : account?.id;
}
