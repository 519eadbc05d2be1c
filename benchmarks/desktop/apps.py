"""The apps: how each is started, what it needs, and the settings that keep it from asking at the start."""

import shutil
import subprocess
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from benchmarks.desktop.tasks import AppName


@dataclass(frozen=True)
class App:
    command: tuple[str, ...]
    needs: Mapping[str, str]
    """A program or a file, by its apt package."""


_GTK = {"libreoffice-gtk3": "/usr/lib/libreoffice/program/libvclplug_gtk3lo.so"}
_OFFICE = ("soffice", "--norestore", "--nologo")
APPS: dict[AppName, App] = {
    "mousepad": App(("mousepad",), {"mousepad": "mousepad", "libglib2.0-bin": "gsettings"}),
    "galculator": App(("galculator",), {"galculator": "galculator"}),
    "thunar": App(("thunar",), {"thunar": "thunar", "xfconf": "xfconf-query"}),
    "calc": App(_OFFICE, {"libreoffice-calc": "localc", **_GTK}),
    "writer": App(_OFFICE, {"libreoffice-writer": "lowriter", **_GTK}),
    "chromium": App((), {"chromium": "chromium"}),
    "featherpad": App(("featherpad",), {"featherpad": "featherpad"}),
}
# The desktop's own GSettings live in each app's memory, where no check could read them.
ENV = {"GSETTINGS_BACKEND": "keyfile", "SAL_USE_VCLPLUGIN": "gtk3"}
OFFICE_PROFILE = ".config/libreoffice"
_OFFICE_SETTINGS = (
    ("Office.Common/Misc", "FirstRun", "false"),
    ("Office.Common/Misc", "ShowTipOfTheDay", "false"),
    ("Office.Recovery/RecoveryInfo", "Enabled", "false"),
    ("Office.Recovery/AutoSave", "Enabled", "false"),
    ("Office.UI.Infobar/Enabled", "Donate", "false"),
    ("Office.UI.Infobar/Enabled", "GetInvolved", "false"),
    ("Setup/Product", "ooSetupLastVersion", "99.9"),  # Or it announces what is new.
)


def lacking(names: Iterable[AppName]) -> str:
    """What must be installed first, as a sentence; empty if nothing."""
    needs = (need for name in names for need in APPS[name].needs.items())
    packages = sorted({package for package, proof in needs if not (shutil.which(proof) or Path("/", proof).is_file())})
    install = f"sudo apt install --no-install-recommends {' '.join(packages)}"
    return f"These tasks need more packages: {install}" if packages else ""


def make_office_profile(profile: Path, env: Mapping[str, str]) -> None:
    """LibreOffice's first start is slow, so it is made once and its outcome is copied."""
    items = "".join(
        f'<item oor:path="/org.openoffice.{path}"><prop oor:name="{name}" oor:op="fuse"><value>{value}</value></prop>'
        "</item>"
        for path, name, value in _OFFICE_SETTINGS
    )
    (user := profile / "4/user").mkdir(parents=True)
    settings = f'<oor:items xmlns:oor="http://openoffice.org/2001/registry">{items}</oor:items>'
    (user / "registrymodifications.xcu").write_text(settings)
    command = ["soffice", f"-env:UserInstallation={user.parent.as_uri()}", "--headless", "--terminate_after_init"]
    subprocess.run(command, env=env, capture_output=True, check=True, timeout=180)
