/** What never changes about this shop, asked for once. */
import { api, isRefusal, send } from "./api.js";

/** @type {{ currency: string, isDemo: boolean } | undefined} */
let known;

export async function aboutShop() {
  known ??= { currency: (await api.get("/shop")).currency, isDemo: await hasDemoRoutes() };
  return known;
}

async function hasDemoRoutes() {
  try {
    return (await send("OPTIONS", "/demo/orders/0/pay")).ok;
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}
