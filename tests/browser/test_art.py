"""The pack, the theme's colours, the charts and the home-screen icons."""

import gzip
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tysiac.cards import PACK
from tysiac.language import LANGUAGES, translate

SOUNDS = "deal play flip trick bid pass turn chat refuse marriage made failed win lose"
KEEP_FILES = """{
    const {createObjectURL} = URL;
    window.files = new Map();
    URL.createObjectURL = file => {
        const address = createObjectURL(file);
        files.set(address, file);
        return address;
    };
}"""
FACES = """async ([cards, language, plain]) => {
    const {cardFace} = await import("/static/art/cards.js");
    const {addressOf} = await import("/static/art/image.js");
    // What is inside an image cannot be measured, so its file is put in the page.
    const faces = cards.map(card => files.get(addressOf(cardFace(card, language, plain))).text());
    return (await Promise.all(faces)).map(markup => {
        document.body.insertAdjacentHTML("beforeend", markup);
        const face = document.body.lastElementChild;
        face.style.width = "68px";
        const index = face.querySelector("[data-index]");
        const edge = face.getBoundingClientRect();
        const corner = index.parentNode.getBoundingClientRect();
        const seen = {
            index: index.dataset.index,
            reach: (corner.right - edge.left) / edge.width,
            height: index.getBoundingClientRect().height,
            colour: getComputedStyle(face).color,
            markup,
        };
        face.remove();
        return seen;
    });
}"""
CONTRAST = """([surface, names]) => {
    const luminance = colour => colour.match(/[\\d.]+/g).slice(0, 3)
        .map(part => part / 255)
        .map(part => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)
        .reduce((sum, part, i) => sum + part * [0.2126, 0.7152, 0.0722][i], 0);
    const probe = document.body.appendChild(document.createElement("p"));
    probe.className = surface;
    const [back, front] = names.map(name => {
        probe.style.color = `var(--${name})`;
        return luminance(getComputedStyle(probe).color) + 0.05;
    });
    return Math.max(back, front) / Math.min(back, front);
}"""
CHARTS = """async () => {
    const {lazy} = await import("/static/core/lazy.js");
    const {barChart, lineChart} = await lazy(import("/static/art/charts/charts.js"));
    const series = [{name: "Ola", values: [0, -120, null, 300]}, {name: "Jan", values: [0, 60]}];
    const onSelect = index => { document.title = `chose ${index}`; };
    const bars = [{label: "Aces", value: 12, expected: 14, error: 3}, {label: "Fines", value: -5}];
    document.querySelector(".learn").replaceChildren(
        lineChart({title: "Totals", axis: "Deal", series, onSelect}),
        lineChart({title: "Nothing yet", axis: "Deal", series: [{name: "Ola", values: []}]}),
        barChart({title: "Luck", bars, expectedName: "Expected"}));
}"""


@pytest.fixture
def page(visit):
    page = visit("/trust", PHONE)
    expect(page.locator(".learn")).to_be_visible()
    return page


@pytest.fixture
def with_files(page):
    page.add_init_script(KEEP_FILES)
    page.reload()
    expect(page.locator(".learn")).to_be_visible()


def faces(page, language="en", *, plain=False):
    return page.evaluate(FACES, [list(map(str, PACK)), language, plain])


@pytest.mark.usefixtures("with_files")
def test_every_index_is_local_drawn_and_readable_in_the_strip_that_a_full_hand_shows(page):
    for language in LANGUAGES:
        for card, face in zip(PACK, faces(page, language), strict=True):
            assert face["index"] == translate(language, f"cards.index.{card.rank}")
            assert face["reach"] < 0.33
            assert face["height"] >= 13
            assert not any(flaw in face["markup"] for flaw in ("<text", "undefined", "NaN"))


@pytest.mark.usefixtures("with_files")
def test_the_plain_pack_has_a_far_larger_index_in_the_same_strip(page):
    for language in LANGUAGES:
        for usual, plain in zip(
            faces(page, language), faces(page, language, plain=True), strict=True
        ):
            assert plain["index"] == usual["index"]
            assert plain["reach"] < 0.35
            assert plain["height"] > 1.6 * usual["height"]


@pytest.mark.usefixtures("with_files")
def test_the_four_colour_pack_gives_each_suit_its_own_colour(page):
    def colours():
        return [
            len({face["colour"] for face in faces(page, plain=plain)}) for plain in (False, True)
        ]

    assert colours() == [2, 2]
    page.evaluate("document.documentElement.toggleAttribute('data-four-colour')")
    assert colours() == [4, 4]


def test_the_theme_has_enough_contrast_where_axe_cannot_measure_it(page):
    page.evaluate("document.documentElement.toggleAttribute('data-four-colour')")
    inks = ["text", "text-soft", "accent", "good", "bad"]
    pairs = [
        *(("", "cloth-light", ink, 4.5) for ink in inks),
        *(("panel", "paper-shade", ink, 4.5) for ink in inks),
        *(("panel", "paper", f"series-{seat}", 4.5) for seat in range(4)),
        *((f"suit-{suit}", "paper", "suit", 4.5) for suit in "HDCS"),
        *(("", "cloth-light", edge, 3) for edge in ("line", "focus")),
        *(("panel", "paper-shade", edge, 3) for edge in ("line", "focus")),
    ]
    for surface, back, front, least in pairs:
        assert page.evaluate(CONTRAST, [surface, [back, front]]) >= least, (surface, front)


def test_charts_can_be_read_as_tables_and_stepped_through_by_keyboard(page):
    page.evaluate(CHARTS)
    assert "NaN" not in page.inner_html(".learn")
    expect(page.get_by_role("row", name="1 \N{MINUS SIGN}120 60")).to_be_attached()
    expect(page.get_by_role("row", name="Aces 12 14")).to_be_attached()
    page.get_by_role("slider").press("End")
    page.get_by_role("slider").press("ArrowLeft")
    assert page.title() == "chose 2"
    assert_accessible(page)
    assert_fits(page)


def test_every_sound_plays_once_the_page_has_been_touched(page):
    page.evaluate("async () => { window.sounds = await import('/static/art/sound.js'); }")
    page.click("h1")
    page.evaluate(
        """() => {
            const {start} = AudioScheduledSourceNode.prototype;
            const count = function () { window.started += 1; start.call(this); };
            OscillatorNode.prototype.start = AudioBufferSourceNode.prototype.start = count;
        }"""
    )
    for name in SOUNDS.split():
        page.wait_for_function(
            "name => { window.started = 0; sounds.playSound(name); return started > 0; }", arg=name
        )


@pytest.mark.needs_server
def test_the_page_can_be_added_to_a_home_screen_with_its_icons(page):
    manifest = page.request.get(page.get_attribute("link[rel=manifest]", "href")).json()
    sizes = {icon["src"]: icon["sizes"] for icon in manifest["icons"]}
    sizes[page.get_attribute("link[rel=apple-touch-icon]", "href")] = "180x180"
    assert {"192x192", "512x512"} <= set(sizes.values())
    measure = """async src => {
        const image = Object.assign(new Image(), {src});
        await image.decode();
        return `${image.width}x${image.height}`;
    }"""
    assert {src: page.evaluate(measure, src) for src in sizes} == sizes


def test_all_the_art_is_under_60_kb_compressed():
    art = files("tysiac") / "page" / "art"
    parts = [file for file in art.rglob("*") if file.is_file()]
    assert 0 < sum(len(gzip.compress(file.read_bytes())) for file in parts) < 60_000
