
/**
 * Marks a text that shoppers read.
 *
 * @type {(parts: TemplateStringsArray, ...values: (string | number)[]) => string}
 */
export const t = (parts, ...values) => String.raw({ raw: parts }, ...values);
