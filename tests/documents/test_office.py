from datetime import date

import pytest

from tests.documents.making import open_document, saved, word, xlsx
from tests.tables.saving import as_ods, as_xls


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def test_a_word_file_has_its_header_its_text_and_its_tables(text):
    document = word(f"<w:p>{run('Terms')}</w:p>")
    document.sections[0].header.paragraphs[0].text = "Harlow Estates"
    table = document.add_table(2, 3)
    for cell, value in zip(table.rows[0].cells, ["Item", "Qty", "Sum"], strict=True):
        cell.text = value
    table.cell(1, 0).merge(table.cell(1, 1)).text = "Total"
    table.cell(1, 2).text = "950"
    assert text("a.docx", saved(document)) == "Harlow Estates\n\nTerms\nItem\tQty\tSum\nTotal\t\t950"


def test_a_word_file_reads_as_with_its_changes_accepted(text):
    changes = f"<w:del>{run('900')}</w:del><w:ins>{run('950')}</w:ins>{run('secret', '<w:vanish/>')}"
    raised = run("1", '<w:vertAlign w:val="superscript"/>')
    assert text("a.docx", saved(word(f"<w:p>{run('Rent is ')}{changes}{raised}</w:p>"))) == "Rent is 950^1"


def test_word_clauses_have_their_numbers(text):
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/><w:lvlText w:val="{shown}"/></w:lvl>'
        for depth, (kind, shown) in enumerate([("decimal", "%1."), ("decimal", "%1.%2"), ("lowerRoman", "(%3)")])
    )
    scheme = '<w:abstractNumId w:val="50"/>'
    anew = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
    numbering = f'<w:abstractNum w:abstractNumId="50">{levels}</w:abstractNum>'
    numbering += f'<w:num w:numId="50">{scheme}</w:num><w:num w:numId="51">{scheme}{anew}</w:num>'
    body = "".join(
        f'<w:p><w:pPr><w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{key}"/></w:numPr></w:pPr>{run("x")}</w:p>'
        for key, depth in [(50, 0), (50, 1), (50, 2), (50, 2), (50, 0), (50, 1), (51, 0), (51, 0)]
    )
    document = word(body, numbering)
    document.add_paragraph("x", "List Bullet")
    assert text("a.docx", saved(document)).split()[::2] == ["1.", "1.1", "(i)", "(ii)", "2.", "2.1", "1.", "2.", "•"]


def test_an_open_document_has_its_notes_and_fields_and_not_its_deletions(text):
    body = """<office:forms><form:form><form:text form:id="a" form:current-value="Ada"/></form:form></office:forms>
        <text:tracked-changes><text:deletion><text:p>900</text:p></text:deletion></text:tracked-changes>
        <text:p>Name:<text:s/><draw:control draw:control="a"/></text:p>
        <text:p>Rent is 950<text:note><text:note-body><text:p>A month.</text:p></text:note-body></text:note></text:p>"""
    assert text("a.odt", open_document(body)) == "Name: Ada\nRent is 950[1]\n\n[1] A month."


def test_open_document_clauses_have_their_numbers(text):
    styles = """<text:list-style style:name="L">
        <text:list-level-style-number text:level="1" style:num-format="A" style:num-suffix="."/>
        <text:list-level-style-number text:level="2" style:num-format="1" text:display-levels="2"/></text:list-style>"""

    def listed(options, inner=""):
        return f"<text:list {options}><text:list-item><text:p>x</text:p>{inner}</text:list-item></text:list>"

    named = 'text:style-name="L"'
    body = listed(named, listed("")) + listed(named + ' text:continue-numbering="true"') + listed(named)
    assert text("a.odt", open_document(body, styles=styles)) == "A. x\nA.1 x\nB. x\nA. x"


def test_an_entity_does_not_pull_in_another_file(text, tmp_path):
    (tmp_path / "other.txt").write_text("private")
    prolog = f'<!DOCTYPE x [<!ENTITY other SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
    assert "private" not in text("a.odt", open_document("<text:p>Dear&other;</text:p>", prolog=prolog))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.xlsx", saved(xlsx(Sales=[["Tea", 9.5]]))),
        ("a.xls", as_xls({"Sales": [["Tea", 9.5]]})),
        ("a.ods", as_ods({"Sales": [["Tea", 9.5]]})),
        ("really an xlsx.xls", saved(xlsx(Sales=[["Tea", 9.5]]))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_kind_of_workbook_reads_the_same(places, name, content):
    assert places(name, content) == {"sheet Sales": "Tea\t9.5"}


def test_each_sheet_is_a_part_and_a_hidden_one_says_so(places):
    book = xlsx(Sales=[[date(2026, 3, 4), None, "00123", 12]], Blank=[], Old=[["x"]])
    book["Old"].sheet_state = "hidden"
    assert places("a.xlsx", saved(book)) == {"sheet Sales": "2026-03-04\t\t00123\t12", "hidden sheet Old": "x"}


def test_errors_percentages_and_formulas_without_a_value_are_shown(text):
    book = xlsx(Sales=[[None, "#DIV/0!", "=1+1", 0.25]])
    book["Sales"]["D1"].number_format = "0%"
    assert text("a.xlsx", saved(book)) == "#DIV/0!\t#UNCALCULATED!\t25%"
