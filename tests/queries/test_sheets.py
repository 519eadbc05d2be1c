import openpyxl
import pytest


@pytest.mark.parametrize("words", ["tab June: total hours", "total hours on the june sheet"])
def test_a_sheet_may_be_named_within_the_question(answer, home, words):
    book = openpyxl.Workbook()
    book.active.title = "May"
    for sheet, hours in ((book.active, 1), (book.create_sheet("June"), 5)):
        for row in (("Person", "Hours"), ("Ada", hours), ("Ben", 2)):
            sheet.append(row)
    book.save(home / "time.xlsx")
    run = answer(words, "sum hours", name='name="time.xlsx"')
    assert (run.status, run.results[-1].text) == ("done", "7")
