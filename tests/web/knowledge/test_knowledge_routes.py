import pytest

import kbtools

ROUTES = "/workbench/knowledge"


def gout(served, **fields):
    draft = served.call("GET", f"{ROUTES}/draft?kind=disease&id=gout").json
    draft["fields"].update(fields)
    return draft


def first(served):
    reply = served.call("POST", "/api/diagnose", {"positive": "fever"}, token=False)
    return reply.json["ranking"][0]["disease"]


def test_browsing_needs_no_token_and_editing_does(unchanged):
    draft = gout(unchanged, prior=0.9)
    for path in ("catalogue", "side-by-side?first=gout&second=flu"):
        assert unchanged.call("GET", f"{ROUTES}/{path}", token=False).status == 200
    for path in ("preview", "redraft", "save"):
        assert unchanged.call("POST", f"{ROUTES}/{path}", draft, token=False).status == 401
    assert first(unchanged) == "flu"


def test_after_a_save_the_api_and_the_store_answer_from_the_new_knowledge(served):
    served.project.ingest()
    assert served.call("POST", f"{ROUTES}/save", gout(served, prior=0.9)).status == 200
    assert first(served) == "gout"
    stored = kbtools.Project(db=served.project.store)
    assert stored.diagnose({"positive": "fever"}).ranking[0].disease == "gout"


def test_of_two_edits_of_one_file_the_second_is_refused(served):
    one, two = gout(served, prior=0.9), gout(served, prior=0.001)
    assert [served.call("POST", f"{ROUTES}/save", d).status for d in (one, two)] == [200, 412]
    assert gout(served)["fields"]["prior"] == "0.9"


def test_a_store_that_cannot_be_written_is_said_and_the_saved_entry_answers(served, monkeypatch):
    def full(*_):
        raise kbtools.StoreError("the disk is full.")

    served.project.ingest()
    monkeypatch.setattr("kbtools.workflows.curation.editing.editor.save_kb", full)
    reply = served.call("POST", f"{ROUTES}/save", gout(served, prior=0.9))
    assert reply.json == {"warning": "the entry was saved, but the disk is full."}
    assert first(served) == "gout"


@pytest.mark.parametrize(
    "changes",
    [
        {"kind": "case"},
        {"id": "../../kb"},
        {"id": "a\0b", "version": "", "group": "\0"},
        {"fields": {"name": {"a": [[[["deep"]]]]}}},
        {"fields": {"name": "X", "findings": ["toe"], "synonyms": {"a": "b"}, "ages": "3"}},
        {"fields": {"name": "X", "synonyms": [str(n) for n in range(2000)]}},
        {"fields": {"name": "\ud800"}},
        {"fields": {"name": "X", "prior": "nan"}},
        {"fields": {"name": "X", "findings": {"": 0.5, "<<": 0.5}}},
    ],
)
def test_a_bad_draft_is_refused_and_nothing_is_written(unchanged, changes):
    def files():
        return {p: p.read_bytes() for p in unchanged.project.folder.rglob("*") if p.is_file()}

    before, draft = files(), gout(unchanged) | changes
    assert unchanged.call("POST", f"{ROUTES}/save", draft).status == 400
    assert unchanged.call("POST", f"{ROUTES}/preview", draft).status < 500
    assert unchanged.call("POST", f"{ROUTES}/redraft", draft).status < 500
    assert files() == before
