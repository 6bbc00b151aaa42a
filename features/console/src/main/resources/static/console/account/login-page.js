/** Also stands in for any page that the visitor may not see yet. */
import { api } from "../lib/api.js";
import { h, useState } from "../lib/preact.js";
import { hasCode, messageOf } from "../lib/problem.js";
import { session } from "../lib/session.js";
import { shop } from "../lib/shop.js";
import { replaceAddress, visit } from "../lib/visit.js";
import { passBotCheck } from "../parts/bot-check.js";
import { button } from "../parts/button.js";
import { Form } from "../parts/form.js";
import { heading, link } from "../parts/text.js";
import { EMAIL, NEW_PASSWORD, PASSWORD } from "./fields.js";

/** @import { Values } from "../parts/form.js" */

const DEMO_ADMIN = { email: "admin@example.com", password: "hotcart-demo" };
const NAME = { name: "name", label: "Name", required: true, attributes: { autocomplete: "name", maxLength: 100 } };

/** @param {Values} credentials */
async function logIn({ email, password }) {
  const { token } = await api.post("/sessions", { email, password });
  session.set({ token, account: await api.get("/me", {}, { token }) });
  const { path, query } = visit.get();
  if (path === "/login") replaceAddress(`#${query.next ?? "/"}`);
}

/**
 * An earlier try may have made the account, and then its password works.
 *
 * @param {Values} details
 */
async function signUp(details) {
  const taken = await api.post("/customers", details, await passBotCheck()).then(
    () => null,
    (error) => (hasCode(error, "email-taken") ? error : Promise.reject(error)),
  );
  try {
    await logIn(details);
  } catch (error) {
    if (taken) throw hasCode(error, "wrong-credentials") ? taken : error;
    throw new Error(`Your account is made, but you are not logged in yet. ${messageOf(error)}`);
  }
}

export function LoginPage() {
  const [isNew, setNew] = useState(false);
  const login = session.get();
  const { path } = visit.get();
  const onlyFor =
    (path === "/control" && "The control room is for the shop's admins.") ||
    (path.startsWith("/office") && "The back office is for the shop's staff.");
  return h(
    "section.card.stack.narrow",
    heading(isNew ? "Create an account" : "Log in"),
    onlyFor && h("p.muted", onlyFor),
    onlyFor &&
      login &&
      h(
        "p",
        { role: "status" },
        `You are logged in as ${login.account.email}, who has no access. Use another account, or `,
        link("#/", "go back to the shop"),
        ".",
      ),
    isNew
      ? h(Form, { key: "new", fields: [NAME, EMAIL, NEW_PASSWORD], verb: "Sign up", action: signUp })
      : h(Form, { key: "known", fields: [EMAIL, PASSWORD], verb: "Log in", action: logIn }),
    !onlyFor && button(isNew ? "I have an account" : "Create an account", () => setNew(!isNew)),
    shop.isDemo && !isNew && button("Log in as the demo admin", () => logIn(DEMO_ADMIN)),
    !isNew && h("p.muted", link("#/forgot-password", "I forgot my password")),
  );
}
