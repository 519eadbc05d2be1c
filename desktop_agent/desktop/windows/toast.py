"""Shows the text on stdin as a notification, if there is any. Ends with status 0 unless the user has them off.

It is a process of its own, since WinRT's bindings load a C++ runtime that need not suit onnxruntime or Qt.
"""

import sys
from contextlib import suppress

assert sys.platform == "win32"

import winreg

from windows_toasts import InteractableWindowsToaster, Toast

_ID, _NAME = "DesktopAgent", "Desktop Agent"


def main() -> int:
    # Windows drops the notifications of an app that it has not been told of.
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, rf"Software\Classes\AppUserModelId\{_ID}") as key:
        winreg.SetValueEx(key, "DisplayName", 0, winreg.REG_SZ, _NAME)
    toaster = InteractableWindowsToaster(_NAME, _ID)
    if text := sys.stdin.buffer.read().decode():
        toaster.show_toast(Toast([text]))  # The text is bound to the toast as data, and never parsed as its XML.
    with suppress(OSError):  # There is no setting before an app's first notification.
        return int(toaster.toastNotifier.setting)
    return 0


if __name__ == "__main__":
    sys.exit(main())
