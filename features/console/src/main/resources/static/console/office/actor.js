import { api } from "../lib/api.js";
import { useLoad } from "../lib/load.js";
import { h } from "../lib/preact.js";
import { hasCode } from "../lib/problem.js";

/** @param {{ id: string }} props */
function Actor({ id }) {
  /** @type {import("../lib/load.js").Loaded<{ name: string, apiKey: boolean }>} */
  const { data, error } = useLoad(id, () => api.get(`/admin/actors/${id}`));
  if (!data) return error ? (hasCode(error, "not-found") ? "The customer" : "Unknown") : "…";
  return data.apiKey ? `${data.name} (API key)` : data.name;
}

/** @param {string} id of the person or the key in a `by` field */
export const actor = (id) => h(Actor, { id });
