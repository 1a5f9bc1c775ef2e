"""An SVG, as Chromium sets its text."""

import vuenb

OVERLAPS = """() => [...document.querySelectorAll("text")].flatMap((run) => {
    const next = run.nextElementSibling?.getBBox(), own = run.getBBox();
    const isChinese = /\\p{Script=Han}/u.test(run.textContent);
    return isChinese ? [own.x + own.width - next.x] : [];
})"""


def test_chinese_leaves_room_for_what_follows_it(chinese_font, browser):
    text = "这是一段很长的中文" * 3
    t = vuenb.parse(f'<p title="{text}">{text}<b>{text * 2}</b></p>')
    page = browser.new_page()
    page.set_content(t.graph(direction="down").svg + t.graph(direction="outline").svg)
    overlaps = page.evaluate(OVERLAPS)
    assert len(overlaps) == 6
    assert max(overlaps) < 1
