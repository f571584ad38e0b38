// Saying which of a table's own columns holds what.
import { fill, h, newId } from "./dom.js";

const FIELDS = {
  "": "Not used",
  text: "Case text",
  reference: "Final diagnosis",
  id: "Case id",
  age: "Age",
  sex: "Sex",
  positive: "Findings present",
  negative: "Findings absent",
  known: "Known diseases",
  mondo: "Mondo id of the diagnosis",
  publication: "Publication",
};
const ONE_COLUMN = ["id", "age", "sex", "mondo", "publication"];

/** The server's columns, each with the `chosen` field, which starts as its guess. */
export const withChoices = (columns) =>
  columns.map((column) => ({ ...column, chosen: column.field ?? "" }));

/** The choices as the command's --column options. A heading of ours, left as it is, needs none. */
export function asOptions(columns) {
  if (columns.every((column) => column.chosen === (column.is_ours ? column.field : ""))) return [];
  return columns.flatMap(({ heading, field, is_ours, chosen }) => {
    if (chosen) return `${chosen}=${heading}`;
    return is_ours ? `${field}=` : [];
  });
}

/** What must still be chosen before the table can be read. */
export function lacking(columns, { needsDiagnosis }) {
  const has = (...fields) => columns.some((column) => fields.includes(column.chosen));
  if (!columns.length) return null;
  if (!has("text", "positive", "negative"))
    return "Choose the column that holds the case text, or the findings.";
  if (needsDiagnosis && !has("reference", "mondo"))
    return "Choose the column that holds the final diagnosis.";
  return null;
}

export function columnChooser(columns, onchange) {
  const list = h("ul.plain.columns-of-table");
  const choose = (column, field) => {
    for (const other of columns)
      if (other.chosen === field && ONE_COLUMN.includes(field)) other.chosen = "";
    column.chosen = field;
    for (const [at, each] of columns.entries()) selects[at].value = each.chosen;
    mark();
    onchange();
  };
  const mark = () =>
    selects.forEach((select) => select.classList.toggle("used", Boolean(select.value)));
  const selects = columns.map((column) =>
    h(
      "select",
      { id: newId(), value: column.chosen, onchange: ({ target }) => choose(column, target.value) },
      Object.entries(FIELDS).map(([value, label]) => h("option", { value }, label)),
    ),
  );
  mark();
  fill(
    list,
    columns.map(({ heading, cells }, at) =>
      h(
        "li",
        h("label", { for: selects[at].id }, heading),
        h("span.sample", cells.join(" · ") || "Empty"),
        selects[at],
      ),
    ),
  );
  return h(
    "fieldset.chooser",
    h("legend", "What each column holds"),
    h("p.hint", "Check these guesses. Several columns may make up the text."),
    list,
  );
}
