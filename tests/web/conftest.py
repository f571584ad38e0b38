"""One server on loopback and one Chromium, which all tests of the workbench share."""

import http.client
import json
import os
import shutil
from contextlib import ExitStack, closing, contextmanager
from threading import Thread
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

import kbtools
from kbtools.web.server import Server

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Served(Server):
    def call(self, method, path, body=None, *, token=True, headers=None):
        """Send bytes as they are and all else as JSON. Gives .status, .headers, .body and .json."""
        sent = {"Content-Type": "application/json"}
        if token:
            sent["Authorization"] = f"Bearer {self.door.token}"
        if isinstance(body, dict | list | str):
            body = json.dumps(body).encode()
        with closing(http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=120)) as line:
            line.request(method, path, body, sent | (headers or {}))
            reply = line.getresponse()
            read = reply.read()
        is_json = reply.headers.get("Content-Type") == "application/json"
        said = json.loads(read) if is_json else None
        return SimpleNamespace(status=reply.status, headers=reply.headers, body=read, json=said)

    @property
    def project(self):
        return self.app.state.workbench.project


@contextmanager
def running(project, **options):
    server = Served(project, port=0, **options)
    thread = Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield server
    finally:
        server.stop()
        thread.join()


@pytest.fixture(scope="session")
def server():
    """The starter, served."""
    with running(kbtools.Project.starter()) as served:
        yield served


@pytest.fixture
def serve():
    """serve(project) starts a server that ends with the test."""
    with ExitStack() as stack:
        yield lambda project, **options: stack.enter_context(running(project, **options))


@pytest.fixture(scope="session")
def serve_for_all(tmp_path_factory):
    """serve_for_all(files) starts a server for many tests, which must leave its files alone."""
    with ExitStack() as stack:

        def start(files):
            folder = tmp_path_factory.mktemp("served")
            for name, text in files.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_text(text, encoding="utf-8")
            return stack.enter_context(running(kbtools.Project(folder)))

        yield start


@pytest.fixture(scope="session")
def chromium():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        missing = "the workbench was not tested in a browser: install Chromium, on the PATH"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(chromium, request):
    """visit("study") gives a page at that place, by default on the starter and with the token.

    The test fails if the page asked for anything elsewhere, broke its policy or logged an error.
    """
    contexts, faults = [], []

    def visit(place="case", *, on=None, token=True, width=1360, height=900):
        on = on or request.getfixturevalue("server")
        contexts.append(chromium.new_context(viewport={"width": width, "height": height}))
        page = contexts[-1].new_page()

        def asked(request):
            if not request.url.removeprefix("blob:").startswith(f"{on.url}/"):
                faults.append(f"outside request: {request.url}")

        def logged(message):
            is_refusal = "responded with a status of 4" in message.text
            if message.type == "error" and not is_refusal:
                faults.append(message.text)

        page.on("request", asked)
        page.on("console", logged)
        page.on("pageerror", lambda error: faults.append(error.stack))
        if token:
            page.add_init_script(f"localStorage.setItem('kbtools-token', '{on.door.token}')")
        page.goto(f"{on.url}/#/{place}")
        return page

    visit.faults = faults
    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def accessible():
    """accessible(page) fails if axe finds anything serious, or the page scrolls sideways."""
    from axe_playwright_python.sync_playwright import Axe

    axe = Axe()

    def check(page):
        page.locator("[aria-busy=true]").first.wait_for(state="detached")
        found = [
            (violation["id"], [node["html"] for node in violation["nodes"]])
            for violation in axe.run(page).response["violations"]
            if violation["impact"] in ("serious", "critical")
        ]
        assert found == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    return check


@pytest.fixture
def small(write):
    """A project's folder, with two diseases and five findings."""
    links = "flu,fever,0.9 flu,cough,0.8 flu,high-fever,0.3 gout,toe-pain,0.9 gout,tophi,0.3"
    return write(
        {
            "kb_sources/diseases.csv": "id,name,prior\nflu,Flu,0.02\ngout,Gout,0.01\n",
            "kb_sources/findings.csv": "id,name,leak\nfever,Fever,0.01\ncough,Cough,0.01\n"
            "high-fever,High fever,0.001\ntoe-pain,Toe pain,0.01\ntophi,Tophi,0.001\n",
            "kb_sources/links.csv": "\n".join(["disease,finding,probability", *links.split()]),
        }
    )
