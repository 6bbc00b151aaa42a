/** A chart of the last minute, with each line's latest value in its legend. */
import uPlot from "/webjars/uplot/dist/uPlot.esm.js";
import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";

export const COLOURS = { green: "#2f9e6e", orange: "#e8590c", blue: "#3b82d6", purple: "#9466d6" };

const WINDOW_SECONDS = 60;
const HEIGHT = 140;
const AXIS = { stroke: "#85817a", font: "11px Inter, system-ui, sans-serif", ticks: { show: false } };

/** @type {(lines: Record<string, string>, signal: AbortSignal) => { element: HTMLElement, add: (...values: number[]) => void, clear: () => void }} */
export function chart(lines, signal) {
  const canvas = h("div.chart", { ariaHidden: "true" });
  const latest = Object.keys(lines).map(() => h("strong", "–"));
  const legend = Object.entries(lines).map(([label, colour], i) => h("li", swatch(colour), label, latest[i]));
  /** @type {{ seconds: number, values: number[] }[]} */
  let samples = [];

  const plot = new uPlot(options(Object.values(lines)), [[]], canvas);
  const resizes = new ResizeObserver(() => plot.setSize({ width: canvas.clientWidth, height: HEIGHT }));
  resizes.observe(canvas);
  signal.addEventListener("abort", () => {
    resizes.disconnect();
    plot.destroy();
  });

  /** @param {...number} values */
  function add(...values) {
    const now = performance.now() / 1000;
    samples = [...samples.filter(({ seconds }) => now - seconds < WINDOW_SECONDS), { seconds: now, values }];
    values.forEach((value, i) => (latest[i].textContent = number(value)));
    plot.setData([
      samples.map(({ seconds }) => seconds - now),
      ...values.map((_, i) => samples.map((sample) => sample.values[i])),
    ]);
  }

  return { element: h("div", h("ul.legend", legend), canvas), add, clear: () => (samples = []) };
}

/** @param {string} colour */
function swatch(colour) {
  const dot = h("span.dot");
  dot.style.color = colour;
  return dot;
}

/** @type {(colours: string[]) => uPlot.Options} */
function options(colours) {
  return {
    width: 0,
    height: HEIGHT,
    padding: [12, 14, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: [-WINDOW_SECONDS, 0] },
      y: { range: (_plot, _min, max) => [0, Math.max(4, max * 1.1)] },
    },
    axes: [
      {
        ...AXIS,
        size: 22,
        grid: { show: false },
        incrs: [15, 30],
        values: (_, ticks) => ticks.map((tick) => (tick ? `${-tick} s ago` : "now")),
      },
      { ...AXIS, size: 44, space: 24, grid: { stroke: "#85817a26", width: 1 } },
    ],
    series: [
      {},
      ...colours.map((colour) => ({ stroke: colour, fill: `${colour}1f`, width: 2, points: { show: false } })),
    ],
  };
}
