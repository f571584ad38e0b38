import zipfile

import docx
import pytest
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from kbtools.formats.cases.files import read_cases
from kbtools.formats.text import collect_warnings
from kbtools.model.errors import InputError
from kbtools.model.limits import MAX_DOCUMENT_BYTES


@pytest.fixture
def read(tmp_path):
    def read(document):
        document.save(tmp_path / "sam.docx")
        (case,) = read_cases([tmp_path / "sam.docx"])
        return case

    return read


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def box(state):
    field = f"<w:ffData><w:checkBox>{state}</w:checkBox></w:ffData>"
    return f'<w:r><w:fldChar w:fldCharType="begin">{field}</w:fldChar></w:r>'


def test_paragraphs_lists_and_tables_keep_their_order_and_shape(read):
    document = docx.Document()
    document.add_heading("History")
    document.add_paragraph("cough", style="List Bullet")
    table = document.add_table(rows=3, cols=3)
    table.cell(0, 1).merge(table.cell(0, 2)).text = "Day"
    for row, texts in zip(table.rows[1:], [("", "1", "2"), ("Hb", "14.1", "7.2")], strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    document.add_paragraph("No rash.")
    case = read(document)
    assert case.id == "sam"
    assert case.text.split("\n") == [
        *("History", "• cough", ""),
        *("|  | Day |  |", "|  | 1 | 2 |", "| Hb | 14.1 | 7.2 |"),
        *("", "No rash."),
    ]


@pytest.mark.parametrize(
    ("xml", "text"),
    [
        (f"<w:ins>{run('No ')}</w:ins><w:del>{run('High ')}</w:del>{run('fever')}", "No fever"),
        (run("cough ", "<w:strike/>") + run("rash", '<w:strike w:val="0"/>'), "rash"),
        (f"{run('Sex ')}<w:sdt><w:sdtContent>{run('male')}</w:sdtContent></w:sdt>", "Sex male"),
        (run("3 x 10") + run("9", '<w:vertAlign w:val="superscript"/>'), "3 x 10^9"),
        (box("<w:checked/>") + run("a ") + box('<w:default w:val="0"/>') + run("b"), "☒a ☐b"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0A8"/></w:r>' + run(" fever"), "☐ fever"),
        (f"{run('a')}<w:r><w:txbxContent><w:p>{run('b')}</w:p></w:txbxContent></w:r>", "a\nb"),
    ],
)
def test_a_paragraph_reads_as_word_shows_it_with_changes_accepted(read, xml, text):
    document = docx.Document()
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w')}>{xml}</w:p>"))
    assert read(document).text == text


@pytest.mark.parametrize("kind", ["footnote", "endnote"])
def test_a_note_follows_the_paragraph_that_refers_to_it(read, kind):
    document = docx.Document()
    note = f'<w:{kind} w:id="2"><w:p>{run("No rash.")}</w:p></w:{kind}>'
    part = Part(
        PackURI(f"/word/{kind}s.xml"),
        f"application/vnd.openxmlformats-officedocument.wordprocessingml.{kind}s+xml",
        f"<w:{kind}s {nsdecls('w')}>{note}</w:{kind}s>".encode(),
    )
    links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    document.part.relate_to(part, f"{links}/{kind}s")
    document.add_paragraph("Plan: rest.")
    xml = f'{run("Fever.")}<w:r><w:{kind}Reference w:id="2"/></w:r>'
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w')}>{xml}</w:p>"))
    assert read(document).text == "Fever.\nNo rash.\nPlan: rest."


def test_a_letterhead_is_named_in_a_warning_and_a_page_number_is_not(read):
    document = docx.Document()
    document.add_paragraph("Cough.")
    document.sections[0].header.add_paragraph("Heart Failure Service")
    document.sections[0].footer.add_paragraph("Page 1 of 2")
    with collect_warnings() as warnings:
        assert read(document).text == "Cough."
    (warning,) = warnings
    assert "the text of the page header is not read" in warning


def test_a_document_without_text_holds_no_case(read):
    with pytest.raises(InputError, match="holds no case"):
        read(docx.Document())


@pytest.mark.parametrize("name", ["a.docx", "a.xlsx"])
def test_another_format_under_the_name_is_refused(write, name):
    with pytest.raises(InputError, match=r"this is not a \.\w+ file"):
        list(read_cases([write({name: r"{\rtf1 fever}"}) / name]))


def test_the_limit_holds_after_decompression(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.docx", "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr("word/document.xml", " " * (MAX_DOCUMENT_BYTES + 1))
    with pytest.raises(InputError, match="limit of 10 MB"):
        list(read_cases([tmp_path / "a.docx"]))
