from playwright.sync_api import expect

import kbtools
from tests.inference.differential.ward import WARD
from tests.web.study.audit import ANSWERS, CASES


def press(page, name):
    page.get_by_role("button", name=name).press("Enter")


def choose(page, button, name, text):
    with page.expect_file_chooser() as asked:
        press(page, button)
    asked.value.set_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def test_a_table_and_answers_become_figures_a_report_and_an_open_miss(
    visit, serve, write, accessible
):
    page = visit("study", on=serve(kbtools.Project(write(WARD))), width=360)
    study, asked = page.locator("#study"), []
    page.on("request", lambda request: asked.append(request.url))
    choose(page, "Choose files", "ward.csv", CASES)
    choose(page, "Add answers", "model.csv", ANSWERS)
    expect(study.get_by_text("4 cases with a final diagnosis")).to_be_visible()
    study.get_by_label("Group the results by").select_option(label="Site")
    accessible(page)
    press(page, "Run the study")

    expect(study.locator("dd").first).to_contain_text("50%2 of 495% interval 15–85%")
    expect(study.get_by_role("heading", name="Study", exact=True)).to_be_focused()
    expect(study.get_by_text("no answer for 1 case")).to_be_visible()
    expect(study.get_by_role("row", name="North differential 2 100%")).to_be_visible()
    expect(study.get_by_role("img").first).not_to_have_js_property("naturalWidth", 0)
    study.get_by_text("More statistics").press("Enter")
    accessible(page)
    with page.expect_download() as saved:
        press(page, "Download the report")
    assert "South: model" in saved.value.path().read_text()

    press(page, "Open case <b>3</b>")
    expect(page.get_by_text("Reference diagnosis: Bronchitis, at rank 2")).to_be_visible()
    page.go_back()
    expect(study.get_by_role("button", name="Open case <b>3</b>")).to_be_focused()

    press(page, "Match Scaly elbow")
    page.keyboard.type("plaque psoriasis")
    expect(page.get_by_role("dialog").get_by_role("option").first).to_contain_text("Plaque")
    page.keyboard.press("Enter")
    press(page, "Run again")
    expect(study.locator("dd").last).to_contain_text("100%4 of 4")
    assert not [url for url in asked if "elbow" in url or "Bronchitis" in url]

    page.reload()
    press(page, "Discard")
    expect(study.get_by_text("Drop a spreadsheet here")).to_be_visible()


def test_faults_are_named_where_they_can_be_mended_and_a_run_can_be_cancelled(
    visit, ward, held, accessible
):
    page = visit("study", on=ward)
    study = page.locator("#study")
    press(page, "Run the study")
    expect(study.get_by_role("alert")).to_contain_text("Choose the labelled cases first")
    choose(page, "Choose files", "ward.xlsx", "not a workbook")
    expect(study.get_by_role("alert")).to_contain_text("this is not a .xlsx file")
    choose(page, "Choose other files", "ward.csv", CASES.replace("Final dx", "Outcome"))
    expect(study.get_by_text("Choose the column that holds the final diagnosis")).to_be_visible()
    study.get_by_label("Outcome").select_option(label="Final diagnosis")
    choose(page, "Add answers", "model.csv", "case,rank,diagnosis\nA,1,Reflux")
    expect(study.get_by_text("model.csv", exact=True)).to_be_visible()
    press(page, "Run the study")
    expect(study.get_by_role("alert")).to_contain_text("none of its cases is in the study")

    press(page, "Remove model.csv")
    press(page, "Run the study")
    expect(study.get_by_text("0 of 4")).to_be_visible()
    accessible(page)
    page.keyboard.press("Enter")
    expect(study.get_by_role("button", name="Cancelling")).to_be_focused()
    held.go.set()
    expect(study.get_by_text("The study was cancelled")).to_be_visible()
    expect(study.get_by_role("button", name="Run the study")).to_be_focused()


def test_without_the_token_the_place_says_how_to_get_it(visit, ward):
    page = visit("study", on=ward, token=False)
    expect(page.get_by_text("A study needs the link")).to_be_visible()
    expect(page.get_by_role("button", name="Run the study")).to_be_hidden()
