/** A chart of the last minute, with each line's latest value in its legend. */
import uPlot from "/webjars/uplot/dist/uPlot.esm.js";
import { number } from "../lib/format.js";
import { h, useLayoutEffect, useRef } from "../lib/preact.js";
import { WINDOW_SECONDS } from "./samples.js";

export const COLOURS = { green: "#2f9e6e", orange: "#e8590c", blue: "#3b82d6", purple: "#9466d6" };

const HEIGHT = 140;
const AXIS = { stroke: "#85817a", font: "11px Inter, system-ui, sans-serif", ticks: { show: false } };

/**
 * @param {{ lines: Record<string, string>, samples: import("./samples.js").Sample<Record<string, number>>[] }} props
 *   `lines` has a colour for each label, and a reading has a value for each
 */
export function Chart({ lines, samples }) {
  const holder = useRef(/** @type {?HTMLElement} */ (null));
  const plot = useRef(/** @type {?uPlot} */ (null));
  const latest = samples.at(-1);

  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (holder.current);
    const drawn = (plot.current = new uPlot(options(Object.values(lines)), [[]], element));
    const resizes = new ResizeObserver(() => drawn.setSize({ width: element.clientWidth, height: HEIGHT }));
    resizes.observe(element);
    return () => {
      resizes.disconnect();
      drawn.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    plot.current?.setData([
      samples.map(({ seconds }) => seconds - (latest?.seconds ?? 0)),
      // uPlot breaks a line at a null.
      ...Object.keys(lines).map((label) => samples.map(({ reading }) => reading?.[label] ?? null)),
    ]);
  }, [samples]);

  const legend = Object.entries(lines).map(([label, color]) =>
    h(
      "li",
      h("span.dot", { style: { color } }),
      label,
      h("strong", latest?.reading ? number(latest.reading[label]) : "–"),
    ),
  );
  return [h("ul.legend", legend), h("div.chart", { ref: holder, "aria-hidden": true })];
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
