import { t } from "../lib/language.js";

/** @import { FieldSpec } from "../parts/field.js" */

/** @type {FieldSpec} */
export const EMAIL = {
  name: "email",
  label: t`Email`,
  kind: "email",
  required: true,
  attributes: { autocomplete: "email" },
};

/** @type {FieldSpec} */
export const PASSWORD = {
  name: "password",
  label: t`Password`,
  kind: "password",
  required: true,
  attributes: { autocomplete: "current-password" },
};

/** @type {FieldSpec} */
export const NEW_PASSWORD = {
  ...PASSWORD,
  hint: t`8 characters or more`,
  attributes: { autocomplete: "new-password" },
};
