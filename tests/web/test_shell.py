from playwright.sync_api import expect

import kbtools


def test_the_launch_link_gives_the_token_and_leaves_the_address_without_it(visit, server):
    page = visit(token=False)
    expect(page.get_by_text("To save, edit or run a study")).to_be_visible()
    page.goto(server.link)
    expect(page.get_by_text("To save, edit or run a study")).to_be_hidden()
    assert page.url == f"{server.url}/"


def test_every_place_says_that_it_is_a_research_tool(visit, accessible):
    page = visit(width=360)
    for name in ("Knowledge", "Study", "Case"):
        link = page.get_by_role("navigation", name="Places").get_by_role("link", name=name)
        link.click()
        expect(link).to_have_attribute("aria-current", "page")
        expect(page.get_by_role("banner").get_by_text("A research tool")).to_be_in_viewport()
    accessible(page)
    page.evaluate("location.hash = '#/knowledge/%E0'")
    expect(page.get_by_role("alert")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("alert")).to_be_hidden()


def test_an_edit_on_disk_is_told_and_the_case_follows_its_ingest(visit, serve, small):
    project = kbtools.Project(small)
    project.ingest()
    page = visit(on=serve(project))
    page.get_by_label("The case's text").fill("Fever and cough.")
    expect(page.locator(".disease summary").first).to_contain_text("Flu")
    diseases = small / "kb_sources/diseases.csv"
    diseases.write_text(diseases.read_text().replace("Flu", "Grippe"))
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.get_by_text("changed since")).to_be_visible()
    kbtools.Project(small).ingest()
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".disease summary").first).to_contain_text("Grippe")
    expect(page.get_by_text("changed since")).to_be_hidden()


def test_a_store_served_from_elsewhere_goes_by_its_own_name(server, serve, small, tmp_path_factory):
    store = tmp_path_factory.mktemp("away") / "clinic.duckdb"
    kbtools.Project(small, db=store).ingest()
    servers = (server, serve(kbtools.Project(db=store)))
    names = [each.call("GET", "/workbench/about").json["name"] for each in servers]
    assert names == ["Starter", "clinic.duckdb"]
