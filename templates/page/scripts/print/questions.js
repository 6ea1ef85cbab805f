// The questions that are answered by picking a picture, and the settings that are typed.

/** @import { Question, Setup } from "./answers.js" */
import { field } from "../frame/controls.js";
import { byId, element, keep, setOptions, setValue, svgElement } from "../frame/dom.js";
import { capital } from "../frame/words.js";
import { answer } from "./answers.js";
import { QUESTIONS, wordsFor } from "./wording.js";

/** @typedef {{name: string, setup: Setup}} Shown */

const TALLEST = 440; // millimetres of paper that a picture has room for
const FIRST = ["paper", "backs", "ink"];
const ELSEWHERE = ["offset", "reverse_backs"];

/** @param {Setup} setup */
export function drawQuestions(setup) {
  const { questions, hasBacks } = setup;
  const pictured = FIRST.filter((name) => name !== "backs" || hasBacks);
  const asked = pictured.flatMap((name) => (name === "backs" && questions.backs.value === "separate" ? [name, "reverse_backs"] : [name]));
  if (setup.variants.length || setup.languages.length > 1) asked.push("edition");
  const others = Object.keys(questions).filter((name) => !FIRST.includes(name) && !ELSEWHERE.includes(name));
  const [drawn, typed] = [others.filter((name) => name in QUESTIONS), others.filter((name) => !(name in QUESTIONS))];
  /** @param {string} name */
  const withSetup = (name) => ({ name, setup });

  keep(byId("print-questions"), asked.map(withSetup), ({ name }) => name, ({ name }) => {
    if (name === "edition") return makeEdition();
    return name in QUESTIONS ? makePictured(name, setup) : makeSetting(name, questions[name]);
  });
  keep(byId("print-settings"), [...drawn, ...typed, "paper"].map(withSetup), ({ name }) => name, ({ name }) =>
    drawn.includes(name) ? makePictured(name, setup) : makeSetting(name, questions[name]),
  );
}

/**
 * @param {string} name
 * @param {Setup} setup
 */
function makePictured(name, { questions, papers }) {
  const { isKept, choices } = questions[name];
  const values = name === "paper" ? Object.keys(papers) : choices;
  const radios = values.map((value) => element("input", { type: "radio", name: `print-${name}`, value, onchange: () => answer(name, value, isKept) }));
  const labels = values.map((value, index) => {
    const { label, hint } = wordsFor(name, value);
    const picture = name === "paper" ? paperPicture(papers[value]) : svgElement("use", { href: `#print-picture-${name}-${value}` });
    const framed = svgElement("svg", { viewBox: "0 0 120 80", "aria-hidden": "true" }, picture);
    const size = name === "paper" && measures(papers[value]);
    return element("label", { class: "choice" }, radios[index], framed, element("b", {}, label), " ", element("span", {}, size || hint));
  });
  const node = element("fieldset", { class: `print-${name}` }, element("legend", {}, QUESTIONS[name]), element("div", { class: "print-choices" }, ...labels));

  /** @param {Shown} shown */
  function update({ setup }) {
    for (const radio of radios) radio.checked = radio.value === setup.questions[name].value;
  }

  return { node, update };
}

/**
 * @param {string} name
 * @param {Question} question
 */
function makeSetting(name, { isSwitch, isKept, help, choices }) {
  const { label, hint } = wordsFor("setting", name, help);
  if (isSwitch) {
    const box = element("input", { type: "checkbox", onchange: () => void answer(name, box.checked ? "yes" : "no", isKept) });
    /** @param {Shown} shown */
    const update = ({ setup }) => void (box.checked = setup.questions[name].value === "yes");
    return { node: tick(box, label, hint), update };
  }
  const control = choices.length ? element("select") : element("input", { autocomplete: "off" });
  if (control instanceof HTMLSelectElement) setOptions(control, choices.map((choice) => [choice, capital(choice)]), "");
  control.addEventListener("change", () => control.value.trim() && answer(name, control.value, isKept));

  /** @param {Shown} shown */
  function update({ setup }) {
    const { value } = setup.questions[name];
    setValue(control, name === "paper" && value in setup.papers ? "" : value);
  }

  return { node: field(label, control, hint), update };
}

function makeEdition() {
  const language = element("select", { onchange: () => void answer("lang", language.value, false) });
  const [languageField, variants] = [field("Language", language), element("div", { class: "stack" })];
  const ticked = () => [...variants.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);

  /** @param {Shown} shown */
  function update({ setup }) {
    languageField.hidden = setup.languages.length < 2;
    setOptions(language, setup.languages.map(({ tag, name }) => [tag, name]), setup.language);
    keep(variants, setup.variants, ({ name }) => name, ({ name, about }) => {
      const box = element("input", { type: "checkbox", value: name, onchange: () => answer("variant", ticked(), false) });
      return { node: tick(box, capital(name.replaceAll("-", " ")), about), update: ({ isOn }) => void (box.checked = isOn) };
    });
  }

  return { node: element("fieldset", { class: "print-edition" }, element("legend", {}, "Which version of the game?"), languageField, variants), update };
}

/** @type {(box: HTMLElement, label: string, hint: string) => HTMLElement} */
const tick = (box, label, hint) =>
  element("label", { class: "tick print-tick" }, box, element("span", {}, element("b", {}, label), " ", element("span", { class: "quiet" }, hint)));

/**
 * Paper that is not whole millimetres is sold by the inch.
 * @param {number[]} size
 */
function measures(size) {
  if (size.every(Number.isInteger)) return `${size.join(" × ")} mm`;
  return `${size.map((side) => String(Math.round(side / 2.54) / 10).replace(".5", "½")).join(" × ")} in`;
}

/**
 * To scale, with a corner turned down.
 * @param {number[]} size
 */
function paperPicture(size) {
  const [width, height] = size.map((side) => (side / TALLEST) * 76);
  const [left, top, ear] = [60 - width / 2, 78 - height, 8];
  return svgElement("path", { fill: "#fff", d: `M${left + width} ${top + ear}V78H${left}V${top}h${width - ear}l${ear} ${ear}h${-ear}v${-ear}` });
}
