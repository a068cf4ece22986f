"""dom.js, in a real browser."""

import pytest

from tests.support.live import LiveBox
from tests.support.room import Room


@pytest.fixture(scope="module")
def run(chromium, tmp_path_factory):
    """Runs a script that has `h`, an empty `root`, and `draw`, which renders into it."""
    box = LiveBox(tmp_path_factory.mktemp("dom")).start()
    page = Room(chromium, box).tv()
    yield lambda script: page.evaluate(
        """async () => {
            const { version } = document.body.dataset;
            const { h, render } = await import(`/assets/${version}/js/dom.js`);
            const root = document.body.appendChild(document.createElement("div"));
            const draw = (...content) => render(root, ...content);
        """
        + script
        + "}"
    )
    box.stop()


def test_a_selector_and_props_give_the_tag_its_classes_and_attributes(run):
    html = run("""
        draw(h("p.a.b", {class: ["c", false, null], title: "t", lang: null}, "x"), h(".d"));
        return root.innerHTML""")
    assert html == '<p class="a b c" title="t">x</p><div class="d"></div>'


def test_nothing_is_drawn_for_what_is_false_but_zero_is_a_number(run):
    assert run('draw(false, null, undefined, "", [[0], 1]); return root.innerHTML') == "01"


def test_markup_stays_text(run):
    assert run('draw(h("p", "<b>x</b>")); return root.innerHTML') == "<p>&lt;b&gt;x&lt;/b&gt;</p>"


def test_a_prop_that_is_left_out_is_taken_away(run):
    assert run("""
        draw(h("p.a", {title: "t", "--n": 1, onclick() {}}));
        const p = root.firstChild;
        draw(h("p.a"));
        return [p.isConnected, p.title, p.style.getPropertyValue("--n"), p.onclick]
    """) == [True, "", "", None]


def test_keyed_elements_move_and_the_rest_are_removed(run):
    assert run("""
        const list = (...keys) => draw(keys.map((key) => h("i", {key}, key)));
        list(0, 1, 2);
        const before = [...root.children];
        list(2, 3, 0);
        return [root.textContent, [...root.children].map((each) => before.indexOf(each))]
    """) == ["230", [2, -1, 0]]


@pytest.mark.parametrize(
    ("before", "after"),
    [("[box]", "[a, box, b]"), ("[a, box, b]", "[box]"), ("[a, box, b]", "[b, box, a]")],
)
def test_an_input_keeps_its_focus_and_text_whatever_moves_around_it(run, before, after):
    assert run(f"""
        const [a, box, b] = [h("p.a"), h("input"), h("p.b")];
        draw({before});
        const input = root.querySelector("input");
        input.focus();
        input.value = "half";
        draw({after});
        return [document.activeElement === input, root.querySelector("input").value]
    """) == [True, "half"]


def test_only_the_latest_handler_runs_and_it_cannot_cancel_by_returning_false(run):
    assert run("""
        const calls = [];
        for (const n of [1, 2]) {
            draw(h("input", {type: "checkbox", onclick: () => calls.push(n) < 0}));
        }
        root.firstChild.click();
        return [calls, root.firstChild.checked]""") == [[2], True]


def test_after_sees_the_finished_page_and_own_children_are_left_alone(run):
    assert run("""
        let seen;
        const after = (element) => { seen = root.children.length; element.append("x"); };
        for (const _ of [1, 2]) draw(h("p", {own: true, after}), h("hr"));
        return [seen, root.innerHTML]""") == [2, "<p>xx</p><hr>"]


def test_what_is_inside_an_svg_is_svg(run):
    assert run('draw(h("svg", h("a"))); return root.querySelector("a") instanceof SVGElement')
