"""`System` for macOS."""

from collections.abc import Mapping

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Failed
from desktop_agent.core.screen import Chord, Draft, MailApp
from desktop_agent.desktop.macos import permissions, scripts
from desktop_agent.desktop.protocols import Display
from desktop_agent.desktop.system import Apps
from desktop_agent.desktop.winmac.native import Native
from desktop_agent.desktop.winmac.parts import WinMacParts

_CONCEALED = "org.nspasteboard.ConcealedType"
_APPLE_MAIL = "mail"


class Parts(WinMacParts):
    name = "macOS"
    path_keys: Chord = ("ctrl", "shift", "g")
    has_path_field = False

    def prepare(self) -> None:
        """Points are the unit everywhere, and nothing here opens a window or shows in the Dock."""

    def lacking(self, env: Mapping[str, str]) -> str:
        return permissions.lacking()

    def permissions(self) -> str:
        return permissions.granted()

    def apps(self) -> Apps:
        from desktop_agent.desktop.macos.apps import Bundles

        return Bundles()

    def display(self) -> Display:
        from desktop_agent.desktop.macos.display import MacDisplay

        return MacDisplay()

    def native(self) -> Native:
        from desktop_agent.desktop.macos.input import Mac

        return Mac()

    def is_locked(self, env: Mapping[str, str], deadline: Deadline) -> bool:
        import Quartz

        session = Quartz.CGSessionCopyCurrentDictionary() or {}
        # Off the console, another user has the screen.
        return bool(session.get("CGSSessionScreenIsLocked") or not session.get("kCGSSessionOnConsoleKey"))

    def read_clipboard(self) -> str:
        import AppKit

        board = AppKit.NSPasteboard.generalPasteboard()
        if _CONCEALED in (board.types() or ()):
            raise Denied("The clipboard holds a secret from a password manager, which I leave alone.")
        return str(board.stringForType_(AppKit.NSPasteboardTypeString) or "")

    def set_clipboard(self, text: str, deadline: Deadline) -> None:
        import AppKit

        board = AppKit.NSPasteboard.generalPasteboard()
        board.clearContents()
        if not board.setString_forType_(text.encode(errors="replace").decode(), AppKit.NSPasteboardTypeString):
            raise Failed("The clipboard did not keep the text. A clipboard manager may have replaced it.")

    def clipboard_service(self) -> str:
        import AppKit

        if AppKit.NSPasteboard.generalPasteboard() is None:
            raise Failed("This session has no clipboard. Ask again from your desktop.", "unavailable")
        return "the pasteboard"

    def notify(self, text: str, env: Mapping[str, str]) -> bool:
        return scripts.notify(text)

    def notification_service(self) -> str:
        return "Notification Center, if Script Editor is allowed in System Settings > Notifications"

    def mail_app(self, env: Mapping[str, str]) -> MailApp:
        from desktop_agent.desktop import mailing
        from desktop_agent.desktop.apps import AppList
        from desktop_agent.desktop.macos.apps import OPEN

        apps = AppList()
        try:
            app = apps.handler("mailto:", is_folder=False)
        except Failed:
            raise Failed("I found no mail app. Choose a default one in Mail > Settings.", "no app") from None
        bundle, program = apps.listings()[app.id].command
        # `open` passes no options to an app that is running, and Thunderbird takes attachments only as those.
        if (direct := mailing.described(app.key, app.name, (program,))).attaches:
            return direct
        return MailApp(app.key, app.name, (OPEN, "-a", bundle), attaches=app.key == _APPLE_MAIL)

    def draft_mail(self, app: MailApp, draft: Draft, env: Mapping[str, str], deadline: Deadline) -> None:
        from desktop_agent.desktop import mailing

        if app.key == _APPLE_MAIL and draft.attachments:
            scripts.draft_in_mail(draft, deadline)
        else:
            mailing.open_draft(app, draft, env, deadline)
