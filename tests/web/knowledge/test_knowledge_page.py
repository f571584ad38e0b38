import re

from playwright.sync_api import expect

import kbtools
from tests.samples import NETWORK

GOUT = "kb_sources/diseases/joints/gout.yaml"


def pick(page, label, words):
    page.get_by_role("combobox", name=label).fill(words)
    page.keyboard.press("Enter")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def save(page):
    button(page, "Review and save").click()
    button(page, "Save").click()
    expect(page.locator("#knowledge .notice")).to_contain_text("Saved to")


def test_a_disease_is_found_read_with_its_bases_and_compared_on_a_phone(
    unchanged, visit, accessible
):
    page = visit("knowledge", on=unchanged, token=False, width=390)
    expect(page.locator("#knowledge .notice")).to_contain_text("Read-only")
    accessible(page)
    pick(page, "Search diseases and findings", "grippe")
    expect(page.get_by_role("heading", name="Influenza")).to_be_focused()
    expect(page.get_by_role("row", name="Fever")).to_contain_text("80%estimated")
    expect(page.get_by_role("row", name="Cough")).to_contain_text("counted (our clinic, n = 50")
    accessible(page)
    page.get_by_role("link", name="Compare").click()
    expect(page.get_by_role("combobox", name="Second disease")).to_be_focused()
    pick(page, "Second disease", "gout")
    expect(page.get_by_role("table", name="For Gout")).to_contain_text("Painful toe")
    expect(page.get_by_role("table", name="For Influenza")).to_contain_text("3.9 times")
    accessible(page)


def test_an_edit_by_keyboard_shows_problems_then_ranks_and_saves_its_lines(
    served, visit, accessible
):
    path = served.project.folder / GOUT
    path.write_text(text := "# Ours.\n" + path.read_text().replace("0.2\n", "0.2  # a guess\n"))
    page = visit("knowledge/edit/disease/gout", on=served)
    pick(page, "Add a finding", "cough")
    cough = page.get_by_role("textbox", name="Cough")
    expect(cough).to_be_focused()
    page.keyboard.type("3/10")
    expect(cough).to_have_accessible_description(re.compile("needs its source"))
    accessible(page)
    page.keyboard.press("ArrowDown")
    page.keyboard.type("1")
    page.get_by_label("Source", exact=True).fill("<b>notes</b>, 2026")
    page.locator("summary", has_text="How common it is").press("Enter")
    page.get_by_role("textbox", name="Prior").fill("9%")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_have_text(
        "In the project’s 1 case, 1 known diagnosis falls."
    )
    expect(page.get_by_role("row", name="Right for hot")).to_contain_text("Down 1")
    accessible(page)
    assert path.read_text() == text
    button(page, "Save").press("Enter")
    expect(page.get_by_role("row", name="Cough")).to_contain_text("<b>notes</b>, 2026, n = 10")
    assert path.read_text() == text.replace("0.02", "9%").replace("0.2  #", "1  #") + (
        '  cough: {cases: 3/10, source: "<b>notes</b>, 2026"}\n'
    )


def test_a_change_on_disk_stops_a_save_and_both_changes_can_be_kept(served, visit):
    page, path = visit("knowledge/edit/disease/gout", on=served), served.project.folder / GOUT
    page.get_by_label("Urgency").select_option("urgent")
    page.get_by_role("textbox", name="Painful toe").fill("0.5")
    button(page, "Review and save").click()
    expect(button(page, "Save")).to_be_visible()
    path.write_text(theirs := path.read_text().replace("0.9", "0.7"))
    button(page, "Save").click()
    expect(button(page, "Load it, and keep my changes")).to_be_focused()
    assert path.read_text() == theirs
    page.keyboard.press("Enter")
    expect(page.locator(".check.warning").first).to_contain_text("Yours was 0.5")
    save(page)
    assert path.read_text() == theirs.replace("risks:", "urgency: urgent\nrisks:")


def test_a_new_disease_waits_while_its_new_finding_is_added(served, visit, accessible):
    page = visit("knowledge/new/disease/infectious", on=served, width=390)
    button(page, "Review and save").click()
    expect(page.get_by_role("textbox", name="Name", exact=True)).to_have_attribute(
        "aria-invalid", "true"
    )
    page.get_by_label("Name", exact=True).fill("Orf")
    page.get_by_role("link", name="Knowledge").last.click()
    page.get_by_role("link", name="Add a finding").click()
    expect(page.get_by_role("heading", name="New finding")).to_be_visible()
    page.get_by_label("Name", exact=True).fill("Weeping nodule")
    page.get_by_label("Topic").fill("skin")
    page.get_by_label("Wordings").fill("{oozing|strawberry} lump")
    button(page, "Add a band").click()
    accessible(page)
    save(page)
    page.get_by_role("link", name="Knowledge").last.click()
    page.get_by_role("link", name="Go on editing").click()
    pick(page, "Add a finding", "oozing")
    page.get_by_role("textbox", name="Weeping nodule").fill("0.9")
    save(page)
    assert (served.project.folder / "kb_sources/diseases/infectious/orf.yaml").read_text() == (
        "name: Orf\nfindings:\n  weeping-nodule: 0.9\n"
    )
    assert served.project.diagnose("A strawberry lump.").ranking[0].name == "Orf"


def test_sources_that_are_not_entries_can_be_read_and_say_how_to_edit(write, serve, visit):
    page = visit("knowledge/finding/fever", on=serve(kbtools.Project(write(NETWORK))))
    expect(page.get_by_role("row", name="Influenza")).to_contain_text("80%")
    button(page, "Edit").click()
    expect(page.get_by_role("dialog")).to_contain_text("--format entries")
