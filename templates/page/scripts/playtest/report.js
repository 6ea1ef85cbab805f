// What the bots found: sentences, the chart of lengths, and tables.

/** @import { Bar, Report, Row, Section } from "./types.js" */
import { byId, element, keepSame, setVariables } from "../frame/dom.js";
import { capital, percent } from "../frame/words.js";

/** @type {Report | null} */
let drawn = null;

/** @param {Report} report */
export function drawReport(report) {
  if (report === drawn) return;
  drawn = report;
  /** @param {string} text */
  const item = (text) => element("li", {}, text.replaceAll(" ±", "\u00a0±"));
  keepSame(byId("playtest-findings"), report.findings, item);
  keepSame(byId("playtest-assumptions"), report.assumptions, item);
  byId("playtest-lengths").hidden = !report.chart.length;
  byId("playtest-key").hidden = !report.isTweaked;
  const tallest = Math.max(...report.chart.flatMap((bar) => [bar.share, bar.before ?? 0]));
  byId("playtest-chart").replaceChildren(...report.chart.map((bar) => column(bar, tallest)));
  byId("playtest-sections").classList.toggle("tweaked", report.isTweaked);
  byId("playtest-sections").replaceChildren(...report.sections.map(table));
}

/**
 * @param {string} name
 * @param {number} share
 */
function mark(name, share) {
  const node = element("i", { class: name });
  setVariables(node, { share });
  return node;
}

/**
 * @param {Bar} bar
 * @param {number} tallest
 */
function column({ label, share, before }, tallest) {
  const words = `${label} turns: ${percent(share, 0)} of games${before === null ? "" : `, and ${percent(before, 0)} before`}`;
  const bars = element("span", { class: "bars" }, before === null ? "" : mark("before", before / tallest), mark("after", share / tallest));
  const [from, to] = label.split("-");
  const range = element("span", {}, from, element("span", { class: "to" }, to ? `–${to}` : ""));
  return element("li", { title: words, "aria-label": words }, element("b", {}, percent(share, 0)), bars, range);
}

/** @param {Section} section */
function table({ title, headers, rows, even }) {
  const widest = Math.max(...rows.map((row) => row.bar ?? 0), even ? Math.min(1, 1.5 * even) : 1);
  /** @param {Row} row */
  const line = ({ label, cells, bar, is_marked: isMarked }) => {
    const meter = bar === null ? "" : element("span", { class: "meter" }, mark("share", bar / widest), even ? mark("even", even / widest) : "");
    return element("tr", { class: isMarked && "marked" }, element("th", { scope: "row" }, element("bdi", {}, label), meter), ...cells.map(cell));
  };
  const head = element("tr", {}, element("th", {}, element("h3", {}, title)), ...headers.map((header) => element("th", { scope: "col" }, capital(header))));
  const notes = [even && "The line is an equal share.", rows.some((row) => row.is_marked) && "A marked change is larger than chance."].filter(Boolean);
  const whole = element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows.map(line)));
  return element("section", { class: "panel" }, whole, notes.length ? element("small", { class: "quiet" }, notes.join(" ")) : "");
}

/** @param {string} text */
function cell(text) {
  const [value, margin] = text.replace("-", text === "-" ? "–" : "−").split(" ");
  return element("td", {}, element("span", {}, value), " ", element("small", {}, margin ?? ""));
}
