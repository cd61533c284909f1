from tools.bench import sage_pages


def test_the_docs_show_the_saved_results():
    """If not, run `python3 -m tools.bench.sage_pages`."""
    page = sage_pages.PAGE.read_text(encoding="utf-8")
    assert sage_pages.graded() in page
    assert page == sage_pages.page()
