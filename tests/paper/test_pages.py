import pytest

from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.pages import pieces, selected


def spelt(words, count=9):
    return "|".join("".join(str(page + 1) for page in each.pages) for each in pieces(words, count, "a.pdf"))


MEANINGS = {
    "234": (
        "2-4",
        "pages 2 – 4",
        "two to four",
        "two-four",
        "2 through 4",
        "between 2 and 4",
        "第2页到第4页",
        "二至四页",
    ),
    "137": ("1, 3 and 7", "1,3,7", "1 3 7", "first, third and seventh", "pp. 1, 3 & 7", "第1、3和7页", "1st, 3rd, 7th"),
    "12": ("first two", "the first 2 pages", "前两页", "up to page 2"),
    "1": ("first", "one", "the cover", "第一页", "首页"),
    "9": ("last", "the final page", "最后一页", "倒数第一页"),
    "8": ("second to last", "倒数第二页"),
    "19": ("first and last", "第一页和最后一页"),
    "789": ("last three", "7 to the end", "from page 7 onwards", "7-", "最后三页", "后3页", "第7页到最后"),
    "13579": ("odd", "all odd pages", "odd-numbered pages", "奇数页"),
    "2468": ("even pages", "偶数页", "every second page"),
    "321": ("3-1", "3, 2, 1"),
    "23456789": ("all but the first", "everything except page 1", "every page but the first", "除了第一页"),
    "12345|6789": ("after page 5", "before page 6", "at page 6", "第5页之后", "在第五页后", "in half"),
    "12|345|6789": ("after pages 2 and 5",),
    "1234|5678|9": ("every 4 pages", "每四页", "每4页一个文件"),
    "1|2|3|4|5|6|7|8|9": ("", "every page", "each page", "每页", "每一页"),
}


@pytest.mark.parametrize(("words", "pages"), [(words, pages) for pages, many in MEANINGS.items() for words in many])
def test_pages_are_understood_in_the_users_words(words, pages):
    assert spelt(words) == pages


@pytest.mark.parametrize("words", ["the signature page", "0", "2 or 3", "every other page", "every 0 pages", "iv"])
def test_other_words_are_asked_about(words):
    with pytest.raises(Question, match="which pages"):
        spelt(words)


@pytest.mark.parametrize("words", ["10", "8-12", "after page 9", "1,100", "all but 1-9"])
def test_a_page_that_is_not_there_is_never_passed_over(words):
    with pytest.raises(Failed, match="has 9 pages"):
        spelt(words)


def test_where_nothing_is_cut_after_means_the_later_pages():
    assert [selected(words, 4, "a.pdf") for words in ("after page 2", "before 2", "")] == [(2, 3), (0,), (0, 1, 2, 3)]
