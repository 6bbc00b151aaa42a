/** Also stands in for any page that the visitor may not see yet. */
import { api } from "../lib/api.js";
import { h, input } from "../lib/dom.js";
import { session } from "../lib/session.js";
import { aboutShop } from "../lib/shop.js";
import { button, field, form, link } from "../lib/widgets.js";

/** @typedef {{ email: string, password: string }} Credentials */

const DEMO_ADMIN = { email: "admin@example.com", password: "hotcart-demo" };

/** @type {import("../lib/types.js").Page} */
export async function loginPage({ path, query }) {
  const { isDemo } = await aboutShop();
  const card = h("section.card.stack.login");

  /** @param {Credentials} credentials */
  async function logIn(credentials) {
    const { token } = await api.post("/sessions", credentials);
    const account = await api.get("/me", {}, token);
    if (path === "/login") history.replaceState(null, "", `#${query.get("next") ?? "/"}`);
    session.start({ token, account });
  }

  /** @param {boolean} isNew */
  function show(isNew) {
    const view = h(
      "div.stack",
      h("h1", isNew ? "Create an account" : "Log in"),
      path === "/control" && h("p.muted", "The control room is for the shop's admin."),
      credentialsForm(isNew, logIn),
      path !== "/control" && button(isNew ? "I have an account" : "Create an account", () => show(!isNew)),
      !isNew && link("#/forgot-password", "I forgot my password"),
      isDemo && !isNew && button("Log in as the demo admin", () => logIn(DEMO_ADMIN)),
    );
    card.replaceChildren(view);
    view.querySelector("input")?.focus();
  }

  show(false);
  return card;
}

/** @type {(isNew: boolean, logIn: (credentials: Credentials) => Promise<void>) => HTMLElement} */
function credentialsForm(isNew, logIn) {
  const name = input({ name: "name", autocomplete: "name", maxLength: 100, required: true });
  const email = input({ name: "email", type: "email", autocomplete: "email", required: true });
  const password = input({
    name: "password",
    type: "password",
    autocomplete: isNew ? "new-password" : "current-password",
    required: true,
  });

  async function submit() {
    const credentials = { email: email.value, password: password.value };
    if (isNew) await api.post("/customers", { ...credentials, name: name.value });
    await logIn(credentials);
  }

  return form(
    "stack",
    submit,
    isNew && field("Name", name),
    field("Email", email),
    field(isNew ? "Password (8 characters or more)" : "Password", password),
    h("button.primary", isNew ? "Sign up" : "Log in"),
  );
}
