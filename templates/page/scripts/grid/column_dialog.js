// Adding a column, renaming one, and saying what it is for.

/** @import { Column } from "./types.js" */
import { field, formDialog, textInput } from "../frame/controls.js";
import { element, setOptions, setText } from "../frame/dom.js";
import { answerOf } from "../frame/edits.js";
import { cursor, select } from "./selection.js";
import { save, store } from "./store.js";
import { finish, focusGrid } from "./typing.js";
import { ROLES, THEME_ROLES, useWords } from "./uses.js";

const AUTOMATIC = "cardgen goes by the column's name. It knows Cost, Attack, Health, Points, Flavour, Notes and many more.";

/**
 * @param {Column} [column] Without one, a column is added.
 * @param {string} [before] The key of the column that follows a new one.
 */
export async function editColumn(column, before = "") {
  if (column?.fixed && store.table?.kind !== "table") return;
  finish();
  const header = textInput(column?.header ?? "", { required: "" });
  const roles = ROLES.filter(([role]) => store.table?.settings?.themed || !THEME_ROLES.includes(role));
  const was = column?.named && roles.some(([role]) => role === column.use) ? column.use : "";
  const [use, hint] = [element("select", { onchange: explain, disabled: column?.fixed }), element("p", { class: "quiet" })];
  const automatic = column && !was ? `Automatic (now: ${useWords(column.use)})` : "Automatic";
  setOptions(use, [["", automatic], ...roles.map(([role, words]) => [role, words])], was);

  function explain() {
    setText(hint, roles.find(([role]) => role === use.value)?.[2] ?? AUTOMATIC);
  }

  explain();
  const send = () => save("set_column", { key: column?.key ?? "", header: header.value, before, ...(use.value !== was && { role: use.value }) }, { quiet: true }).then(answerOf);
  const answer = await formDialog(column ? "Column" : "New column", [field("Name", header), field("Used as", use), hint], column ? "Save" : "Add", send).answer;
  const index = store.columns.findIndex(({ key }) => key === answer?.key);
  if (index >= 0) select({ row: column ? cursor().row : 0, column: index });
  focusGrid();
}
