import io
from pathlib import Path

import docx
import openpyxl
import pytest

import kbtools


def saved(document):
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()


def word():
    document = docx.Document()
    document.add_paragraph("Fever and cough.")
    return saved(document)


def workbook():
    book = openpyxl.Workbook()
    for row in (["id", "text"], ["a", "Fever."], ["b", "Cough."]):
        book.active.append(row)
    book.create_sheet("Jane Roe").append(["private"])
    return saved(book)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("note.txt", lambda: b"Fever.\r\nCough."),
        ("two.yaml", lambda: b"- text: Fever.\n- text: Cough."),
        ("two.jsonl", lambda: b'{"text": "Fever."}\n{"text": '),
        ("two.csv", lambda: b"id;text\na;Fever.\nb;Cough."),
        ("note.docx", word),
        ("two.xlsx", workbook),
    ],
)
def test_an_upload_gives_the_cases_that_its_file_would(name, content, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    uploaded = list(kbtools.read_cases([kbtools.Upload(name, content())]))
    Path(name).write_bytes(content())
    assert uploaded == list(kbtools.read_cases([name]))
    assert "Fever" in uploaded[0].text


@pytest.mark.parametrize("name", ["-", "there.txt"])
def test_an_uploads_name_opens_nothing(name, write, monkeypatch):
    monkeypatch.chdir(write({"there.txt": "Cough."}))
    (case,) = kbtools.read_cases([kbtools.Upload(name, b"Fever.")])
    assert case.text == "Fever."


def test_collected_warnings_stay_out_of_the_log(caplog):
    with kbtools.collect_warnings() as warnings:
        list(kbtools.read_cases([kbtools.Upload("two.xlsx", workbook())]))
    assert "Jane Roe" in warnings[0]
    assert not caplog.text
    list(kbtools.read_cases([kbtools.Upload("two.xlsx", workbook())]))
    assert "Jane Roe" in caplog.text
