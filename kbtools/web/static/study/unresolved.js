// Diagnoses that match no disease, and saying which disease each one means.
import { post } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { picker } from "../shared/picker.js";
import { about, knowledgeChanged } from "../shared/shell.js";
import { announce, dialog, field } from "../shared/widgets.js";
import { plural } from "../shared/words.js";
import { paged } from "./paged.js";

export function unresolvedList(rows) {
  if (!rows.length) return null;
  return h(
    "section.card.stack",
    h("h2", "Unresolved diagnoses"),
    h("p.hint", "These words match no disease, so the knowledge base misses their cases."),
    paged(rows, item, { first: 6, className: "cases" }),
  );
}

function item({ text, sources }) {
  const uses = Object.entries(sources).map(([source, times]) =>
    source === "references" ? plural(times, "case") : `${plural(times, "answer")} of ${source}`,
  );
  const from = h("p.hint", uses.join(" · "));
  const meaning = h("p.small");
  const matched = ({ name }) => {
    fill(meaning, h("span.tag.good", "saved"), ` Means ${name} from the next run.`);
    announce(meaning.textContent);
  };
  const match = h(
    "button.small.no-print",
    { onclick: () => ask(text, matched), "aria-label": `Match ${text}` },
    "Match",
  );
  return h("li", h("div", h("p", h("strong", text)), from, meaning), about.keeps_reviews && match);
}

function ask(words, matched) {
  const onpick = async (disease) => {
    try {
      await post("/workbench/reviews", { add: disease.id, words, status: "known" });
      element.close();
      matched(disease);
      await knowledgeChanged();
    } catch (error) {
      box.setError(error.message);
    }
  };
  const control = picker("disease", "Search by any name", onpick);
  const box = field(
    "The disease that this means",
    control,
    "These words and your choice are saved among the reviews.",
  );
  const element = dialog(`“${words}”`, box);
  control.input.focus();
}
