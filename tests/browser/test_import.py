"""Typing a record: the text is never lost."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tools.harness.driver import action


def test_a_typed_record_outlasts_the_example_back_and_a_reload(visit):
    page = visit("/history?tab=import", (360, 640))
    text = page.locator("textarea")
    action(page, "example").click()
    example = text.input_value()
    typed = example.replace("Ola", "Ewa")
    text.fill(typed)
    action(page, "example").click()
    expect(page.locator(".import-example")).to_be_visible()
    expect(text).to_have_value(typed)
    assert_fits(page)
    assert_accessible(page)

    action(page, "import").click()
    expect(page.locator(".standing li.mine")).to_contain_text("Ewa")
    page.go_back()
    expect(text).to_have_value(typed)
    page.reload()
    expect(text).to_have_value(typed)

    text.fill(typed + example)
    action(page, "import").click()
    expect(page.locator(".games li")).to_have_count(2)


def test_a_result_that_differs_is_shown_with_its_likely_cause(visit):
    page = visit("/history?tab=import", (360, 640))
    action(page, "example").click()
    text = page.locator("textarea")
    text.fill(text.input_value().replace("marriage ", "") + "Result: Ola 140, Jan 0, Zosia 30")
    action(page, "import").click()
    expect(page.locator(".import-fault")).to_contain_text(
        "Ola has 140 here, but the moves give −140. It would fit if QH on line"
    )
    assert_fits(page)
