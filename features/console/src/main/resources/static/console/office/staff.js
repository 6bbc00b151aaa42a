import { words } from "../lib/format.js";
import { h } from "../lib/preact.js";
import { badge } from "../parts/text.js";
import { toast } from "../parts/toast.js";
import { resource } from "./resource.js";
import { ROLE } from "./role-field.js";

/** @typedef {{ name: string, email: string, role: string, invited: boolean }} Member */

const NAME = { name: "name", label: "Name", required: true };

export const Staff = () =>
  resource({
    heading: "Staff",
    noun: "member of staff",
    path: "/admin/staff",
    nameOf: (/** @type {Member} */ { name }) => name,
    columns: {
      Member: ({ name, email }) => [name, h("small.muted", email)],
      Role: ({ role }) => words(role),
      Status: ({ invited }) => (invited ? badge("Invited", "warning") : badge("Active", "good")),
    },
    fields: [NAME, { name: "email", label: "Email", kind: "email", required: true }, ROLE],
    editable: [NAME, ROLE],
    removal: { label: "Remove", text: "They are logged out, and keep a customer's account." },
    onCreated: ({ email }) => toast(`An invitation is on its way to ${email}.`),
  });
