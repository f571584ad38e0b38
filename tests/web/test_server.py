import json
import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

import pytest

import kbtools
from kbtools.web import server as serving

ROOT = Path(__file__).parents[2]


def fetch(url, body=None, context=None):
    opener = build_opener(ProxyHandler({}), HTTPSHandler(context=context))
    sent = body and json.dumps(body).encode()
    try:
        return opener.open(Request(url, sent, {"Content-Type": "application/json"})).read()
    except HTTPError as refusal:
        return refusal.read()


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--host 0.0.0.0", "Give a TLS --certificate"),
        ("--host clinic.example", "Give a TLS --certificate"),
        ("--key key.pem", "Give a TLS --certificate"),
        ("--host clinic.example --certificate none.pem", "cannot use the certificate none.pem"),
        ("--host 0.0.0.0 --certificate none.pem", "the name or address that clients use"),
    ],
)
def test_another_host_without_tls_is_refused_before_listening(cli, monkeypatch, options, said):
    monkeypatch.setattr(serving, "_listen", lambda *_: pytest.fail("it tried to listen"))
    ended = cli("serve", "--no-browser", *options.split())
    assert ended.status == 2
    assert said in " ".join(ended.err.split())


def test_a_port_in_use_is_refused_if_asked_for_and_else_passed_over(cli, small, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ended = cli("serve", "--no-browser", "--port", port)
        assert (ended.status, "another --port" in ended.err) == (2, True)
        monkeypatch.setattr(serving, "_USUAL_PORT", port)
        with serving._listen("127.0.0.1", None) as other:
            assert other.getsockname()[1] != port


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
def test_with_a_certificate_it_speaks_tls(serve, small):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out own.pem -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*make.split(), *names], cwd=small, check=True, capture_output=True)
    served = serve(kbtools.Project(small), certificate=small / "own.pem", key=small / "key.pem")
    trusting = ssl.create_default_context(cafile=small / "own.pem")
    assert served.url.startswith("https://127.0.0.1:")
    assert b"Gout" in fetch(f"{served.url}/api/diagnose", {"text": "Tophi."}, trusting)


def test_a_wheel_serves_outside_the_checkout_and_leaves_no_token_or_text(small, tmp_path_factory):
    away, scratch = tmp_path_factory.mktemp("wheel"), tmp_path_factory.mktemp("scratch")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", away]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    zipfile.ZipFile(next(away.glob("*.whl"))).extractall(away)
    static = ROOT / "kbtools/web/static"
    (away / "kbtools/web/static/icon.svg").write_text("from the wheel")
    (away / "browser").write_text('#!/bin/sh\necho "$@"\n')
    (away / "browser").chmod(0o700)
    own = {"PYTHONPATH": str(away), "BROWSER": str(away / "browser"), "TMPDIR": str(scratch)}
    with subprocess.Popen(
        [sys.executable, "-m", "kbtools", "serve", "--port", "0"],
        cwd=small,
        env=os.environ | own,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            link = process.stdout.readline().strip()
            url, token = re.fullmatch(r"(http://127\.0\.0\.1:\d+)/#token=(.{43})", link).groups()
            browsers_arguments = process.stdout.readline().strip()
            page = Path(browsers_arguments.removeprefix("file://"))
            assert token not in browsers_arguments
            assert link in page.read_text()
            assert page.parent.stat().st_mode & 0o077 == 0
            assert fetch(f"{url}/static/icon.svg") == b"from the wheel"
            for file in (*static.rglob("*.js"), *static.rglob("*.css")):
                assert fetch(f"{url}/static/{file.relative_to(static)}") == file.read_bytes()
            assert b"Gout" in fetch(f"{url}/api/diagnose", {"text": "Jane Roe has tophi."})
            assert b"Jane" in fetch(f"{url}/api/diagnose", {"text": "Tophi.", "age": "Jane Roe"})
            assert b"error" in fetch(f"{url}/workbench/case/view", {"given": "Jane Roe"})
            fetch(f"{url}/api/search?q=Jane")
        finally:
            process.send_signal(signal.SIGINT)
            logged = "".join(process.communicate(timeout=60))
    assert not re.search(f"Jane|Traceback|{token}", logged)
    assert list(scratch.iterdir()) == []
    assert [path.name for path in small.iterdir()] == ["kb_sources"]
