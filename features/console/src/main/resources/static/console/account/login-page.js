/** Also stands in for any page that the visitor may not see yet. */
import { handOverCart } from "../checkout/cart.js";
import { api } from "../lib/api.js";
import { t } from "../lib/language.js";
import { h, useState } from "../lib/preact.js";
import { hasCode, messageOf } from "../lib/problem.js";
import { accountId, session } from "../lib/session.js";
import { shop } from "../lib/shop.js";
import { replaceAddress, visit } from "../lib/visit.js";
import { passBotCheck } from "../parts/bot-check.js";
import { button } from "../parts/button.js";
import { Form } from "../parts/form.js";
import { heading, link } from "../parts/text.js";
import { EMAIL, NEW_PASSWORD, PASSWORD } from "./fields.js";
import { tellShopTheLanguage } from "./guest.js";

/** @import { Values } from "../parts/form.js" */

const DEMO_ADMIN = { email: "admin@example.com", password: "hotcart-demo" };
const NAME = { name: "name", label: t`Name`, required: true, attributes: { autocomplete: "name", maxLength: 100 } };

/** @param {Values} credentials */
async function logIn({ email, password }) {
  const { token } = await api.post("/sessions", { email, password });
  const account = await api.get("/me", {}, { token });
  await handOverCart(token);
  session.set({ token, account });
  tellShopTheLanguage();
  const { path, query } = visit.get();
  if (path === "/login") replaceAddress(query.next ?? "/");
}

/**
 * Returns whether they must open their mail. Only the demo opens an account at once.
 *
 * @param {Values} details
 */
async function signUp(details) {
  if (!(await api.post("/customers", details, await passBotCheck())).emailVerified) return true;
  try {
    await logIn(details);
    return false;
  } catch (error) {
    if (hasCode(error, "wrong-credentials")) return true;
    throw new Error(t`Your account is made, but you are not logged in yet. ${messageOf(error)}`);
  }
}

export function LoginPage() {
  const [isNew, setNew] = useState(false);
  const [isMailed, setMailed] = useState(false);
  const login = accountId() && session.get();
  const { path } = visit.get();
  const onlyFor =
    (path === "/control" && t`The control room is for the shop's admins.`) ||
    (path.startsWith("/office") && t`The back office is for the shop's staff.`);
  if (isMailed)
    return h(
      "section.card.stack.narrow",
      heading(t`Check your mail`),
      h("p", t`We have sent you a mail. It says how to go on.`),
    );
  return h(
    "section.card.stack.narrow",
    heading(isNew ? t`Create an account` : t`Log in`),
    onlyFor && h("p.muted", onlyFor),
    onlyFor &&
      login &&
      h(
        "p",
        { role: "status" },
        t`You are logged in as ${login.account.email}, who has no access. Use another account, or `,
        link("/", t`go back to the shop`),
        ".",
      ),
    isNew
      ? h(Form, {
          key: "new",
          fields: [NAME, EMAIL, NEW_PASSWORD],
          verb: t`Sign up`,
          action: (details) => signUp(details).then(setMailed),
        })
      : h(Form, { key: "known", fields: [EMAIL, PASSWORD], verb: t`Log in`, action: logIn }),
    !onlyFor && button(isNew ? t`I have an account` : t`Create an account`, () => setNew(!isNew)),
    shop.isDemo && !isNew && button(t`Log in as the demo admin`, () => logIn(DEMO_ADMIN)),
    !isNew && h("p.muted", link("/forgot-password", t`I forgot my password`)),
  );
}
