import json
import re
from pathlib import Path

from playwright.sync_api import expect

import kbtools

NOTE = (
    "A 70-year-old man 😷 with fever, productive cough and pleuritic chest pain. No rash. "
    "His wife has diarrhea. Possible hemoptysis. <img src=x onerror=alert(1)>"
)


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=isinstance(name, str))


def enter(page, text):
    page.get_by_label("The case's text").fill(text)
    page.keyboard.press("Control+Enter")


def expect_ranking(page, project, case, **options):
    """The page shows the library's diseases, and its figure for the leader."""
    ranking = project.diagnose(case, **options).ranking
    expect(page.locator(".disease")).to_have_count(len(ranking))
    line = page.locator(f'summary[data-key="{ranking[0].disease}"]')
    share = ranking[0].probability
    figure = ">99%" if share > 0.99 else f"{share:.{int(share < 0.0995)}%}"
    expect(line.locator(".number")).to_have_text(figure)
    keys = page.locator(".disease summary").evaluate_all("all => all.map(s => s.dataset.key)")
    assert set(keys) == {row.disease for row in ranking}


def test_a_note_is_marked_corrected_and_undone_and_the_differential_follows(
    visit, server, accessible
):
    page, project, addresses = visit(token=False), server.project, []
    page.on("request", lambda request: addresses.append(request.url))
    expect(page.get_by_text("No case yet")).to_be_visible()
    enter(page, NOTE)
    expect(page.locator(".marked mark.absent")).to_have_text(["rash"])
    expect(page.locator(".marked")).to_have_text(NOTE)
    expect(page.get_by_role("listitem").filter(has_text="someone else's")).to_contain_text(
        "Diarrhea"
    )
    expect(page.get_by_label("Age")).to_have_value("70")
    expect_ranking(page, project, NOTE)
    expect(page.get_by_role("heading", name="Problem 1")).to_be_visible()
    expect(page.get_by_role("heading", name="None of these")).to_be_visible()
    page.locator("summary").first.click()
    expect(page.locator("details[open] .for")).to_contain_text("×")
    accessible(page)

    page.locator(".marked mark", has_text="fever").click()
    accessible(page)
    button(page.get_by_role("dialog"), "Absent").click()
    expect(button(page, "Fever: absent")).to_be_visible()
    without_fever = project.correct(
        project.map_case(NOTE), [kbtools.Correction(add="fever", status="absent")]
    )
    expect_ranking(page, project, without_fever)
    button(page, "Undo").click()
    expect_ranking(page, project, NOTE)

    page.get_by_label("Age").fill("old")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Age")).to_have_attribute("aria-invalid", "true")
    expect(page.locator(".disease")).to_have_count(0)
    page.get_by_label("Age").fill("9")
    page.keyboard.press("Enter")
    page.get_by_label("Sex").select_option("female")
    page.get_by_label("Setting").select_option("office")
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    expect_ranking(page, project, {"text": NOTE, "age": 9, "sex": "F"}, setting="office")
    assert not [address for address in (*addresses, page.url) if re.search("fever|cough", address)]
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_a_case_is_built_and_questioned_by_keyboard_alone_on_a_phone(visit, server, accessible):
    page = visit(width=360, height=740)
    keys = page.keyboard

    def tab_to(locator):
        expect(locator).to_be_visible()
        for _ in range(80):
            if locator.evaluate("element => element === document.activeElement"):
                return
            keys.press("Tab")
        raise AssertionError(f"the keyboard never reached {locator}")

    tab_to(page.get_by_role("combobox", name="Add a finding"))
    keys.type("pleuritic chest pain")
    keys.press("Enter")
    chip = button(page, "Pleuritic chest pain: present")
    tab_to(chip)
    keys.press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    keys.press("Escape")
    expect(chip).to_be_focused()

    asked = server.project.diagnose({"positive": "pleuritic-chest-pain"}, questions=2)
    first, second = asked.questions
    for danger in asked.dangers:
        expect(page.get_by_role("region", name="Dangerous")).to_contain_text(danger.name)
    questions = page.get_by_role("region", name="Ask next")
    tab_to(button(questions, f"Skip: {first.name}"))
    keys.press("Enter")
    expect(button(questions, f"Skip: {second.name}")).to_be_focused()
    keys.press("Shift+Tab")
    keys.press("Enter")
    expect(button(page, f"{second.name}: absent")).to_be_visible()
    accessible(page)
    keys.press("Control+z")
    expect(button(page, f"{second.name}: absent")).to_be_hidden()


def test_a_case_is_uploaded_saved_reopened_downloaded_and_printed(visit, serve, small):
    page = visit(on=serve(kbtools.Project(small)))
    chooser, dialog = page.locator("#case input[type=file]"), page.get_by_role("dialog")
    chooser.set_input_files({"name": "scan.pdf", "mimeType": "", "buffer": b"%PDF-"})
    expect(page.get_by_role("alert")).to_contain_text("is not a format for cases")
    table = b"Bed,Seen for\nbed 1,Fever and cough.\nbed 2,Toe pain and tophi.\n"
    chooser.set_input_files({"name": "ward.csv", "mimeType": "text/csv", "buffer": table})
    dialog.get_by_label("Seen for").select_option(label="Not used")
    button(dialog, "Read the cases").click()
    expect(dialog.get_by_role("alert")).to_contain_text("Choose the column")
    dialog.get_by_label("Seen for").select_option(label="Case text")
    button(dialog, "Read the cases").click()
    button(dialog, re.compile("bed 2")).click()
    button(page, "Tophi: present").click()
    button(dialog, "Remove").click()
    expect(page.get_by_text("removed by hand")).to_be_visible()
    assert not (small / "saved-cases").exists()

    button(page, "Save").click()
    button(dialog, "Save").click()
    expect(page.locator(".toolbar .tag")).to_have_text("Saved")
    (saved,) = (small / "saved-cases").glob("*.json")
    assert "Fever and cough" not in saved.read_text()
    page.reload()
    button(page, "Open").click()
    button(dialog, re.compile("^bed 2")).click()
    expect(page.locator(".marked mark.unused")).to_have_text("tophi")

    button(page, "Download").click()
    with page.expect_download() as download:
        button(dialog, re.compile("The whole case")).click()
    assert json.loads(Path(download.value.path()).read_text()) == json.loads(saved.read_text())

    page.evaluate("window.print = () => dispatchEvent(new Event('beforeprint')); null")
    button(page, "Print").click()
    page.emulate_media(media="print")
    for shown in ("A research tool", "Toe pain and", "Before the findings"):
        expect(page.get_by_text(shown).first).to_be_visible()
    expect(button(page, "Save")).to_be_hidden()
    page.emulate_media(media="screen")

    button(page, "Open").click()
    button(dialog, "Delete bed 2").click()
    button(dialog, "Delete for good").click()
    expect(dialog).to_contain_text("Deleted")
    assert not saved.exists()


def test_a_save_keeps_what_is_being_typed_and_never_overwrites_another_tabs(visit, serve, small):
    served = serve(kbtools.Project(small))
    page, saved = visit(on=served), "/workbench/case/saved"
    box, dialog = page.get_by_label("The case's text"), page.get_by_role("dialog")

    def texts():
        return sorted(
            json.loads(file.read_text())["workbench"]["given"]["text"]
            for file in (small / "saved-cases").glob("*.json")
        )

    def type_and_save(text):
        box.fill(text)
        page.keyboard.press("Control+s")

    type_and_save("Fever.")
    button(dialog, "Save").click()
    expect(dialog).to_be_hidden()
    type_and_save("Fever and tophi.")
    page.keyboard.press("Control+s")
    expect(page.locator(".toolbar .tag")).to_have_text("Saved")
    assert texts() == ["Fever and tophi."]

    key = served.call("GET", saved).json["cases"][0]["key"]
    version = served.call("GET", f"{saved}/{key}").json["version"]
    theirs = {"workbench": {"given": {"text": "Cough."}}}
    served.call("POST", f"{saved}?key={key}&version={version}", theirs)
    type_and_save("Toe pain.")
    expect(dialog).to_contain_text("saved elsewhere")
    button(dialog, "Save").click()
    expect(page.locator(".toolbar .tag")).to_have_text("Saved")
    assert texts() == ["Cough.", "Toe pain."]


def test_a_correction_kept_as_a_review_holds_in_the_next_case(visit, serve, small):
    page = visit(on=serve(kbtools.Project(small)))
    dialog = page.get_by_role("dialog")
    enter(page, "Collywobbles since Monday, and a cough.")
    expect(page.locator(".marked mark")).to_have_text("cough")
    page.locator(".marked").dblclick(position={"x": 20, "y": 12})
    button(page, "Make “Collywobbles” a finding").click()
    dialog.get_by_role("combobox").fill("toe")
    dialog.get_by_role("option", name="Toe pain").click()
    button(dialog, "Present").click()
    button(page, re.compile("Keep as a review")).click()
    button(dialog, "Keep it").click()
    expect(page.locator(".corrections")).to_contain_text("Kept as a review")
    button(page, "New").click()
    enter(page, "No collywobbles.")
    expect(button(page, "Toe pain: absent")).to_be_visible()
    assert kbtools.Project(small).map_case("Collywobbles.").findings[0].finding == "toe-pain"


def test_a_new_text_does_not_inherit_the_last_ones_answers_unseen(visit, serve, small):
    page = visit(on=serve(kbtools.Project(small)))
    enter(page, "Fever.")
    button(page, "Yes: Cough").click()
    button(page, "Edit the text").click()
    enter(page, "Tophi.")
    button(page, "Drop them").click()
    expect(page.locator(".chip")).to_have_text(["Tophi"])


def test_a_server_that_has_gone_leaves_no_stale_differential(visit):
    page = visit()
    enter(page, "Fever and cough.")
    expect(page.locator(".disease")).to_have_count(10)
    page.route("**/view", lambda route: route.abort(), times=1)
    page.get_by_label("Sex").select_option("male")
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    expect(page.locator(".disease")).to_have_count(0)
    button(page, "Try again").click()
    expect(page.locator(".disease")).to_have_count(10)
    assert "ERR_FAILED" in visit.faults.pop()
