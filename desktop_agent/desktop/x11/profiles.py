"""A profile of its own for an app on a private desktop.

With the user's profile, these apps would hand the work to the copy that runs on the real screen. Others find their
twin through the session bus, the display or the temporary folder, and a private desktop has its own of each.
"""

import contextlib
import re
from collections.abc import Collection
from pathlib import Path

import psutil

CHROMIUM = re.compile(r"chromium.*|google-chrome.*|chrome|brave.*|microsoft-edge.*|vivaldi.*|opera")
ELECTRON = re.compile(r"code|codium|slack|discord|signal-desktop|obsidian|element-desktop")
_ON_X11 = "--ozone-platform=x11"
"""The user's own launcher may ask for Wayland, and the last word counts."""
_MOZILLA = re.compile(r"firefox.*|thunderbird.*|librewolf")
_OFFICE = re.compile(r"libreoffice.*|soffice|lo(calc|writer|impress|draw|math|base)")
_OFFICE_OPTION = "-env:UserInstallation="
_OFFICE_SETTINGS = (
    ("Office.Common/Misc", "FirstRun", "false"),
    ("Office.Common/Misc", "ShowTipOfTheDay", "false"),
    ("Office.Recovery/RecoveryInfo", "Enabled", "false"),
    ("Office.UI.Infobar/Enabled", "Donate", "false"),
    ("Office.UI.Infobar/Enabled", "GetInvolved", "false"),
    ("Setup/Product", "ooSetupLastVersion", "99.9"),  # Or it announces what is new.
)


def options(key: str, private: Path, copies: Collection[int]) -> list[str]:
    """What to add to the app's command line. `copies` are its processes that have a window on this desktop."""
    profile = private / key
    if CHROMIUM.fullmatch(key):
        return [f"--user-data-dir={profile}", "--no-first-run", "--password-store=basic", _ON_X11]
    if ELECTRON.fullmatch(key):
        return [f"--user-data-dir={profile}", _ON_X11]
    if _MOZILLA.fullmatch(key):
        profile.mkdir(exist_ok=True)
        return ["--profile", str(profile)]
    # If the copy with the usual profile is here, it is the one to hand the work to.
    if _OFFICE.fullmatch(key) and not any(map(_has_usual_profile, copies)):
        return [f"{_OFFICE_OPTION}{_office_profile(private / 'libreoffice').as_uri()}"]
    return []


def _has_usual_profile(pid: int) -> bool:
    with contextlib.suppress(psutil.Error):
        return not any(word.startswith(_OFFICE_OPTION) for word in psutil.Process(pid).cmdline())
    return False


def _office_profile(profile: Path) -> Path:
    if not (settings := profile / "user/registrymodifications.xcu").exists():
        items = "".join(
            f'<item oor:path="/org.openoffice.{path}"><prop oor:name="{name}" oor:op="fuse"><value>{value}</value>'
            "</prop></item>"
            for path, name, value in _OFFICE_SETTINGS
        )
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text(f'<oor:items xmlns:oor="http://openoffice.org/2001/registry">{items}</oor:items>')
    return profile
