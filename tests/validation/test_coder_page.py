"""A coder's page, opened from disk in a real browser."""

import tenacity

from python_assets.analyses.coding.pages import render_page, write_pages
from python_assets.analyses.coding.sampling import create_pairs
from python_assets.analyses.coding.study import Speech, Study
from python_assets.ingestion.coder_answers import read_answer_files
from tests.browser import open_page

TEXTS = [
    "</script><script>document.title = 'ran'</script>",
    "<!--<script> <b>太字</b> &amp; $task ${x}",
    '一行目\n　二行目 "引用" \\ \u2028𠮷',
    "ありがとうございます。",
    "納得できません。",
    "以上です。",
]
SPEECHES = [Speech(f"ID-{n}", text, 70, 69.8765) for n, text in enumerate(TEXTS)]
STUDY = Study(
    "main", 1, "model-secret", SPEECHES, create_pairs([s.speech_id for s in SPEECHES], 2, 1)
)


def test_page_contains_no_score_or_speech_identifier():
    html = render_page(STUDY, 1)
    assert [secret for secret in ("ID-", "69.8", "model-secret", "level") if secret in html] == []


# The first start of a newly installed Chromium can fail.
@tenacity.retry(stop=tenacity.stop_after_attempt(2), reraise=True)
def test_page_keeps_answers_across_reloads_and_saves_them(tmp_path):
    _, second_page = write_pages(STUDY, tmp_path)
    texts = {speech.speech_id: speech.text for speech in SPEECHES}
    with open_page() as page:
        page.goto(second_page.as_uri())
        for pair, choice in zip(STUDY.pairs[3:], "ABA", strict=True):
            assert page.text_content("#text-A") == texts[pair.speech_a]
            assert page.text_content("#text-B") == texts[pair.speech_b]
            page.dblclick(f"#choose-{choice}")
            page.wait_for_timeout(1000)  # the browser writes its storage in the background
            page.reload()
        assert "All answered" in page.text_content("#notice")
        assert page.get_attribute("#choose-A", "aria-pressed") == "true"
        page.click("#choose-B")
        with page.expect_download() as download:
            page.click("#save")
        saved = tmp_path / download.value.suggested_filename
        download.value.save_as(saved)
        assert (page.title(), page.blocked_urls) == ("発言の比較 Comparing speeches", [])

    rows = read_answer_files([saved])[saved]
    assert [(row["pair"], row["choice"]) for row in rows] == [(1, "B"), (2, "B"), (3, "A")]
    assert {(row["study_id"], row["coder"]) for row in rows} == {(STUDY.study_id, 2)}


def test_keys_after_a_click_and_a_second_tab_change_no_answer(tmp_path):
    url = write_pages(STUDY, tmp_path)[0].as_uri()
    with open_page() as first:
        second = first.context.new_page()
        first.goto(url)
        second.goto(url)
        first.click("#choose-A")
        first.keyboard.press("Space")
        for _ in range(3):
            first.keyboard.down("Enter")  # Repeats, as a held key does.
        first.keyboard.up("Enter")
        assert first.text_content("#place") == "2 / 3"

        second.wait_for_function("localStorage.length === 1")
        second.click("#choose-B")
        assert "already answered in another tab" in second.text_content("#notice")
        assert second.text_content("#place") == "2 / 3"
        assert second.evaluate("Object.values(localStorage)") == ["A"]
