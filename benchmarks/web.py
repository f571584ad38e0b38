"""The server on the starter, over loopback: a request's cost, many at once, memory, and the page.

`python -m benchmarks.web 500` makes 500 requests where the full run makes 10,000.
"""

import http.client
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import psutil

import kbtools
from benchmarks.harness import KBTOOLS, Targets, seconds
from kbtools.workflows.starter import starter_folder
from tests.web.conftest import BROWSERS, QUIET

CLIENTS = 20

# From the click to the frame after the one in which the new differential is painted.
TIME_A_CORRECTION = """button => new Promise(resolve => {
  const body = document.querySelector(".differential > .stack");
  const start = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(body, { childList: true });
  button.click();
})"""


@contextmanager
def served() -> Iterator[tuple[str, psutil.Process]]:
    command = [KBTOOLS, "serve", "--no-browser", "--port", "0"]
    with (
        tempfile.TemporaryDirectory() as empty,
        subprocess.Popen(command, cwd=empty, stdout=subprocess.PIPE, text=True) as process,
    ):
        try:
            yield process.stdout.readline().strip(), psutil.Process(process.pid)
        finally:
            process.terminate()


def connect(link: str) -> closing[http.client.HTTPConnection]:
    return closing(http.client.HTTPConnection(urlsplit(link).netloc, timeout=120))


def diagnose(line: http.client.HTTPConnection, case: dict) -> dict:
    line.request("POST", "/api/diagnose", json.dumps(case).encode())
    return json.load(line.getresponse())


def cost(table: Targets, link: str, project: kbtools.Project, cases: list[dict]) -> None:
    with connect(link) as line:
        pairs = [
            (seconds(lambda c=case: project.diagnose(c)), seconds(lambda c=case: diagnose(line, c)))
            for case in cases * 11
        ][len(cases) :]
    library, request = (1000 * statistics.median(times) for times in zip(*pairs, strict=True))
    table.row("The library's call, median", f"{library:.1f} ms")
    table.at_most("A warm request, median", request, 1.5 * library + 10, "ms")


def crowd(table: Targets, link: str, project: kbtools.Project, cases: list[dict]) -> None:
    def client(own: list[dict]) -> list[dict]:
        with connect(link) as line:
            return [diagnose(line, case) for case in own]

    given = [[case | {"age": 20 + 3 * n} for case in cases] for n in range(CLIENTS)]
    with ThreadPoolExecutor(CLIENTS) as pool:
        answers = [answer for own in pool.map(client, given) for answer in own]
    right = [project.diagnose(case).to_dict() for own in given for case in own]
    wrong = sum(answer != expected for answer, expected in zip(answers, right, strict=True))
    table.at_most(f"Wrong or failed, of {len(right)} from {CLIENTS} clients at once", wrong, 0)


def memory(
    table: Targets, link: str, server: psutil.Process, cases: list[dict], count: int
) -> None:
    """No two requests are the same, so that anything kept for each would show."""
    sizes = []
    with connect(link) as line:
        for n in range(count):
            case = cases[n % len(cases)]
            own = {"id": n, "text": f"{case['text']}\nRecord {n}. Glucose {70 + n / 100} mg/dL."}
            if "ranking" not in diagnose(line, case | own):
                sys.exit(f"Request {n} failed.")
            if (n + 1) % (count // 10) == 0:
                sizes.append(server.memory_info().rss / 1e6)
    table.row(f"Memory at each tenth of {count:,} requests", " ".join(f"{s:.0f}" for s in sizes))
    table.at_most("Its growth after the first tenth", sizes[-1] - sizes[0], 0.02 * sizes[0], "MB")


def correction(table: Targets, link: str, cases: list[dict]) -> None:
    from playwright.sync_api import sync_playwright

    if not (chromium := next(filter(None, map(shutil.which, BROWSERS)), None)):
        sys.exit("Install Chromium to time a correction.")
    times = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, args=QUIET).new_page()
        page.goto(link)
        for case in cases:
            page.get_by_role("button", name="New", exact=True).click()
            page.get_by_label("The case's text").fill(case["text"])
            page.keyboard.press("Control+Enter")
            for _ in range(3):
                page.locator(".chip.present").first.click()
                absent = page.get_by_role("dialog").get_by_role("button", name="Absent")
                times.append(absent.evaluate(TIME_A_CORRECTION) / 1000)
    table.at_most("From a correction to the screen, median", statistics.median(times), 0.2, "s")
    table.row(f"The slowest of {len(times)}", f"{max(times):.3f} s")


def main(requests: int = 10_000) -> None:
    project, examples = kbtools.Project.starter(), kbtools.read_cases([starter_folder() / "cases"])
    cases = [{"id": case.id, "text": case.text} for case in examples if case.text]
    with served() as (link, server):
        table = Targets(f"The server, on {len(cases)} example cases")
        cost(table, link, project, cases)
        crowd(table, link, project, cases)
        memory(table, link, server, cases, requests)
        correction(table, link, cases)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
