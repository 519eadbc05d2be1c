"""Where each system keeps what must be left alone. A name is below the home folder, unless it is absolute."""

import os
from dataclasses import dataclass
from pathlib import Path

_ROAMING, _LOCAL, _SUPPORT = "AppData/Roaming/", "AppData/Local/", "Library/Application Support/"
MOVED_BY = {
    ".config/": "XDG_CONFIG_HOME", ".local/share/": "XDG_DATA_HOME", _ROAMING: "APPDATA", _LOCAL: "LOCALAPPDATA",
}  # fmt: skip


@dataclass(frozen=True)
class Layout:
    """What a system adds to the places that are protected everywhere."""

    secrets: tuple[str, ...] = ()
    start_up: tuple[str, ...] = ()
    system: tuple[str, ...] = ()
    packages: tuple[str, ...] = ()
    """The endings of folders that the user sees as one thing, and that break if a file is taken out."""
    runs: tuple[str, ...] = ()
    """The endings of what would run if it were opened."""


def _below(folder: str, names: str) -> tuple[str, ...]:
    return tuple(folder + name for name in names.split(", "))


def _windows() -> Layout:
    usual = {
        "SYSTEMROOT": "Windows", "PROGRAMFILES": "Program Files", "PROGRAMFILES(X86)": "Program Files (x86)",
        "PROGRAMDATA": "ProgramData",
    }  # fmt: skip
    return Layout(
        secrets=(
            *_below(f"{_ROAMING}Microsoft/", "Credentials, Crypto, Protect, SystemCertificates, Vault"),
            *_below(_ROAMING, "Mozilla, Thunderbird, librewolf, Opera Software, Bitwarden, KeePassXC, gnupg, gcloud"),
            *_below(_ROAMING, "GitHub CLI, rclone, postgresql"),
            *_below(f"{_LOCAL}Microsoft/", "Credentials, Edge, IdentityCache, TokenBroker, Vault"),
            *_below(_LOCAL, "Google/Chrome, Google/Chrome Beta, Chromium, BraveSoftware, Vivaldi, 1Password"),
            "_netrc",
            "NTUSER.DAT",
        ),
        start_up=(
            *_below(f"{_ROAMING}Microsoft/", "Windows/Start Menu, Windows/SendTo, Internet Explorer/Quick Launch"),
            *_below(f"{_ROAMING}Microsoft/", "AddIns, Excel/XLSTART, Word/STARTUP, Templates/Normal.dotm"),
            *_below(_LOCAL, "Microsoft/WindowsApps, Programs"),
            *_below("Documents/", "PowerShell, WindowsPowerShell"),
            f"{_ROAMING}Python",
        ),
        system=tuple(os.environ.get(key) or str(Path(Path.home().anchor, name)) for key, name in usual.items()),
        runs=_below(".", "js, jse, vbe, wsf, wsh, hta, cpl, msc, msp, msix, appx, appinstaller, application, appref-ms")
        + _below(".", "pif, reg, scf, chm, py, ahk, xll, diagcab, settingcontent-ms, library-ms, search-ms, rdp"),
    )


def _macos() -> Layout:
    return Layout(
        secrets=(
            *_below("Library/", "Keychains, Cookies, HTTPStorages, Safari, Accounts, Thunderbird"),
            *_below("Library/", "Containers, Group Containers"),
            *_below(_SUPPORT, "Google/Chrome, Google/Chrome Beta, Chromium, BraveSoftware, Microsoft Edge, Vivaldi"),
            *_below(_SUPPORT, "Arc, com.operasoftware.Opera, Firefox, librewolf, 1Password, Bitwarden, KeePassXC"),
            f"{_SUPPORT}com.apple.TCC",
            "/Library/Keychains",
        ),
        start_up=(
            *_below("Library/", "LaunchAgents, Preferences, Services, Scripts, Application Scripts, Python"),
            "Applications",
        ),
        system=_below("/", "System, Library, Applications, opt/homebrew, private/var/db, private/var/root"),
        packages=_below(".", "app, photoslibrary, musiclibrary, tvlibrary, imovielibrary, fcpbundle, sparsebundle")
        + _below(".", "pages, numbers, key, rtfd, band, logicx"),
        runs=_below(".", "pkg, mpkg, terminal, tool, workflow, action, scpt, scptd, shortcut, prefpane, saver, py")
        + _below(".", "inetloc, fileloc, mobileconfig"),
    )


def layout_of(platform: str) -> Layout:
    return {"win32": _windows, "darwin": _macos}.get(platform, Layout)()
