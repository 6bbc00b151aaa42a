/**
 * The parts of the API's answers that the console reads. /docs has them in full.
 *
 * @typedef {{ name: string, admin: boolean }} Account
 * @typedef {{ id: string, name: string, parentId: ?string }} Category
 * @typedef {{ id: string, name: string, description: string, variants: Variant[] }} Product
 * @typedef {{ sku: string, price: number, regularPrice: number, onSale: boolean, heldUntil: ?string,
 *   options: Record<string, string>, sale: ?{ limitPerCustomer: ?number } }} Variant
 * @typedef {{ subtotal: ?number, discount: ?number, shipping: ?number, tax: ?number, total: ?number,
 *   currency: string }} Breakdown
 * @typedef {Breakdown & { lines: CartLine[] }} Cart
 * @typedef {{ sku: string, quantity: number, available: number, name?: string, unitPrice?: number,
 *   options: Record<string, string>, mayBuy?: number,
 *   status: "AVAILABLE" | "SHORT_OF_STOCK" | "SALE_NOT_OPEN" | "NO_LONGER_SOLD" | "LIMIT_REACHED"
 *     | "DRAW_ONLY" }} CartLine
 * @typedef {"PENDING_PAYMENT" | "PAID" | "SHIPPED" | "CANCELLED" | "CLOSED" | "REFUNDED"} Status
 * @typedef {{ sku: string, name: string, unitPrice: number, quantity: number,
 *   options: Record<string, string> }} OrderLine
 * @typedef {Breakdown & { id: string, status: Status, lines: OrderLine[], total: number, refunded: number,
 *   createdAt: string, expiresAt: string, shipmentNumber?: ?string,
 *   history: { status: Status, at: string }[] }} Order
 * @typedef {{ received: number, available: number, reserved: number, sold: number }} Stock
 * @typedef {{ instance: string, at: string, orders: number, refusals: number, batches: number,
 *   batchedRequests: number, cacheReads: Record<string, number>, outboxBacklog: number }} Pulse
 * @typedef {{ ok: boolean, violations: { subject: string, detail: string }[] }} Audit
 */

/**
 * @template T
 * @typedef {{ items: T[], nextCursor: ?string }} List
 */

/**
 * The signal of a visit aborts when the user leaves the page.
 *
 * @typedef {{ path: string, id: string, query: URLSearchParams, signal: AbortSignal }} Visit
 * @typedef {(visit: Visit) => Promise<Node>} Page
 */

export {};
