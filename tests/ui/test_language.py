"""The translations, and the window in Chinese."""

import os
import re
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QObject

from desktop_agent.automation import when
from desktop_agent.ui import language
from desktop_agent.ui.jobs import words

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "assets/translations"
MOVE = 'move(folder="Downloads", kind="pdf", to="Documents")'
CHORE = "把 Downloads 里的 pdf 移到 Documents"
PAGES = {
    ("chat", ""): "有什么可以帮你代劳",
    ("skills", ""): "把文件夹‹文件夹›复制到‹目标›",
    ("jobs", ""): "让琐事自动完成",
    ("history", ""): "还没有运行记录",
    ("settings", "general"): "存储位置",
    ("settings", "models"): "模型分工",
    ("settings", "memory"): "还没有任何记忆",
    ("settings", "keys"): "本窗口内",
    ("settings", "history"): "保留天数",
    ("welcome", "model"): "先选个模型",
    ("welcome", "chore"): "试着做第一件事",
}


@pytest.fixture
def tongue(qapp):
    language.speak(qapp, "zh_CN")
    return "zh_CN"


@pytest.fixture
def client(client):
    """Without the model that finds saved skills by their meaning, which each test would load anew."""
    client.models.embedder = None
    return client


def translations(name):
    """Each source, with each of its forms."""
    for message in ElementTree.parse(FOLDER / f"{name}.ts").iter("message"):
        translation = message.find("translation")
        assert not translation.get("type"), f"Not translated in {name}.ts: {message.findtext('source')}"
        for form in translation.findall("numerusform") or [translation]:
            yield message.findtext("source"), form.text


def placeholders(text):
    optional = [f"[{each}]" for each in re.findall(r"\[[^\[\]{}]*\{(\w+)\}[^\[\]{}]*\]", text)]
    return sorted([*re.findall(r"[{}]|(?<=\{)\w+|%n|\*\.\w+|;;", text.replace("%Ln", "%n")), *optional])


def test_the_committed_files_are_what_the_source_gives(tmp_path):
    copy = shutil.copytree(FOLDER, tmp_path / "translations", ignore=shutil.ignore_patterns("*.qm"))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["bash", ROOT / "installer/translate.sh", copy], check=True, env=os.environ | {"PATH": path})
    assert {each.name for each in copy.iterdir()} == {f"{a}.{b}" for a in language.LANGUAGES for b in ("ts", "qm")}
    stale = [each.name for each in copy.iterdir() if each.read_bytes() != (FOLDER / each.name).read_bytes()]
    assert stale == [], "Run installer/translate.sh, translate what is new, and run it again."


@pytest.mark.parametrize("name", language.LANGUAGES)
def test_every_string_is_translated_and_keeps_its_placeholders(name):
    for source, text in translations(name):
        # The English singular may do without its count, as in "Every day".
        allowed = [source, source.replace("%n", "")] if name == "en" else [source]
        assert placeholders(text) in map(placeholders, allowed), source
        assert "(s)" not in text


def test_english_counts_have_their_plural_forms():
    assert [QCoreApplication.translate("Proposal", "%n step(s)", "", n) for n in (1, 2)] == ["1 step", "2 steps"]


def test_a_subclass_finds_the_strings_of_the_class_that_wrote_them(tongue):
    assert type("Heir", (type("Dialog", (QObject,), {}),), {})().tr("Cancel") == "取消"


def test_the_schedules_that_are_suggested_in_chinese_can_be_read(tongue):
    suggested = [text for source, text in translations(tongue) if source.startswith("every ")]
    assert {words.reading(when.parse(each, datetime.now(UTC))) for each in suggested} == {
        "每星期五 17:00",
        "每星期一至星期五 18:00",
        "每星期一至星期五 09:00",
        "每天 09:00",
        "每小时",
    }


def test_every_page_is_in_chinese_with_nothing_cut_off(user):
    for (page, item), shown in PAGES.items():
        user.window.go(page, item)
        user.sees(shown)
        user.settle()
        user.look(f"chinese-{page}-{item}".rstrip("-"))


def test_a_chore_is_done_and_a_job_is_drafted_in_chinese(user, home, model):
    home.add("Downloads/发票.pdf")
    model.script = [MOVE]
    user.window.go("jobs")
    user.click("新建任务")
    user.type("要做什么", CHORE)
    user.type("运行时间", "每周五 17:00")
    user.click("更多选项")
    user.sees("每星期五 17:00")
    user.look("chinese-job-form")
    user.click("取消")
    user.window.go("chat")
    user.type("请求", CHORE)
    user.click("发送")
    user.sees("把“Downloads”中的 PDF 文件移到“Documents”")
    user.look("chinese-plan")
    user.click("运行")
    user.control("撤销")
    user.look("chinese-done")
    assert home.files() == ["Documents/发票.pdf"]
