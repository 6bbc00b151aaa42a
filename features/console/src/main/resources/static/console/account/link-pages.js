/** The pages that links in mails lead to, and the one that asks for such a link. */
import { api } from "../lib/api.js";
import { t } from "../lib/language.js";
import { h, useState } from "../lib/preact.js";
import { Form } from "../parts/form.js";
import { empty } from "../parts/states.js";
import { buttonLink, heading, link } from "../parts/text.js";
import { EMAIL, NEW_PASSWORD } from "./fields.js";

/**
 * @import { Child } from "../lib/preact.js"
 * @import { Visit } from "../lib/visit.js"
 */

/**
 * A form that gives way to `done` once it has been sent.
 *
 * @param {import("../parts/form.js").FormSpec & { title: string, done: Child, help?: Child }} props
 */
function OneStep({ title, done, help, ...form }) {
  const [isDone, setDone] = useState(false);
  /** @type {(...sent: Parameters<typeof form.action>) => Promise<void>} */
  const action = async (values, element) => {
    await form.action(values, element);
    setDone(true);
  };
  return h(
    "section.card.stack.narrow",
    heading(title),
    isDone ? done : [h(Form, { ...form, action }), help && h("p.muted", help)],
  );
}

export const ForgotPasswordPage = () =>
  h(OneStep, {
    title: t`Reset your password`,
    fields: [EMAIL],
    verb: t`Send the link`,
    action: (values) => api.post("/password-resets", values),
    done: empty(t`If this address has an account, a link is on its way to it.`),
  });

/** @param {Visit} visit */
export const SetPasswordPage = ({ query: { token } }) =>
  h(OneStep, {
    key: token,
    title: t`Choose a password`,
    fields: [NEW_PASSWORD],
    verb: t`Set the password`,
    action: ({ password }) => api.post("/password-resets/confirm", { token, password }),
    done: empty(t`Your password is set.`, buttonLink("/login", t`Log in`)),
    help: link("/forgot-password", t`Ask for a new link`),
  });

/**
 * It waits for a click, because mail scanners open links too.
 *
 * @param {Visit} visit
 */
export const VerifyEmailPage = ({ query: { token, signUp } }) =>
  h(OneStep, {
    key: token,
    title: signUp ? t`Open your account` : t`Verify your email address`,
    // Whoever signed up may not have been the mailbox's owner.
    fields: [{ ...NEW_PASSWORD, hint: t`The one that you chose, or a new one` }],
    verb: signUp ? t`Open the account` : t`Verify`,
    action: ({ password }) => api.post("/email-verifications/confirm", { token, password }),
    done: empty(signUp ? t`Your account is open.` : t`Your address is verified.`, buttonLink("/login", t`Log in`)),
    help: !signUp && link("/account", t`Ask for a new link`),
  });
