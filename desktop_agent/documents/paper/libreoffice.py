"""Has LibreOffice print a copy of a file to PDF, with a profile of its own, so that the user's may be open."""

import io
import os
import shutil
import subprocess
import sys
import tempfile
import weakref
import zipfile
import zlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path, PurePath

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.paper import DELIMITED, TEXTS
from desktop_agent.core.phrases import width
from desktop_agent.core.processes import detached, end_tree
from desktop_agent.documents import decoding, formats, refusals
from desktop_agent.documents.grids import delimited

MOST_SECONDS = 300
_SETTINGS = (
    ("Common/Security/Scripting", "DisableMacrosExecution", "true"),
    ("Common/Security/Scripting", "MacroSecurityLevel", "3"),
    ("Common/Security/Scripting", "BlockUntrustedRefererLinks", "true"),
    ("Common/Security/Scripting", "DisableActiveContent", "true"),
    ("Writer/Content/Update", "Link", "0"),  # Writer and Calc each have their own number for "never".
    ("Calc/Content/Update", "Link", "1"),
)


def require_printable(name: str, content: bytes) -> None:
    """LibreOffice would print whatever it cannot parse as plain text, or wait for a password."""
    found, suffix = formats.format_of(content, name), PurePath(name).suffix.lower()
    if found == "zip":
        from desktop_agent.documents.grids import packages

        try:
            with zipfile.ZipFile(io.BytesIO(content)) as package:
                packages.require_readable(package, name)
                if {"[Content_Types].xml", "content.xml"}.isdisjoint(package.namelist()):
                    raise refusals.mislabelled(name, "is a zip archive")
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
            raise refusals.damaged(name) from error
    elif found == "ole":
        formats.require_unlocked(content, name)
    elif found == "html":  # LibreOffice would fetch what it links to.
        raise refusals.unsupported(name, "It is a web page under another name: print it to PDF from its app.")
    elif found == "text" and suffix not in (*DELIMITED, *TEXTS):
        raise refusals.damaged(name)
    _program(name)


class Printer:
    def __init__(self, encodings: Sequence[str], deadline: Deadline) -> None:
        self._encodings, self._deadline = encodings, deadline

    def printed(self, name: str, content: bytes) -> bytes:
        suffix, options = PurePath(name).suffix.lower(), list[str]()
        if formats.format_of(content, name) == "text":
            text = decoding.text(content, name, self._encodings)
            if suffix in TEXTS:
                content, suffix, options = text.encode(), ".txt", ["--infilter=Text (encoded):UTF8"]
            else:
                content, suffix = _as_workbook(text, name), ".xlsx"
        with tempfile.TemporaryDirectory(dir=self._folder, ignore_cleanup_errors=True) as folder:
            (copy := Path(folder, f"document{suffix}")).write_bytes(content)
            self._run(name, [*options, "--convert-to", "pdf", "--outdir", folder, str(copy)])
            if not (pdf := copy.with_suffix(".pdf")).exists():
                causes = "It may be damaged or locked, or need a part (Writer, Calc or Impress) that is not installed."
                raise Failed(f"LibreOffice could not open {name}. {causes}", "unreadable")
            return pdf.read_bytes()

    @cached_property
    def _folder(self) -> Path:
        """Lasts for the step, since making a profile takes as long as printing a file."""
        folder = Path(tempfile.mkdtemp(prefix="desktop-agent-office-"))
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        items = "".join(
            f'<item oor:path="/org.openoffice.Office.{path}"><prop oor:name="{name}" oor:op="fuse">'
            f"<value>{value}</value></prop></item>"
            for path, name, value in _SETTINGS
        )
        (folder / "profile/user").mkdir(parents=True)
        (folder / "profile/user/registrymodifications.xcu").write_text(
            f'<oor:items xmlns:oor="http://openoffice.org/2001/registry">{items}</oor:items>', "utf-8"
        )
        return folder

    def _run(self, name: str, arguments: Sequence[str]) -> None:
        profile = f"-env:UserInstallation={(self._folder / 'profile').as_uri()}"
        unseen = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "WAYLAND_DISPLAY")}
        if sys.platform == "linux":
            unseen["SAL_USE_VCLPLUGIN"] = "svp"
        patience = Deadline().within(MOST_SECONDS)
        with subprocess.Popen(
            [_program(name), profile, "--headless", "--norestore", "--nolockcheck", *arguments],
            env=unseen | dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(self._folder)),
            cwd=self._folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            **detached(),
        ) as process:
            try:
                while process.poll() is None:
                    self._deadline.sleep(0.05)
                    if not patience.remaining:
                        raise Failed(f"LibreOffice did not finish {name} in {MOST_SECONDS // 60} minutes.", "too large")
            finally:
                if process.returncode is None:
                    end_tree(process.pid)  # Its launcher starts the real program.


def _program(name: str) -> str:
    if not (found := _installed()):
        source = "sudo apt install libreoffice" if sys.platform == "linux" else "from libreoffice.org"
        advice = f"Install it ({source}), or save the file as PDF from its own app."
        raise Failed(f"Making a PDF of {name} needs LibreOffice, which is not installed. {advice}", "unavailable")
    return found


def _installed() -> str | None:
    """Its installers for Windows and macOS leave the PATH alone."""
    if sys.platform == "win32":  # There, `which` would look in the current folder first.
        roots = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)")))
        usual = [Path(root, "LibreOffice/program/soffice.exe") for root in roots]
        return next((str(each) for each in usual if each.is_file()), None)
    bundles = [f"{root}/Applications/LibreOffice.app/Contents/MacOS/soffice" for root in ("", Path.home())]
    return next(filter(None, map(shutil.which, ["soffice", "libreoffice", *bundles])), None)


def _as_workbook(text: str, name: str) -> bytes:
    """Each cell as it is written, and a page wide. LibreOffice would guess at the separator, and work out formulas."""
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.properties import PageSetupProperties

    sheet = (book := openpyxl.Workbook()).worksheets[0]
    for row in delimited.rows(text, name):
        sheet.append([ILLEGAL_CHARACTERS_RE.sub("", cell) for cell in row])
    widths = []
    for column in sheet.columns:
        for cell in column:
            cell.data_type = "s"
        widths.append(2 + max(width(str(cell.value or "")) for cell in column))
        sheet.column_dimensions[get_column_letter(len(widths))].width = widths[-1] * 1.1
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.fitToHeight = 0
    sheet.page_setup.orientation = "landscape" if sum(widths) > 90 else "portrait"
    sheet.print_options.gridLines = True
    book.save(stream := io.BytesIO())
    return stream.getvalue()
