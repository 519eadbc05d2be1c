"""Notifications and Apple Mail's drafts, which a program without a signed bundle reaches only through osascript."""

import json
import subprocess

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Draft

_NOTIFY = """
const app = Application.currentApplication();
app.includeStandardAdditions = true;
app.displayNotification(given.text, {withTitle: "Desktop Agent"});
"""
_DRAFT = """
const mail = Application("com.apple.mail");
const draft = mail.OutgoingMessage({subject: given.subject, content: given.body + "\\n\\n", visible: true});
mail.outgoingMessages.push(draft);
given.recipients.forEach(address => draft.toRecipients.push(mail.Recipient({address})));
given.files.forEach(file => draft.attachments.push(mail.Attachment({fileName: Path(file)})));
mail.activate();
"""
_NOT_PERMITTED = "-1743"


def notify(text: str) -> bool:
    try:
        return not _run(_NOTIFY, 8, text=text).returncode
    except (OSError, subprocess.TimeoutExpired):
        return False


def draft_in_mail(draft: Draft, deadline: Deadline) -> None:
    given = {"subject": draft.subject, "body": draft.body, "recipients": draft.recipients}
    try:
        done = _run(_DRAFT, min(60, deadline.remaining), **given, files=list(map(str, draft.attachments)))
    except subprocess.TimeoutExpired:
        raise Failed("Mail did not answer. See whether it or macOS asks you something.", "frozen") from None
    if _NOT_PERMITTED in done.stderr:
        raise Failed(
            "macOS does not let me attach files in Mail. Allow that in System Settings > Privacy & Security > "
            "Automation.",
            "unavailable",
        )
    if done.returncode:
        raise Failed(f"Mail did not make the draft. See whether it has an account. {done.stderr.strip()}", "no window")


def _run(script: str, seconds: float, **given: object) -> "subprocess.CompletedProcess[str]":
    """As JSON, no text can become code. On stdin, no other user can read it in the list of processes."""
    return subprocess.run(
        ["/usr/bin/osascript", "-l", "JavaScript", "-"],
        input=f"const given = {json.dumps(given)};{script}",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=seconds,
    )
