// Which controls the form of a disease and of a finding has.
import { h, newId } from "../shared/dom.js";
import { field } from "../shared/widgets.js";
import { known } from "./catalogue.js";
import { bands, choice, codes, lines, links, number, rates, references, text } from "./controls.js";
import { card } from "./parts.js";

const NUMBERS = "Type 25%, 0.25, or a count such as 14/50.";

/** Where a new entry goes, and under what id. */
function placing(form, label, groups) {
  const list = h(
    "datalist",
    { id: newId() },
    groups.map((name) => h("option", { value: name })),
  );
  const input = (key, more) =>
    h("input", {
      type: "text",
      autocomplete: "off",
      value: form.draft[key],
      oninput: (e) => form.place(key, e.target.value.trim()),
      ...more,
    });
  return (
    !form.draft.version &&
    h(
      "div.halves",
      form.beside(
        ["group"],
        field(label, input("group", { list: list.id }), "One of the project’s, or a new one."),
      ),
      form.beside(["id"], field("Id", input("id"), "Leave it blank to make it from the name.")),
      list,
    )
  );
}

/** A card that folds away, so that the keyboard can pass over its many fields. */
const folding = (title, open, ...content) =>
  h("details.card", { open }, h("summary", h("h2", title)), h("div.stack", content));

export const LAYOUTS = {
  disease: (form) => [
    card(
      "What it is",
      text(form, "name", "Name"),
      placing(form, "System", known.editable.systems),
      lines(form, "synonyms", "Other names", "One on each line. Lay names and abbreviations too."),
      h(
        "div.cells",
        choice(form, "urgency", "Urgency"),
        choice(form, "course", "Course"),
        choice(form, "sex", "Only in", "Either sex"),
      ),
      references(form, "broader", "disease", "A kind of", { single: true }),
    ),
    folding(
      "How common it is, and its codes",
      !form.draft.version,
      h(
        "p.hint",
        "Counts of its codes make its prior, starting from your estimates. A prior given here takes their place.",
      ),
      h(
        "div.cells",
        text(form, "mondo", "Mondo id"),
        codes(form, "icd10cm", "ICD-10-CM codes", "With commas between them."),
        codes(form, "icd9cm", "ICD-9-CM codes", "Part of one: 227.3 (8%)."),
      ),
      text(form, "expected", "Estimated share of patients who come with it"),
      rates(form, "ages", "Relative rate by age", ["<15", "15-44", "45-64", "65+"]),
      rates(form, "usual_ages", "Ages of nine in ten patients, in years", ["from", "to"]),
      rates(form, "sexes", "Relative rate by sex", known.choices.sex),
      number(form, ["prior"], "Prior", { hint: "The share of all patients who have it." }),
    ),
    folding(
      "Findings",
      true,
      h("p.hint", `In what share of its patients it causes each, at presentation. ${NUMBERS}`),
      links(form, "findings", "finding", { label: "Add a finding, or go to one" }),
    ),
    folding(
      "Risks",
      true,
      h("p.hint", "Findings that come before it, and how many times likelier each makes it."),
      links(form, "risks", "finding", { label: "Add a risk", bare: "ratio" }),
    ),
    folding(
      "Brings on",
      true,
      h("p.hint", "Diseases that it causes, and in what share of its patients."),
      links(form, "causes", "disease", { label: "Add a disease" }),
    ),
  ],
  finding: (form) => [
    card(
      "How it is said",
      text(form, "name", "Name"),
      placing(form, "Topic", known.editable.topics),
      lines(
        form,
        "wordings",
        "Wordings",
        "One on each line. Braces list alternatives: {big|large} spleen. Letter case, word order and endings are matched anyway.",
      ),
    ),
    card(
      "What it is",
      number(form, ["background"], "Background", {
        hint: `Its rate among people with none of its causes. ${NUMBERS}`,
      }),
      h(
        "div.cells",
        choice(form, "kind", "Kind"),
        choice(form, "sex", "Only in", "Either sex"),
        text(form, "hpo", "HPO id"),
      ),
      references(form, "is_a", "finding", "A kind of"),
      codes(
        form,
        "exclusive",
        "Exclusive group",
        "A name shared by findings that exclude each other.",
      ),
      bands(form),
    ),
  ],
};
