import { h } from "../lib/preact.js";
import { shop } from "../lib/shop.js";
import { title } from "../parts/text.js";
import { AuditPanel } from "./audit.js";
import { DrawPanel } from "./draw-panel.js";
import { FlashSalePanel } from "./flash-sale-panel.js";
import { DeadLettersPanel, RefundsPanel } from "./housekeeping.js";
import { Leaderboard, VisitorsPanel } from "./leaderboards.js";
import { PulseCharts } from "./pulse-charts.js";
import { ServerStates } from "./servers.js";
import { StockChart } from "./stock-chart.js";

export const ControlPage = () => [
  title("Control room", h(ServerStates, {})),
  h(
    "div.panels",
    shop.isDemo && [h(FlashSalePanel, {}), h(DrawPanel, {})],
    h(PulseCharts, { second: h(StockChart, {}) }),
    h(Leaderboard, { title: "Best sellers", name: "best-sellers", ifEmpty: "Nothing is paid for yet." }),
    h(Leaderboard, { title: "Most viewed", name: "most-viewed", ifEmpty: "No product is viewed yet." }),
    h("div.pair", h(VisitorsPanel, {}), h(AuditPanel, {})),
    h(RefundsPanel, {}),
    h(DeadLettersPanel, {}),
  ),
];
