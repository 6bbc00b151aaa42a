import { api } from "../lib/api.js";
import { h, useState } from "../lib/preact.js";
import { button } from "../parts/button.js";
import { badge } from "../parts/text.js";
import { panel } from "./panel.js";

/** @import { Audit } from "../lib/types.js" */

/** The audit reads every order, so it runs only when asked. */
export function AuditPanel() {
  const [audit, setAudit] = useState(/** @type {?Audit} */ (null));

  async function run() {
    setAudit(null);
    setAudit(await api.get("/admin/audit"));
  }

  return panel(
    { title: "Audit", control: button("Run the audit", run) },
    h("div", { role: "status" }, audit ? result(audit) : h("p.muted", "Checks all stock and payments in MySQL.")),
  );
}

/** @param {Audit} audit */
function result({ ok, violations }) {
  if (ok) return h("p", badge("Passed", "good"), " Every unit and payment is accounted for.");
  return h(
    "ul.entries",
    violations.map(({ subject, detail }) =>
      h("li", h("div.grow", subject, h("small.muted", detail)), badge("Violation", "bad")),
    ),
  );
}
