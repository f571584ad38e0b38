// The form: the cases, other systems' answers, and how to run them.
import { asUpload, latest, post } from "../shared/api.js";
import { asOptions, columnChooser, lacking, withChoices } from "../shared/columns.js";
import { fill, h } from "../shared/dom.js";
import { about } from "../shared/shell.js";
import { announce, busy, errorNotice, field, fileButton, notice } from "../shared/widgets.js";
import { capital, count, plural } from "../shared/words.js";
import { ROUTES, server } from "./state.js";

const FILES_LISTED = 5;
const OWN_GROUPS = { age: "Age band", sex: "Sex" };

/** Files are read when chosen, so a run is of what was previewed, whatever becomes of them. */
async function read(chosen, beside) {
  const bytes = [...chosen, ...beside].reduce((sum, file) => sum + file.size, 0);
  if (bytes > server.mostBytes) {
    throw new Error(
      `A study takes files of ${server.mostBytes / 1e6} MB in all. Split it, or run \`kbtools evaluate\`.`,
    );
  }
  return Promise.all(chosen.map(async (file) => ({ ...(await asUpload(file)), size: file.size })));
}

function acceptDrops(element, onfiles) {
  const hover = (isOver) => (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    element.classList.toggle("over", isOver);
    if (event.type === "drop" && event.dataTransfer.files.length)
      onfiles([...event.dataTransfer.files]);
  };
  element.addEventListener("dragover", hover(true));
  for (const type of ["dragleave", "drop"]) element.addEventListener(type, hover(false));
  return element;
}

/** `onrun(inputs)` starts the study. */
export function setup(onrun) {
  const given = { files: [], columns: [], answers: [], preview: null, isReady: false };
  let checking = Promise.resolve();

  const [names, chooser, verdict, systems, answerFault, fault] = Array.from({ length: 6 }, () =>
    h("div.stack"),
  );
  const by = h("select");
  const setting = h("select");
  const settingField = field(
    "Setting",
    setting,
    "Where the patients were seen, which sets how common each disease is.",
  );

  const check = latest(async (signal, chosen) => {
    Object.assign(given, { preview: null, isReady: false });
    if (chosen) {
      Object.assign(given, { files: [], columns: [] });
      fill(chooser);
      showNames(chosen);
      fill(verdict, h("p.muted", "Reading…"));
      const files = await read(chosen, given.answers);
      const columns = withChoices(await post(`${ROUTES}/columns`, { files }, { signal }));
      Object.assign(given, { files, columns });
      fill(chooser, columns.length > 0 && columnChooser(columns, () => recheck()));
    }
    const missing = lacking(given.columns, { needsDiagnosis: true });
    if (missing) return [notice(missing, "warning")];
    const inputs = { files: given.files, columns: asOptions(given.columns) };
    const preview = await post(`${ROUTES}/preview`, inputs, { signal });
    Object.assign(given, { preview, isReady: preview.labelled > 0 });
    return described(preview);
  });

  function recheck(chosen) {
    fill(fault);
    const shown = check(chosen).catch((error) => [errorNotice(error)]);
    checking = busy(verdict, shown).then((notices) => {
      fill(verdict, notices);
      announce(notices[0].textContent);
      showGroups();
    });
  }

  function showNames(files) {
    const more = files.length - FILES_LISTED;
    const listed = files
      .slice(0, FILES_LISTED)
      .map((file) => file.name)
      .join(", ");
    fill(names, files.length > 0 && h("p.name", listed, more > 0 && ` and ${count(more)} more`));
    fill(chooseCases.firstChild, files.length ? "Choose other files" : "Choose files");
    chooseCases.firstChild.classList.toggle("primary", !files.length);
    casesCard.classList.toggle("waiting", !files.length);
    run.classList.toggle("primary", files.length > 0);
  }

  function showGroups() {
    const heading = (key) =>
      given.columns.find((c) => c.heading.toLowerCase().replace(/\s+/g, "_") === key)?.heading;
    const [was, keys] = [by.value, given.preview?.groups ?? []];
    fill(
      by,
      h("option", { value: "" }, "No groups"),
      keys.map((key) =>
        h(
          "option",
          { value: key },
          Object.hasOwn(OWN_GROUPS, key) ? OWN_GROUPS[key] : (heading(key) ?? key),
        ),
      ),
    );
    by.value = keys.includes(was) ? was : "";
  }

  async function addAnswers(chosen) {
    fill(answerFault);
    fill(fault);
    const kept = given.answers.filter(({ name }) => !chosen.some((file) => file.name === name));
    try {
      given.answers = [...kept, ...(await read(chosen, [...kept, ...given.files]))];
      announce(`Added ${chosen.map((file) => file.name).join(", ")}.`);
    } catch (error) {
      fill(answerFault, errorNotice(error));
    }
    showAnswers();
  }

  function showAnswers() {
    const remove = (file) => {
      given.answers = given.answers.filter((other) => other !== file);
      fill(fault);
      showAnswers();
      chooseAnswers.firstChild.focus();
    };
    const row = (file) =>
      h(
        "div.spread",
        h("span.name", file.name),
        h(
          "button.quiet.small",
          { onclick: () => remove(file), "aria-label": `Remove ${file.name}` },
          "Remove",
        ),
      );
    fill(systems, given.answers.map(row));
  }

  async function submit() {
    await checking;
    if (!given.isReady) {
      const why = given.files.length
        ? "The cases cannot be studied yet: see the note under them."
        : "Choose the labelled cases first.";
      fill(fault, notice(why, "error"));
      return;
    }
    fill(fault);
    const { files, columns, answers } = given;
    await onrun({
      files,
      answers,
      columns: asOptions(columns),
      by: by.value || null,
      setting: setting.value || null,
    });
  }

  const chooseCases = fileButton("Choose files", recheck, { multiple: true });
  const chooseAnswers = fileButton("Add answers", addAnswers, {
    multiple: true,
    accept: ".csv,.tsv,.txt,.xlsx",
  });
  const run = h("button", { onclick: submit }, "Run the study");
  const casesCard = h(
    "section.card.stack",
    h("h2", "Labelled cases"),
    h(
      "div.chosen",
      h(
        "div.invitation",
        h(
          "p",
          "Drop a spreadsheet here, with a row for each case and its final diagnosis. Your own column names will do.",
        ),
        h(
          "p.hint",
          "Excel, CSV, JSON, YAML, FHIR or phenopackets. The cases stay in memory: nothing is written to disk.",
        ),
      ),
      names,
      chooseCases,
    ),
    chooser,
    verdict,
  );
  const answersCard = h(
    "section.card.stack",
    h("h2", "Other systems’ answers ", h("span.tag", "optional")),
    h(
      "p.hint",
      "A table for each model or clinician, with the columns ",
      h("code", "case"),
      ", ",
      h("code", "rank"),
      " and ",
      h("code", "diagnosis"),
      ". Each is named after its file.",
    ),
    systems,
    answerFault,
    chooseAnswers,
  );
  const element = h(
    "div.setup",
    acceptDrops(casesCard, recheck),
    h(
      "div.stack",
      acceptDrops(answersCard, addAnswers),
      h(
        "section.card.stack",
        h("h2", "Run"),
        field("Group the results by", by),
        settingField,
        fault,
        run,
      ),
    ),
  );

  function clear() {
    Object.assign(given, { files: [], columns: [], answers: [], preview: null, isReady: false });
    for (const part of [chooser, verdict, systems, answerFault, fault]) fill(part);
    showNames([]);
    showGroups();
  }

  function showSettings() {
    const { settings, setting: usual } = about;
    const was = setting.value;
    fill(
      setting,
      settings.map((name) => h("option", { value: name }, capital(name))),
    );
    setting.value = settings.includes(was) ? was : usual;
    settingField.hidden = !settings.length;
  }

  clear();
  return {
    element,
    submit,
    clear,
    showSettings,
    isReady: () => given.isReady,
    /** Say why the form is back, beside the button that runs it. */
    tell: (message) => (fill(fault, message), run.focus()),
  };
}

function described({ cases, labelled, unreadable, faults, warnings }) {
  const unlabelled = cases - labelled - unreadable;
  const summary = labelled
    ? notice(
        `${plural(labelled, "case")} with a final diagnosis.` +
          (unlabelled ? ` ${count(unlabelled)} without one will be left out.` : ""),
        "success",
      )
    : unreadable < cases &&
      notice("No case has a final diagnosis. Give each one a `reference`.", "error");
  const failed =
    unreadable > 0 &&
    notice(
      `${plural(unreadable, "case")} cannot be read${labelled ? ", and will count as missed" : ""}:`,
      labelled ? "warning" : "error",
      h(
        "ul.faults",
        faults.map((fault) => h("li", fault)),
        unreadable > faults.length && h("li", `and ${count(unreadable - faults.length)} more`),
      ),
    );
  return [summary, failed, ...warnings.map((warning) => notice(warning, "warning"))].filter(
    Boolean,
  );
}
