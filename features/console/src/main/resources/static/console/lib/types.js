/**
 * The parts of the API's answers that several pages read. /docs has them in full.
 *
 * @typedef {"ADMIN" | "CATALOG" | "WAREHOUSE" | "SUPPORT"} Role
 * @typedef {{ id: string, name: string, email: string, emailVerified: boolean, admin: boolean, role: ?Role,
 *   blocked: boolean, erased: boolean, guest: boolean, language: ?string, createdAt: string }} Account
 * @typedef {Record<string, string>} Options
 * @typedef {{ id: string, name: string, parentId: ?string }} Category
 * @typedef {{ id: string, version: number, handle: string, name: string, description: string, descriptionHtml: ?string,
 *   images: string[], draft: boolean, archived: boolean, variants: Variant[] }} Product
 * @typedef {{ sku: string, price: number, regularPrice: number, compareAtPrice?: number,
 *   weightGrams: ?number, options: Options,
 *   onSale: boolean, heldUntil?: string, sale?: Sale, drop?: DropTerms, taxCategory: ?string, taxable: boolean }} Variant
 * @typedef {{ id: string, sku: string, price: number, startsAt: string, endsAt: string, limitPerCustomer: ?number,
 *   holdBack: boolean }} Sale
 * @typedef {{ id: string, name: string, mode: "open" | "draw" | "line", startsAt: string, endsAt: string,
 *   limitPerCustomer: number,  accountsCreatedBefore?: string,
 *   payWithinSeconds?: number }} DropTerms
 * @typedef {DropTerms & { skus: string[], entries?: number, seed?: string, seedHash?: string,
 *   beaconRound?: number, entriesHash?: string, turnSeconds?: number, invitedOnly: boolean, invitations?: number }} Drop
 * @typedef {{ id: string, sku: string, quantity: number, state: "WAITING" | "TURN" | "WON" | "LAPSED" | "LOST",
 *   position?: number, turnEndsAt?: string,
 *   ahead?: number, orderId?: string, reason?: string, changed?: string[], shipTo?: Address, coupon?: string,
 *   shippingMethodId?: string, pickupStoreId?: string }} Entry
 * @typedef {{ sku: string, entries: number, waiting: number, winners: number, paid: number,
 *   lapsed: number }} DropResult
 * @typedef {{ name: string, street: string, city: string, region?: string, postalCode?: string, country: string,
 *   phone?: string }} Address
 * @typedef {{ subtotal: number, discount: number, shipping: number, tax: number, total: number, currency: string,
 *   coupon?: string, shippingMethodId?: string, shippingMethodName?: string }} Breakdown
 * @typedef {Breakdown & { lines: { sku: string, unitPrice: number }[],
 *   shippingMethods: { id: string, name: string, price: number }[] }} Quote
 * @typedef {{ sku: string, quantity: number, available: number, name?: string, unitPrice?: number, options: Options,
 *   mayBuy?: number, productId?: string, status?: "AVAILABLE" | "SHORT_OF_STOCK" | "SALE_NOT_OPEN"
 *     | "NO_LONGER_SOLD" | "LIMIT_REACHED" | "DRAW_ONLY" }} Line of a cart, or one that is about to be ordered
 * @typedef {{ lines: Line[] }} Cart
 * @typedef {"PENDING_PAYMENT" | "PAID" | "SHIPPED" | "CANCELLED" | "CLOSED" | "REFUNDED"} Status
 * @typedef {{ sku: string, name: string, unitPrice: number, quantity: number, refundedQuantity: number,
 *   options: Options, total: number }} OrderLine
 * @typedef {Breakdown & { id: string, customerId: string, status: Status, lines: OrderLine[], refunded: number,
 *   createdAt: string, expiresAt: string, shippingTotal: number, shipTo?: Address, shipmentNumber?: string, carrier?: string,
 *   trackingNumber?: string, trackingUrl?: string, termsVersion?: number, dispute?: "OPEN" | "WON" | "LOST",
 *   history: { status: Status, at: string, by?: string, addressChanged?: true }[] }} Order
 * @typedef {{ handle: string, title: string, html: string, version: number }} ShopPage
 * @typedef {{ received: number, available: number, reserved: number, sold: number }} Stock
 * @typedef {{ instance: string, at: string, orders: number, refusals: number, batches: number,
 *   batchedRequests: number, cacheReads: Record<string, number>, outboxBacklog: number }} Pulse
 * @typedef {{ ok: boolean, violations: { subject: string, detail: string }[] }} Audit
 */

/**
 * @template T
 * @typedef {{ items: T[], nextCursor: ?string }} Page
 */

export {};
