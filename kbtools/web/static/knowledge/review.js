// What a save would do, shown before it is made.
import { CHANGED_ELSEWHERE, post } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { dialog, errorNotice, table } from "../shared/widgets.js";
import { count, percent, plural } from "../shared/words.js";
import { ROUTES } from "./catalogue.js";
import { problemLine } from "./parts.js";

/**
 * Promises what was saved; false if the form now shows why it cannot be; nothing if the curator
 * went back.
 */
export function review(form) {
  const body = h(
    "div.stack",
    h("p", { role: "status" }, "Checking the entry, and ranking cases before and after…"),
    h("progress", { "aria-label": "Working" }),
  );
  const element = dialog("Review before saving", body);
  element.classList.add("knowledge-review");
  let outcome;
  let saving;
  const end = (result) => {
    outcome = result;
    element.close();
  };
  const refused = (error) => {
    form.showError(error);
    end(false);
  };

  function show(preview) {
    if (!element.open) return;
    form.showProblems(preview.problems, true);
    if (!preview.effects) return end(false);
    const trouble = h("div");
    const onclick = () => {
      if (saving) return;
      fill(save, "Saving…").ariaDisabled = "true";
      saving = post(`${ROUTES}/save`, form.draft).then(
        (saved) => end({ id: preview.id, ...saved }),
        (error) => {
          if (error.status === CHANGED_ELSEWHERE || !element.open) return refused(error);
          saving = undefined;
          fill(save, "Save").ariaDisabled = null;
          fill(trouble, errorNotice(error));
        },
      );
    };
    const save = h("button.primary", { onclick }, "Save");
    const summary = h("p.verdict", { tabindex: -1 }, verdict(preview.effects));
    fill(
      body,
      summary,
      preview.problems.map(problemLine),
      effects(preview.effects, form.draft.kind),
      h("h3", "Lines of ", h("code", preview.file)),
      difference(preview.lines),
      h(
        "div.savebar.stack",
        trouble,
        h("div.row", h("button", { onclick: () => element.close() }, "Back to the form"), save),
      ),
    );
    summary.focus();
  }

  post(`${ROUTES}/preview`, form.draft).then(show, refused);
  // A save that has begun is seen through, even if the dialog is closed.
  return new Promise((resolve) =>
    element.addEventListener("close", async () => resolve((await saving, outcome))),
  );
}

const fell = (shift) => (shift.new_rank ?? Infinity) > (shift.old_rank ?? Infinity);

function verdict({ cases, ranked, moves }) {
  if (!cases)
    return "The project has no cases to try this on. Those in its cases/ folder would be ranked here.";
  const tried =
    ranked < cases
      ? `${count(ranked)} of the project’s ${count(cases)} cases`
      : `the project’s ${plural(cases, "case")}`;
  const known = moves.filter((shift) => shift.is_reference);
  const down = known.filter(fell).length;
  const up = known.length - down;
  const diagnoses = (number, one, many) =>
    number === 1 ? `1 known diagnosis ${one}` : `${number} known diagnoses ${many}`;
  const parts = [
    down && diagnoses(down, "falls", "fall"),
    up && diagnoses(up, "rises", "rise"),
  ].filter(Boolean);
  return `In ${tried}, ${parts.join(" and ") || "no known diagnosis moves"}.`;
}

function movement(shift) {
  const [was, now] = [shift.old_rank, shift.new_rank];
  if (was === now) return h("span.muted", "Same");
  if (!was || !now) return now ? "New" : "Gone";
  const tag = shift.is_reference ? (fell(shift) ? "span.tag.bad" : "span.tag.good") : "span";
  return h(tag, `${fell(shift) ? "Down" : "Up"} ${count(Math.abs(now - was))}`);
}

function shifts(label, first, cell, rows) {
  const standing = (rank, chance) =>
    rank
      ? [h("strong", count(rank)), chance !== null && h("span.basis", ` ${percent(chance)}`)]
      : h("span.muted", "Unranked");
  const columns = [
    { title: first, cell },
    { title: "Rank now", cell: (row) => standing(row.old_rank, row.old_probability) },
    { title: "After", cell: (row) => standing(row.new_rank, row.new_probability) },
    { title: "Move", cell: movement },
  ];
  return rows.length > 0 && [h("h3", label), h("div.shifts", table(label, columns, rows))];
}

function effects({ moves, presentation, leaders, alone, readings }, kind) {
  const read = (names) => names.join("; ") || h("span.muted", "Nothing");
  const inCase = (row) => [
    row.name,
    h("div.basis", `${row.is_reference ? "Right" : "Wrong"} for ${row.case}`),
  ];
  const isMoved = (row) =>
    row.old_rank !== row.new_rank || percent(row.old_probability) !== percent(row.new_probability);
  const patient = `A patient with only: ${presentation.join("; ")}`;
  const columns = [
    { title: "Words", cell: (row) => `“${row.wording}”` },
    { title: "Read now as", cell: (row) => read(row.old) },
    { title: "After", cell: (row) => read(row.new) },
  ];
  return [
    shifts("The project’s cases", "Disease", inCase, moves),
    readings.length > 0 && [
      h("h3", "How the words are read"),
      table("How the words are read", columns, readings),
    ],
    (kind === "disease" || leaders.some(isMoved)) &&
      shifts(patient, "Disease", (row) => row.name, leaders),
    shifts(`${alone[0]?.name}, on each changed finding alone`, "Finding", (row) => row.case, alone),
  ];
}

function difference(lines) {
  const line = (text, i) => {
    const [, start] = text.match(/^@@ \S+ \+(\d+)/) ?? [];
    return start
      ? i > 0 && h("span.muted", "…")
      : h({ "+": "ins", "-": "del" }[text[0]] ?? "span", `${text[0]} ${text.slice(1)}`);
  };
  return h(
    "pre.difference",
    { tabindex: 0, role: "group", "aria-label": "Changed lines" },
    lines.map(line),
  );
}
