/** What never changes about this shop. It is read once, before any page is drawn. */
import { api, send } from "./api.js";
import { isRefusal } from "./problem.js";

export const shop = { name: "Hotcart", currency: "", payWithinSeconds: 0, isDemo: false };

export async function readShop() {
  const [{ name, currency, payWithinSeconds }, isDemo] = await Promise.all([api.get("/shop"), hasDemoRoutes()]);
  return Object.assign(shop, { name, currency, payWithinSeconds, isDemo });
}

async function hasDemoRoutes() {
  try {
    return (await send("OPTIONS", "/demo/orders/0/pay")).ok;
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}
