/** The back office: its sections, and the roles that may use each. An admin may use all. */
import { h } from "../lib/preact.js";
import { may } from "../lib/session.js";
import { visit } from "../lib/visit.js";
import { empty } from "../parts/states.js";
import { title } from "../parts/text.js";
import { Brand } from "./brand.js";
import { Categories } from "./categories.js";
import { Coupons } from "./coupons.js";
import { Customers } from "./customers.js";
import { DropDetails, Drops } from "./drops.js";
import { Exports } from "./exports.js";
import { ImportDetails, Imports } from "./imports.js";
import { Keys } from "./keys.js";
import { OrderDetails } from "./order.js";
import { Orders } from "./orders.js";
import { Pages } from "./pages.js";
import { ProductDetails } from "./product.js";
import { Products } from "./products.js";
import { Refunds } from "./refunds.js";
import { Reports } from "./reports.js";
import { Returns } from "./returns.js";
import { Sales } from "./sales.js";
import { Shipments } from "./shipments.js";
import { Shipping } from "./shipping.js";
import { Staff } from "./staff.js";
import { Stock } from "./stock.js";
import { Tax } from "./tax.js";
import { WebhookDeliveries, Webhooks } from "./webhooks.js";

/** @import { Page } from "../routes.js" */

/** @type {{ label: string, roles: import("../lib/types.js").Role[], list: Page, details?: Page }[]} */
const SECTIONS = [
  { label: "Orders", roles: ["WAREHOUSE", "SUPPORT"], list: Orders, details: OrderDetails },
  { label: "Shipments", roles: ["WAREHOUSE"], list: Shipments },
  { label: "Returns", roles: ["WAREHOUSE", "SUPPORT"], list: Returns },
  { label: "Refunds", roles: ["SUPPORT"], list: Refunds },
  { label: "Customers", roles: ["SUPPORT"], list: Customers },
  { label: "Products", roles: ["CATALOG"], list: Products, details: ProductDetails },
  { label: "Categories", roles: ["CATALOG"], list: Categories },
  { label: "Stock", roles: ["WAREHOUSE"], list: Stock },
  { label: "Imports", roles: ["CATALOG"], list: Imports, details: ImportDetails },
  { label: "Exports", roles: ["CATALOG", "SUPPORT"], list: Exports },
  { label: "Reports", roles: ["ADMIN"], list: Reports },
  { label: "Sales", roles: ["CATALOG"], list: Sales },
  { label: "Coupons", roles: ["CATALOG"], list: Coupons },
  { label: "Drops", roles: ["CATALOG"], list: Drops, details: DropDetails },
  { label: "Brand", roles: ["ADMIN"], list: Brand },
  { label: "Pages", roles: ["ADMIN"], list: Pages },
  { label: "Shipping", roles: ["ADMIN"], list: Shipping },
  { label: "Tax", roles: ["ADMIN"], list: Tax },
  { label: "Staff", roles: ["ADMIN"], list: Staff },
  { label: "Keys", roles: ["ADMIN"], list: Keys },
  { label: "Webhooks", roles: ["ADMIN"], list: Webhooks, details: WebhookDeliveries },
];

/** @type {Page} */
export function OfficePage({ id, query }) {
  const sections = SECTIONS.filter(({ roles }) => may(...roles));
  const name = visit.get().path.split("/")[2];
  const section = name ? sections.find(({ label }) => label.toLowerCase() === name) : sections[0];
  const page = id ? section?.details : section?.list;
  const tabs = sections.map(({ label }) =>
    h(
      "a",
      { href: `/office/${label.toLowerCase()}`, "aria-current": label === section?.label ? "page" : undefined },
      label,
    ),
  );
  return h(
    "div.office",
    h("nav", { "aria-label": "Back office" }, tabs),
    h("div.desk", page ? h(page, { id, query }) : [title("Back office"), empty("Your role has no such page.")]),
  );
}
