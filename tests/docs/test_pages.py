import re
import tomllib
from pathlib import Path

import pytest

from desktop_agent.app.config import parse_config
from desktop_agent.core.errors import BadUsage
from installer import reference
from tests.docs.manual import PAGES, ROOT, prose, text


def anchors(file):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(file.name), re.MULTILINE)
    return [re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings]


def links(page):
    return [each for each in re.findall(r"\]\(([^)\s]+)\)", prose(page)) if "://" not in each]


def resolves(link, source):
    path, _, anchor = link.partition("#")
    target = source.parent / path if path else source
    return target.exists() and (not anchor or anchors(target).count(anchor) == 1)


def test_every_link_leads_to_a_file_and_to_one_heading():
    assert [(page, each) for page in PAGES for each in links(page) if not resolves(each, PAGES[page])] == []


def test_the_readmes_table_has_every_page():
    rows = "\n".join(line for line in prose("README.md").splitlines() if line.startswith("|"))
    assert set(re.findall(r"\(docs/(\w+\.md)\)", rows)) == PAGES.keys() - {"README.md"}


def test_every_file_of_the_repository_that_a_page_names_is_there():
    folders = "assets|benchmarks|desktop_agent|installer|tests|training"
    named = {each for page in PAGES for each in re.findall(rf"`((?:{folders})/[\w./-]+)[` ]", prose(page))}
    named |= {f"tests/{each}" for each in re.findall(r"`(\w+/test_\w+\.py)`", prose("security.md"))}
    assert named
    assert sorted(each for each in named if not (ROOT / each).exists()) == []


def test_the_reference_is_current():
    assert text("reference.md") == reference.page(), "Run `python -m installer.reference`."


@pytest.mark.parametrize("section", ["model", "model.ROLE", "files", "keys", "history", "mcp.servers.NAME"])
def test_the_reference_has_every_setting(section):
    with pytest.raises(BadUsage) as refusal:
        parse_config(f"[{section.replace('ROLE', 'planner')}]\nunknown = 1", Path("config.toml"))
    taken = set(re.findall(r"\w+", str(refusal.value).partition("The choices are")[2])) - set(reference.ROLES)
    assert {key for each, key, *_ in reference.settings() if each == section} == taken


def test_the_defaults_in_the_reference_change_nothing():
    rows = [(f"{section}.{key}", default) for section, key, default, _ in reference.settings()]
    lines = [f"{key} = {default.strip('`')}" for key, default in rows if re.fullmatch("`[^`]+`", default)]
    written = "\n".join(each for each in lines if not each.startswith(("mcp.", "model.server_")))
    assert tomllib.loads(written).keys() == {"model", "files", "keys", "history"}
    assert parse_config(written, Path("config.toml")) == parse_config("", Path("config.toml"))
