import { dateTime, words } from "../lib/format.js";
import { h, useState } from "../lib/preact.js";
import { resource } from "./resource.js";
import { ROLE } from "./role-field.js";

/** @typedef {{ name: string, role: string, createdAt: string, token?: string }} Key */

export function Keys() {
  const [made, setMade] = useState(/** @type {?Key} */ (null));
  const token =
    made &&
    h(
      "div.card.stack.filter",
      h("p", `Copy the token of ${made.name} now. It is shown only this once.`),
      h("code", made.token),
    );
  return resource({
    heading: "API keys",
    noun: "key",
    path: "/admin/api-keys",
    above: h("div", { role: "status" }, token),
    nameOf: (/** @type {Key} */ { name }) => name,
    columns: {
      Key: ({ name }) => name,
      Role: ({ role }) => words(role),
      Created: ({ createdAt }) => dateTime(createdAt),
    },
    fields: [{ name: "name", label: "Name", required: true, hint: "Of the program that will use it" }, ROLE],
    removal: { label: "Revoke", text: "Whatever uses it stops working." },
    onCreated: setMade,
  });
}
