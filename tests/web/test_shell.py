from playwright.sync_api import expect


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
