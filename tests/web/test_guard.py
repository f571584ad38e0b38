import re
from dataclasses import replace

import pytest

import kbtools
from kbtools.model.limits import MAX_DOCUMENT_BYTES
from kbtools.web import guard
from kbtools.web import server as serving
from kbtools.web.app import ROUTERS

CASE = {"text": "Fever and cough."}
ROUTES = [
    (method, re.sub(r"\{.*?\}", "x", route.path))
    for router in ROUTERS
    for route in router.routes
    for method in route.methods
]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Host": "127.0.0.1.elsewhere.example:8000"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_refused_even_with_the_token(server, headers):
    assert server.call("POST", "/api/diagnose", CASE, headers=headers).status == 403
    assert server.call("GET", "/", headers=headers).status == 403


def test_localhost_through_a_tunnel_and_the_pages_own_origin_are_let_in(server):
    headers = {"Host": "localhost:9", "Origin": "http://localhost:9"}
    assert server.call("POST", "/api/diagnose", CASE, token=False, headers=headers).status == 200


@pytest.mark.parametrize("given", ["", "Bearer ", "Bearer wrong", "Bearer é"])
@pytest.mark.parametrize(
    "route",
    [
        "GET case/saved",
        "POST case/saved",
        "GET case/saved/x",
        "DELETE case/saved/x",
        "POST reviews",
    ],
)
def test_whatever_writes_or_reads_saved_cases_needs_the_token(server, route, given):
    method, path = route.split()
    headers = {"Authorization": given}
    assert server.call(method, f"/workbench/{path}", headers=headers).status == 401


def test_a_route_that_nobody_marked_needs_the_token(serve, small):
    served = serve(kbtools.Project(small))
    served.app.get("/new")(lambda: "secret")
    assert served.call("GET", "/new", token=False).status == 401
    assert served.call("GET", "/new").json == "secret"
    assert served.call("GET", "/nowhere", token=False).status == 404


def test_off_loopback_only_the_packages_own_files_come_without_the_token(serve, small, monkeypatch):
    door = serving.Door  # The server still listens on loopback, but believes otherwise.
    monkeypatch.setattr(serving, "Door", lambda *given: replace(door(*given), is_loopback=False))
    served = serve(kbtools.Project(small))
    every = [*ROUTES, ("GET", "/nowhere")]
    let_in = {
        path for method, path in every if served.call(method, path, token=False).status != 401
    }
    assert let_in == {"/", "/static/x"}
    assert served.call("POST", "/api/diagnose", CASE).status == 200


def test_a_body_past_the_limit_is_refused_before_it_is_sent(server):
    headers = {"Content-Length": str(MAX_DOCUMENT_BYTES + 1)}
    reply = server.call("POST", "/api/diagnose", b"", headers=headers)
    assert (reply.status, "10 MB" in reply.json["error"]) == (413, True)


@pytest.mark.parametrize("path", ["/api/diagnose", "/workbench/case/view"])
def test_a_body_that_states_no_length_is_held_to_the_limit(server, monkeypatch, path):
    monkeypatch.setattr(guard, "MOST_BYTES", 100)
    assert server.call("POST", path, iter([b" " * 60] * 2)).status == 413


@pytest.mark.parametrize("path", ["/", "/api/search?q=fever", "/workbench/case/saved", "/nowhere"])
def test_every_response_has_the_policy_and_is_not_to_be_cached(server, path):
    headers = server.call("GET", path, token=False).headers
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("path", ["/static/../app.py", "/static/%2e%2e/app.py", "/docs"])
def test_no_other_file_is_served(server, path):
    assert server.call("GET", path).status == 404


def test_an_unforeseen_error_is_logged_without_its_message(server, monkeypatch, capfd, caplog):
    def broken(_, case, **__):
        raise ValueError(case.text)

    monkeypatch.setattr(kbtools.Project, "diagnose", broken)
    reply = server.call("POST", "/api/diagnose", {"text": "Jane Roe has a fever."})
    logged = "".join(capfd.readouterr()) + caplog.text
    assert reply.status == 500
    assert "ValueError" in logged
    assert "in broken" in logged
    assert "Jane" not in logged + reply.json["error"]
