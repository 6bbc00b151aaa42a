/** The pages that links in mails lead to, and the one that asks for such a link. */
import { api } from "../lib/api.js";
import { h, input } from "../lib/dom.js";
import { empty, field, form, link } from "../lib/widgets.js";

/** @import { Page } from "../lib/types.js" */

/**
 * A form that gives way to `done` once it has been sent.
 *
 * @type {(title: string, send: () => Promise<unknown>, done: HTMLElement, ...controls: HTMLElement[]) => HTMLElement}
 */
function oneStep(title, send, done, ...controls) {
  const card = h("section.card.stack.login", h("h1", title));
  const step = form("stack", () => send().then(() => step.replaceWith(done)), ...controls);
  card.append(step);
  return card;
}

/** @type {Page} */
export async function forgotPasswordPage() {
  const email = input({ name: "email", type: "email", autocomplete: "email", required: true });
  return oneStep(
    "Reset your password",
    () => api.post("/password-resets", { email: email.value }),
    empty("If this address has an account, a link is on its way to it."),
    field("Email", email),
    h("button.primary", "Send the link"),
  );
}

/** @type {Page} */
export async function setPasswordPage({ query }) {
  const password = input({ name: "password", type: "password", autocomplete: "new-password", required: true });
  return oneStep(
    "Choose a password",
    () => api.post("/password-resets/confirm", { token: query.get("token"), password: password.value }),
    empty("Your password is set.", link("#/login", "Log in")),
    field("Password (8 characters or more)", password),
    h("button.primary", "Set the password"),
  );
}

/**
 * It waits for a click, because mail scanners open links too.
 *
 * @type {Page}
 */
export async function verifyEmailPage({ query }) {
  return oneStep(
    "Verify your email address",
    () => api.post("/email-verifications/confirm", { token: query.get("token") }),
    empty("Your address is verified.", link("#/", "Back to the shop")),
    h("button.primary", "Verify"),
  );
}
