import base64
import json
from pathlib import Path
from urllib.parse import urlencode

import pytest

import kbtools
from tests.web.test_http_api import FHIR, NATIVE, PHENOPACKET

ROUTES = "/workbench/case"
WORKING = {
    "given": {"id": "a", "text": "A 30-year-old woman with fever and tophi."},
    "age": "61",
    "corrections": [{"remove": "fever"}, {"add": "cough", "status": "absent"}],
}


def upload(server, name, text):
    sent = {"name": name, "content": base64.b64encode(text.encode()).decode()}
    return server.call("POST", f"{ROUTES}/upload", sent, token=False)


@pytest.mark.parametrize("case", [NATIVE, PHENOPACKET, FHIR], ids=["native", "phenopacket", "fhir"])
def test_an_uploaded_case_loses_nothing_on_its_way_through_the_page(server, case):
    (opened,) = upload(server, "case.json", json.dumps(case)).json["cases"]
    view = server.call("POST", f"{ROUTES}/view", opened["workbench"], token=False).json
    assert view["case"] == server.call("POST", "/api/map-case", case).json
    assert (
        view["diagnosis"]["ranking"] == server.call("POST", "/api/diagnose", case).json["ranking"]
    )


def test_every_disease_shown_has_its_reasons(server):
    diagnosis = server.call("POST", f"{ROUTES}/view", WORKING).json["diagnosis"]
    explained = [each["disease"] for each in diagnosis["explanation"]["diseases"]]
    assert explained == [row["disease"] for row in diagnosis["ranking"]]
    assert len(explained) == 10


def test_an_age_or_sex_set_to_unknown_outranks_the_text(server):
    case = server.call("POST", f"{ROUTES}/view", WORKING | {"age": "?", "sex": "unknown"}).json[
        "case"
    ]
    assert (case["age"], case["sex"]) == (None, None)


@pytest.mark.parametrize(
    "given",
    ['{"text": "\\ud800"}', '{"age": 1e999}', '{"sex": 3}', json.dumps({"text": "a " * 100_001})],
    ids=lambda given: given[:20],
)
def test_a_case_that_cannot_be_read_gets_a_4xx(server, given):
    reply = server.call("POST", f"{ROUTES}/view", f'{{"given": {given}}}'.encode())
    assert reply.status in (400, 422)


@pytest.mark.parametrize(("faults", "said"), [(50, "positive.4:"), (200_001, "200,000 values")])
def test_a_case_with_many_faults_gets_a_short_refusal(server, faults, said):
    reply = server.call("POST", f"{ROUTES}/view", {"given": {"positive": [1] * faults}})
    assert (reply.status, said in reply.json["error"], len(reply.body) < 500) == (400, True, True)


def test_a_file_of_too_many_lines_is_refused_unread(server):
    reply = upload(server, "ward.csv", "text\n" + "a\n" * 300_000)
    assert (reply.status, "300,000 lines" in reply.json["error"]) == (413, True)


def test_a_tables_bad_row_is_listed_and_its_other_columns_are_dropped(server):
    reply = upload(server, "ward.csv", "id,age,text,name\na,40,Fever.,Jane Roe\nb,old,Cough.,\n")
    good, bad = reply.json["cases"]
    assert good["workbench"]["given"]["text"] == "Fever."
    assert bad["error"].startswith("ward.csv:3:")
    assert b"Jane" not in reply.body


def test_a_saved_case_is_private_and_reopens(serve, small):
    served = serve(kbtools.Project(small))
    key = served.call("POST", f"{ROUTES}/saved", {"title": "Jane", "workbench": WORKING}).json[
        "key"
    ]
    file = small / "saved-cases" / f"{key}.json"
    assert (file.stat().st_mode & 0o777, file.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    assert (file.parent / ".gitignore").read_text() == "*\n"
    assert "jane" not in key.lower()
    opened = served.call("GET", f"{ROUTES}/saved/{key}").json
    assert (opened["title"], opened["workbench"]) == ("Jane", WORKING)
    assert upload(served, "case.json", file.read_text()).json["cases"][0]["workbench"] == WORKING


def test_a_downloaded_case_ranks_in_the_command_as_on_the_page(server, cli, write):
    text = "A woman with fever and a rash. Her heel aches on the first steps of the morning."
    working = WORKING | {"given": {"text": text}, "setting": "office"}
    file = server.call("POST", f"{ROUTES}/download", {"workbench": working}, token=False)
    assert file.json["clues"]
    write({"case.json": file.body.decode()})
    printed = cli("diagnose", "case.json", "--setting", "office", "--format", "jsonl")
    shown = server.call("POST", f"{ROUTES}/view", working).json["diagnosis"]["ranking"]
    assert json.loads(printed.out)["ranking"] == shown


def test_a_save_replaces_only_the_version_that_was_read(server):
    def save(title, receipt):
        body = {"title": title, "workbench": WORKING}
        return server.call("POST", f"{ROUTES}/saved?{urlencode(receipt)}", body)

    first = save("First", {}).json
    second = save("Second", first).json
    assert [save("Third", r).status for r in (first, {"key": first["key"]})] == [412, 412]
    opened = server.call("GET", f"{ROUTES}/saved/{first['key']}").json
    assert (opened["title"], opened["version"]) == ("Second", second["version"])


def test_a_case_saved_in_the_first_format_opens_whole(serve, small, write):
    given = {
        "id": "a",
        "text": "Fever.",
        "observations": [{"text": "Urate", "value": 9.0, "unit": "mg/dL", "days_ago": 2.0}],
        "statements": [{"text": "Tophi", "attributes": {"section": "past", "time": "remote"}}],
        "labels": {"X:1": "Cough"},
    }
    own = {"title": "Old", "workbench": WORKING | {"given": given, "skipped": ["tophi"]}}
    write({"saved-cases/old.json": json.dumps(own), "saved-cases/torn.json": "{"})
    served = serve(kbtools.Project(small))
    assert served.call("GET", f"{ROUTES}/saved/old").json.items() >= own.items()
    listed = served.call("GET", f"{ROUTES}/saved").json["cases"]
    assert {each["title"] for each in listed} == {"Old", "torn.json"}


def test_a_key_cannot_name_a_file_outside_the_folder(server):
    assert server.call("POST", f"{ROUTES}/saved?key=../out", {"workbench": WORKING}).status == 404
    assert not Path(server.call("GET", f"{ROUTES}/saved").json["folder"], "../out.json").exists()


def test_the_starter_saves_cases_among_the_users_data(server, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name: tmp_path / name)
    key = server.call("POST", f"{ROUTES}/saved", {"workbench": WORKING}).json["key"]
    assert (tmp_path / "kbtools/saved-cases" / f"{key}.json").is_file()
