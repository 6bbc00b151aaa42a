/** @type {import("../parts/field.js").FieldSpec} */
export const ROLE = {
  name: "role",
  label: "Role",
  choices: [
    ["SUPPORT", "Support: customers, cancelling, refunds"],
    ["WAREHOUSE", "Warehouse: shipping, stock"],
    ["CATALOG", "Catalog: products, sales, coupons, drops"],
    ["ADMIN", "Admin: everything"],
  ],
};
