import base64
import io
import json
import os
import sys
import time

import pandas as pd
import pytest

from kbtools import Upload
from kbtools.web.study import routes
from kbtools.workflows.study.scoring import Scorer
from tests.inference.differential.ward import WARD
from tests.web.study.audit import ANSWERS, CASES, COLUMNS

STUDY = "/workbench/study"


def sent(name, content):
    content = content.encode() if isinstance(content, str) else content
    return {"name": name, "content": base64.b64encode(content).decode()}


AUDIT = {
    "files": [sent("ward.csv", CASES)],
    "columns": COLUMNS,
    "answers": [sent("model.csv", ANSWERS)],
    "by": "site",
}


def started(server, body=AUDIT):
    return f"{STUDY}/runs/{server.call('POST', f'{STUDY}/runs', body).json['id']}"


def ended(server):
    deadline = time.monotonic() + 60
    while (study := server.call("GET", f"{STUDY}/current").json["study"])["state"] == "running":
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return study


def test_a_study_gives_the_commands_figures(ward, write, cli):
    run = started(ward)
    assert ended(ward)["done"] == 4
    shown = ward.call("GET", f"{run}/results").json
    write({"ward.csv": CASES, "model.csv": ANSWERS})
    options = [f"--column={column}" for column in COLUMNS] + ["--by", "site", "--out", "out"]
    write({f"kb_sources/{name}": text for name, text in WARD.items()})
    ran = cli("evaluate", "ward.csv", "--answers", "model.csv", "--format", "json", *options)
    assert shown["summary"] | {"groups": dict(shown["summary"]["groups"])} == json.loads(ran.out)
    assert ward.call("GET", f"{run}/cases.csv").body == (write({}) / "out/cases.csv").read_bytes()
    assert [(row["rank"], row["theirs"]["model"]) for row in shown["cases"]] == [
        (1, 2),
        (1, None),
        (2, 1),
        (None, None),
    ]
    assert shown["warnings"] == ["model.csv: no answer for 1 case ('2'). Each counts as a miss."]


def test_a_study_writes_no_file_and_logs_nothing(ward, caplog, capfd):
    book = io.BytesIO()
    pd.read_csv(io.StringIO(CASES), sep=";", skiprows=2).to_excel(book, index=False)
    body = AUDIT | {"files": [sent("ward.xlsx", book.getvalue())]}
    started(ward, body), ended(ward)  # Libraries fill their caches on first use.
    capfd.readouterr()
    written, watching = [], [True]

    def watch(event, arguments):
        if watching and event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
            written.append(str(arguments[0]))

    sys.addaudithook(watch)
    try:
        for step in ("columns", "preview"):
            assert ward.call("POST", f"{STUDY}/{step}", body).status == 200
        run = started(ward, body)
        assert ended(ward)["state"] == "done"
        assert "xylophone" in ward.call("GET", f"{run}/cases/0").json["workbench"]["given"]["text"]
        assert b"Scaly elbow" in ward.call("GET", f"{run}/report.html").body
    finally:
        watching.clear()
    assert (written, caplog.text, tuple(capfd.readouterr())) == ([], "", ("", ""))


def test_other_requests_are_answered_during_a_study_and_cancel_ends_it(ward, held):
    run = started(ward)
    assert held.reached.wait(60)
    answer = ward.call("POST", "/api/diagnose", {"text": "heartburn"})
    assert answer.json["ranking"][0]["disease"] == "reflux"
    assert ward.call("POST", f"{STUDY}/runs", AUDIT).status == 409
    ward.call("POST", f"{run}/cancel")
    held.go.set()
    assert (ended(ward)["state"], len(held.scored)) == ("cancelled", 1)
    assert ward.call("GET", f"{run}/results").status == 409


def test_only_the_last_study_is_held_and_none_once_it_is_discarded(ward):
    first, _, second, _ = started(ward), ended(ward), started(ward), ended(ward)
    assert [ward.call("GET", f"{run}/cases/0").status for run in (first, second)] == [404, 200]
    ward.call("DELETE", second)
    assert ward.app.state.studies.current is None


def test_an_unforeseen_fault_ends_the_study_without_quoting_it(ward, monkeypatch, capfd):
    monkeypatch.setattr(Scorer, "score", lambda _, case: int(case.text))
    started(ward)
    study, logged = ended(ward), capfd.readouterr().err
    assert (study["state"], "ValueError" in logged) == ("failed", True)
    assert "xylophone" not in logged + study["error"]


def test_every_route_needs_the_token(ward):
    for route in routes.router.routes:
        path = route.path.format(study="any", at=0)
        assert ward.call(*route.methods, path, token=False).status == 401


@pytest.mark.parametrize(
    "limit",
    [
        "study.inputs.MOST_BYTES",
        "study.inputs.MOST_CASES",
        "study.inputs.MOST_HELD",
        "uploads.MOST_LINES",
    ],
)
def test_files_past_a_limit_are_refused(ward, monkeypatch, limit):
    monkeypatch.setattr(f"kbtools.web.{limit}", 3)
    refusal = ward.call("POST", f"{STUDY}/runs", AUDIT)
    assert (refusal.status, "kbtools evaluate" in refusal.json["error"]) == (413, True)


def test_a_case_that_is_no_table_opens_with_all_that_it_holds(ward):
    coded = {"code": {"text": "potassium"}, "valueQuantity": {"value": 6.8, "unit": "mmol/L"}}
    resources = [{"resourceType": "Patient", "id": "p"}, {"resourceType": "Observation", **coded}]
    bundle = json.dumps({"resourceType": "Bundle", "entry": [{"resource": r} for r in resources]})
    files = [
        sent("a.json", bundle),
        sent("b.yaml", "text: rash\nreference: Eczema"),
        sent("c.x", ""),
    ]
    preview = ward.call("POST", f"{STUDY}/preview", {"files": files}).json
    assert [preview[key] for key in ("cases", "labelled", "unreadable")] == [3, 1, 1]
    run = started(ward, {"files": files})
    ended(ward)
    view = ward.call(
        "POST", "/workbench/case/view", ward.call("GET", f"{run}/cases/0").json["workbench"]
    )
    [direct] = ward.project.map_case([Upload("a.json", bundle.encode())])
    assert (
        view.json["case"]["findings"] == json.loads(json.dumps(direct.to_dict()["findings"])) != []
    )
    assert ward.call("GET", f"{run}/cases/2").status == 404
