/** The one modal dialog: a form, or a question that comes before something is destroyed. */
import { t } from "../lib/language.js";
import { h, useLayoutEffect, useRef } from "../lib/preact.js";
import { store } from "../lib/store.js";
import { button } from "./button.js";
import { Form } from "./form.js";

/**
 * @import { Child } from "../lib/preact.js"
 * @typedef {import("./form.js").FormSpec & { title: string, text?: string }} DialogSpec
 */

const shown = store(/** @type {?DialogSpec} */ (null));
addEventListener("visit", () => shown.set(null));

/** @type {(label: string, spec: DialogSpec, options?: import("./button.js").Options) => Child} */
export const dialogButton = (label, spec, options) => button(label, () => shown.set(spec), options);

/** @type {(label: string, question: Omit<DialogSpec, "verb">, about?: string) => Child} */
export const askFirst = (label, question, about) =>
  dialogButton(label, { verb: t`Yes, ${label.toLowerCase()}`, look: "danger", ...question }, { about });

export function Dialog() {
  const spec = shown.use();
  return spec && h(OpenDialog, { key: spec.title, spec });
}

/** @param {{ spec: DialogSpec }} props */
function OpenDialog({ spec }) {
  const dialog = useRef(/** @type {?HTMLDialogElement} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const forget = () => shown.get() === spec && shown.set(null);

  function close() {
    // Closing it, rather than only removing it, gives the focus back to the button that opened it.
    dialog.current?.close();
    forget();
  }

  const fieldCount = spec.fields?.length ?? 0;
  return h(
    "dialog.card",
    { ref: dialog, "aria-labelledby": "dialog-title", onClose: forget },
    h("h2", { id: "dialog-title" }, spec.title),
    spec.text && h("p.muted", spec.text),
    h(Form, {
      layout: fieldCount > 3 ? "columns" : "stack",
      ...spec,
      action: async (values, form) => {
        await spec.action(values, form);
        close();
      },
      // With the focus here, a second Enter answers a question with no.
      beside: h("button", { type: "button", autofocus: fieldCount === 0, onClick: close }, t`Go back`),
    }),
  );
}
