import { forgetTerms } from "../checkout/choices.js";
import { api } from "../lib/api.js";
import { session } from "../lib/session.js";

/** Leaves nothing of the user in this tab. */
export function forgetUser() {
  forgetTerms();
  session.set(null);
}

export const logOut = () => api.delete("/sessions/current").finally(forgetUser);
