import { api } from "../lib/api.js";
import { dateTime, words } from "../lib/format.js";
import { t } from "../lib/language.js";
import { useLoad } from "../lib/load.js";
import { h } from "../lib/preact.js";
import { go } from "../lib/visit.js";
import { button } from "../parts/button.js";
import { askFirst } from "../parts/dialog.js";
import { Form } from "../parts/form.js";
import { loaded } from "../parts/states.js";
import { badge, facts, title } from "../parts/text.js";
import { toast } from "../parts/toast.js";
import { NEW_PASSWORD, PASSWORD } from "./fields.js";
import { forgetUser } from "./log-out.js";

export function AccountPage() {
  const account = useLoad("me", () => api.get("/me"));
  return [title(t`Your account`), loaded(account, (me) => h("div.halves", profile(me), passwordChange()))];
}

/** @param {import("../lib/types.js").Account} account */
function profile({ name, email, emailVerified, role, createdAt }) {
  const verifyAgain = () => api.post("/email-verifications").then(() => toast(t`A link is on its way to ${email}.`));
  return h(
    "section.card.stack",
    h("h2", t`Profile`),
    facts({
      [t`Name`]: name,
      [t`Email`]: [email, " ", emailVerified ? badge(t`Verified`, "good") : badge(t`Not verified`, "warning")],
      [t`Role`]: role && words(role),
      [t`Since`]: dateTime(createdAt),
    }),
    h("div.row", !emailVerified && button(t`Send the verification link`, verifyAgain), !role && erasure()),
  );
}

const erasure = () =>
  askFirst(t`Erase my account`, {
    title: t`Erase your account?`,
    text: t`Your name and your addresses are removed for good, and you can no longer see your orders.`,
    async action() {
      await api.delete("/me");
      forgetUser();
      go("/");
      toast(t`Your account is erased.`);
    },
  });

const passwordChange = () =>
  h(
    "section.card.stack",
    h("h2", t`Password`),
    h(Form, {
      fields: [
        { ...PASSWORD, name: "currentPassword", label: t`Current password` },
        { ...NEW_PASSWORD, label: t`New password` },
      ],
      verb: t`Change the password`,
      async action(values, form) {
        await api.put("/me/password", values);
        form.reset();
        toast(t`Your password is changed, and your other sessions have ended.`);
      },
    }),
  );
