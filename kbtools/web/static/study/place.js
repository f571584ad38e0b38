// The Study place: the form, then the run, then its results. The server holds one study.
import { download, get, post, request } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { about, events } from "../shared/shell.js";
import { announce, emptyState, errorNotice, notice } from "../shared/widgets.js";
import { count, plural } from "../shared/words.js";
import { last } from "./cases.js";
import { results } from "./results.js";
import { setup } from "./setup.js";
import { ROUTES, server, titleOf } from "./state.js";

const POLL_MS = 250;

const title = h("h1", { tabindex: -1 }, "Study");
const subtitle = h("p.muted");
const actions = h("div.row.no-print");
const messages = h("div.stack.no-print");
const outcome = h("div.stack");
const form = setup(start);
const running = progress();
const locked = emptyState(
  "A study needs the link that the server printed",
  h("p", "Open it from the terminal in which ", h("code", "kbtools serve"), " runs."),
);
const VIEWS = [form.element, running.element, outcome, locked];

let study = null;
let shownResults = null;
let isStarting = false;
let timer;

const address = () => `${ROUTES}/runs/${study.id}`;
const button = (label, work, kind = "") => h(`button.${kind}`, { onclick: guarded(work) }, label);

/** An action whose error shows under the heading. */
function guarded(work) {
  return async () => {
    try {
      await work();
    } catch (error) {
      fill(messages, errorNotice(error));
    }
  };
}

/** The view that goes takes the focus with it, so the heading gets it. */
function display(view, line, ...buttons) {
  const hadFocus = [actions, messages, ...VIEWS.filter((each) => each !== view)].some((part) =>
    part.contains(document.activeElement),
  );
  for (const each of VIEWS) each.hidden = each !== view;
  fill(subtitle, line);
  fill(actions, buttons);
  fill(messages);
  if (hadFocus) title.focus();
}

function showForm() {
  const back = study?.state === "done" && button("Back to the results", showResults);
  display(
    form.element,
    "See how well the knowledge base ranks diagnoses that you already know, beside any other system.",
    back,
  );
}

async function showResults() {
  if (shownResults?.id !== study.id) {
    const [id, run] = [study.id, address()];
    const shown = await get(`${run}/results`);
    fill(outcome, results(shown, run));
    shownResults = { id, scored: shown.cases.length, setting: shown.setting };
  }
  const save = (name) => async () =>
    download(name, await (await request("GET", `${address()}/${name}`)).blob());
  display(
    outcome,
    [
      titleOf(study),
      plural(shownResults.scored, "case"),
      shownResults.setting && `${shownResults.setting} setting`,
    ]
      .filter(Boolean)
      .join(" · "),
    button("Download the report", save("report.html"), "primary"),
    button("Download CSV", save("cases.csv")),
    button(form.isReady() ? "Change the study" : "New study", showForm),
    button("Discard", discard, "quiet"),
  );
  showIfStale();
}

function showIfStale() {
  if (!study?.is_stale || outcome.hidden) return;
  const again = form.isReady() && button("Run again", form.submit, "small");
  fill(
    messages,
    notice("The knowledge base or its reviews have changed since this study ran.", "info", again),
  );
}

async function discard() {
  await request("DELETE", address()).catch(
    (error) => error.status === 404 || Promise.reject(error),
  );
  study = shownResults = null;
  form.clear();
  showForm();
  fill(outcome);
  announce("The study and its cases were discarded.");
}

async function start(inputs) {
  if (isStarting) return;
  isStarting = true;
  try {
    await follow(await post(`${ROUTES}/runs`, inputs));
  } catch (error) {
    showForm();
    form.tell(errorNotice(error, error.status === 409 && button("Show it", refresh, "small")));
  } finally {
    isStarting = false;
  }
}

async function refresh() {
  const current = await get(`${ROUTES}/current`);
  server.mostBytes = current.most_bytes;
  await follow(current.study);
}

/** Bring the page into line with the server's study. */
async function follow(now) {
  const was = study;
  study = now;
  clearTimeout(timer);
  const isSame = was?.id === now?.id && was?.state === now?.state;
  if (now?.state === "running") {
    if (running.element.hidden || !isSame) {
      display(running.element, titleOf(now));
      running.begin(now);
    }
    running.show(now);
    timer = setTimeout(poll, POLL_MS);
  } else if (isSame) {
    showIfStale();
  } else if (now?.state === "done") {
    await showResults();
    announce("The study is finished.");
  } else {
    showForm();
    if (now?.error) form.tell(errorNotice(new Error(now.error)));
    else if (now && was) form.tell(notice("The study was cancelled."));
  }
}

async function poll() {
  try {
    await refresh();
  } catch (error) {
    fill(
      messages,
      errorNotice(
        error,
        button("Try again", () => (fill(messages), poll()), "small"),
      ),
    );
  }
}

function progress() {
  const bar = h("progress", { "aria-label": "Cases ranked" });
  const line = h("p");
  const cancel = h("button", {
    onclick: guarded(async () => {
      await post(`${address()}/cancel`);
      fill(cancel, "Cancelling…");
    }),
  });
  let first;
  return {
    element: h(
      "section.card.stack.running",
      h("h2", "Ranking the cases"),
      bar,
      h("div.spread", line, cancel),
      h("p.hint", "You can use the other places meanwhile."),
    ),
    begin({ total }) {
      first = null;
      fill(cancel, "Cancel").focus();
      announce(`Ranking ${plural(total, "case")}.`);
    },
    show({ done, total }) {
      if (done && !first) first = { done, at: performance.now() };
      const elapsed = first ? (performance.now() - first.at) / 1000 : 0;
      const left =
        elapsed > 2 && done > first.done && (elapsed * (total - done)) / (done - first.done);
      const wait =
        left &&
        (left < 55
          ? plural(5 * Math.ceil(left / 5), "second")
          : plural(Math.round(left / 60), "minute"));
      Object.assign(bar, { max: total, value: done });
      fill(
        line,
        done === total
          ? "Drawing the plots…"
          : `${count(done)} of ${count(total)}${wait ? ` · about ${wait} left` : ""}`,
      );
    },
  };
}

async function learn() {
  if (!about.has_token) return display(locked, "");
  form.showSettings();
  if (!locked.hidden) showForm();
  await refresh();
}

export async function mount(root) {
  root.append(h("div.stack", h("div.spread", h("div", title, subtitle), actions), messages, VIEWS));
  showForm();
  // A file that is dropped beside its mark would take the page's place.
  for (const type of ["dragover", "drop"])
    addEventListener(type, (event) => root.hidden || event.preventDefault());
  events.addEventListener("about", guarded(learn));
  await learn();
}

export async function show() {
  last.opened?.focus();
  last.opened = null;
  if (about.has_token) await refresh();
}
