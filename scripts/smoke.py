"""Put every dependency to work once: `python scripts/smoke.py STORE`, in an empty folder.

`make lowest` runs this on the lowest versions, with a store of the starter that the newest wrote.
"""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import docx
import openpyxl
from distributed import LocalCluster

import kbtools
from kbtools.cli.app import main
from kbtools.cli.registry import COMMANDS
from kbtools.web.server import Server

NOTE = "A 55-year-old man with podagra and a swolen, red joint. No fever. Uric acid 9.5 mg/dL."
ENTRIES = {
    "diseases/joints/gout.yaml": "name: Gout\nprior: 0.02\nfindings:\n  toe: 0.9\n  fever: 0.1\n",
    "diseases/chest/flu.yaml": "name: Influenza\nprior: 0.1\nfindings:\n  fever: 0.8\n",
    "findings/all.yaml": "toe:\n  name: Painful toe\nfever:\n  name: Fever\n",
}


def run(line: str, *, says: str = "", status: int = 0) -> str:
    printed = io.StringIO()
    with redirect_stdout(printed), redirect_stderr(printed):
        try:
            main(line.split())
        except SystemExit as ended:
            code = ended.code or 0
    if code != status or says not in printed.getvalue():
        sys.exit(f"kbtools {line}: status {code}, or no {says!r} in:\n{printed.getvalue()}")
    return printed.getvalue()


def helping() -> None:
    names = (module.rpartition(".")[2].replace("_", "-") for module in COMMANDS)
    for command in ("", *names, "net learn"):
        run(f"{command} --help", says="Usage")
    run("diagnose --format none", says="none", status=2)
    run("show", says="Missing argument", status=2)


def diagnosing(store: str) -> None:
    note, table = docx.Document(), openpyxl.Workbook()
    note.add_paragraph(NOTE)
    note.save("note.docx")
    for row in (("id", "text", "reference"), ("a", NOTE, "gout"), ("b", "Cough.", "influenza")):
        table.active.append(row)
    table.save("cases.xlsx")
    run(f"diagnose note.docx --html page.html --top 1 --db {store}", says="Gout")
    run(f"map-case note.docx --format phenopacket --db {store}", says="hyperuricemia")
    run(f"evaluate cases.xlsx --algorithm differential,tb --out study --pheval --db {store}")
    run(f"show gout --db {store}", says="podagra")


def curating() -> None:
    for name, text in ENTRIES.items():
        (path := Path("kb_sources", name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    for line in ("validate", "ingest", "ingest", "export parquet --format parquet"):
        run(line)
    for form in ("tables", "entries"):
        run(f"export {form} --format {form}")
    run("diagnose --present toe --algorithm exact,mcmc,s --format csv", says="gout")
    Path("drawn.jsonl").write_text(run("simulate --cases 4 --positives 1"), encoding="utf-8")
    run("evaluate drawn.jsonl --algorithm tb --jobs 2")
    options = {"n_workers": 1, "processes": False, "dashboard_address": None, "host": "127.0.0.1"}
    with LocalCluster(protocol="tcp", **options) as cluster:
        run(f"evaluate drawn.jsonl --algorithm tb --scheduler {cluster.scheduler_address}")


def learning() -> None:
    run("net example --out cough.bif")
    run("net sample cough.bif --rows 60 --out past.csv")
    run("net learn past.csv --out learned.bif")
    run("net sample cough.bif --rows 1 --out new.csv")
    for method in ("lazy", "impute"):
        run(f"net predict new.csv --target diagnosis --train past.csv --method {method}")


def serving() -> None:
    project = kbtools.Project()
    server = Server(project, port=0)
    thread = Thread(target=server.run, daemon=True)
    thread.start()
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {server.door.token}"}
    for method, path, body, says in (
        ("GET", "/", None, "<html"),
        ("GET", "/openapi.json", None, "/api/diagnose"),
        ("POST", "/api/diagnose", json.dumps({"text": "Painful toe."}), "gout"),
    ):
        connection = HTTPConnection(urlsplit(server.url).netloc, timeout=120)
        connection.request(method, path, body, headers)
        reply = connection.getresponse()
        if says not in (text := reply.read().decode()) or reply.status != 200:
            sys.exit(f"{method} {path}: status {reply.status}, or no {says!r} in:\n{text}")
    server.stop()
    thread.join()


if __name__ == "__main__":
    helping()
    diagnosing(sys.argv[1])
    curating()
    learning()
    serving()
    print("All ran on these versions.")
