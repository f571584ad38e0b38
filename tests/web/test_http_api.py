import json
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

import kbtools

NATIVE = {"id": "n", "age": 70, "sex": "M", "text": "Fever, productive cough and crackles."}
PHENOPACKET = {
    "id": "p",
    "subject": {"id": "s", "sex": "FEMALE"},
    "phenotypicFeatures": [{"type": {"id": "HP:0001945", "label": "Fever"}}],
}
FHIR = {
    "resourceType": "Bundle",
    "type": "collection",
    "entry": [
        {"resource": {"resourceType": "Patient", "id": "f", "gender": "male"}},
        {
            "resource": {
                "resourceType": "Observation",
                "status": "final",
                "subject": {"reference": "Patient/f"},
                "code": {"text": "Potassium"},
                "valueQuantity": {"value": 2.6, "unit": "mmol/L"},
            }
        },
    ],
}


@pytest.mark.parametrize("case", [NATIVE, PHENOPACKET, FHIR], ids=["native", "phenopacket", "fhir"])
@pytest.mark.parametrize("command", ["diagnose", "map-case"])
def test_an_answer_is_the_commands_line(server, cli, write, command, case):
    write({"case.json": json.dumps(case)})
    printed = cli(command, "case.json", "--format", "jsonl")
    reply = server.call("POST", f"/api/{command}", case, token=False)
    assert (reply.status, printed.status) == (200, 0)
    assert reply.json == json.loads(printed.out)


@pytest.mark.parametrize(
    ("query", "options"),
    [
        ("top=3&explain=true&questions=2", "--top 3 --explain --questions 2"),
        ("algorithm=s&seed=4&trials=500", "--algorithm s --seed 4 --trials 500"),
        ("setting=office", "--setting office"),
    ],
)
def test_options_are_the_commands(server, cli, write, query, options):
    write({"case.json": json.dumps(NATIVE)})
    printed = cli("diagnose", "case.json", "--format", "jsonl", *options.split())
    assert server.call("POST", f"/api/diagnose?{query}", NATIVE).json == json.loads(printed.out)


@pytest.mark.parametrize(
    ("path", "command"),
    [
        ("search?q=chest+pain&top=5", "search chest pain --top 5"),
        ("show?name=gout", "show gout"),
        ("show?name=fever", "show fever"),
    ],
)
def test_search_and_show_are_the_commands_json(server, cli, path, command):
    printed = cli(*command.split(), "--format", "json")
    assert server.call("GET", f"/api/{path}", token=False).json == json.loads(printed.out) != []


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"text": ',
        b'{"txet": "fever"}',
        b'{"text": "fever", "age": "old"}',
        b'{"text": "fever", "text": "cough"}',
        b'{"text": "Nothing to read."}',
        b'{"text": "\\ud800"}',
        b"\xff\xfe",
        b"[" * 100_000,
        json.dumps({"text": "fever " * 40_000}).encode(),
    ],
    ids=lambda content: repr(content[:30]),
)
def test_bad_input_gets_a_4xx_with_the_commands_message(server, cli, tmp_path, content):
    (tmp_path / "case.json").write_bytes(content)
    printed = cli("diagnose", "case.json")
    reply = server.call("POST", "/api/diagnose", content)
    assert reply.status in (400, 422)
    assert printed.status
    assert " ".join(printed.err.split()).endswith(": " + " ".join(reply.json["error"].split()))


@pytest.mark.parametrize(
    ("path", "body", "said"),
    [
        ("diagnose?settting=office", NATIVE, "settting"),
        ("diagnose?top=many", NATIVE, "top"),
        ("diagnose?algorithm=magic", NATIVE, "magic"),
        ("diagnose?algorithm=s&trials=99999999999", NATIVE, "10,000,000"),
        ("diagnose", [NATIVE, NATIVE], "one case"),
        ("map-case", "README.md", "not a case"),
    ],
)
def test_a_wrong_option_a_batch_or_a_path_is_refused(server, path, body, said):
    reply = server.call("POST", f"/api/{path}", body)
    assert reply.status == 400
    assert said in reply.json["error"]


def test_the_description_holds_the_four_routes_and_an_example_that_works(server):
    paths = server.call("GET", "/openapi.json", token=False).json["paths"]
    assert set(paths) == {"/api/diagnose", "/api/map-case", "/api/search", "/api/show"}
    example = paths["/api/diagnose"]["post"]["requestBody"]["content"]["application/json"][
        "example"
    ]
    assert server.call("POST", "/api/diagnose", example).json["ranking"]


def test_the_description_is_valid_openapi(server):
    validator = pytest.importorskip("openapi_spec_validator")
    validator.validate(server.call("GET", "/openapi.json", token=False).json)


def test_twenty_clients_at_once_each_get_their_own_answer(server):
    cases = [NATIVE | {"id": f"c{age}", "age": age} for age in range(5, 85, 4)]
    with ThreadPoolExecutor(20) as pool:
        replies = pool.map(lambda case: server.call("POST", "/api/diagnose", case).json, cases)
    assert list(replies) == [server.project.diagnose(case).to_dict() for case in cases]


def test_a_slow_request_does_not_block_another(server, monkeypatch):
    has_begun, may_end = Event(), Event()

    def stuck(*_, **__):
        has_begun.set()
        return [] if may_end.wait(60) else None

    monkeypatch.setattr(kbtools.Project, "search", stuck)
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(server.call, "GET", "/api/search?q=fever")
        assert has_begun.wait(60)
        assert server.call("POST", "/api/diagnose", NATIVE).status == 200
        assert not slow.done()
        may_end.set()


def test_answers_follow_an_ingest_by_another_program_even_during_a_write(serve, small):
    served = serve(kbtools.Project(small))
    assert served.call("GET", "/api/search?q=influenza").json == []
    with served.app.state.workbench.rebuilding():
        diseases = small / "kb_sources/diseases.csv"
        diseases.write_text(diseases.read_text().replace("Flu", "Influenza"))
        kbtools.Project(small).ingest()
    assert [hit["id"] for hit in served.call("GET", "/api/search?q=influenza").json] == ["flu"]
