"""Which controls send, pay or delete, and whether a request calls for that or keeps it for the user.

The words are English and Chinese. They never make a plan or a move; they only hold one back.
"""

import re
from functools import cache
from typing import Literal

from desktop_agent.desktop.names import negates, plain

Stake = Literal["send", "pay", "delete", "save", "submit", "clipboard"]
GRAVE: tuple[Stake, ...] = ("send", "pay", "delete")

_CONTROLS: dict[Stake, str] = {
    "send": r"(?:re)?send|post(?! ?code)|publish|tweet|发送|发布|寄出",
    "pay": r"pay|buy|purchase(?! order)|check ?out|donate|subscribe|transfer|order now"
    r"|(?:place|confirm|complete|submit) (?:\w+ )?(?:order|payment)|支付|付款|购买|下单|转账",
    "delete": r"delete|remove|trash|erase|wipe|destroy|discard|purge|uninstall|don't save|close (?:my )?account"
    r"|删除|移除|清空|丢弃|不保存",
    "save": r"save|apply|保存|应用",
    "submit": r"submit|confirm|finish|done|ok|book|register|sign (?:in|up)|log ?in|提交|确[认定]|完成",
    "clipboard": r"^(?:copy|cut|paste)|^(?:复制|剪切|粘贴)",
}
_CALLS: dict[Stake, str] = {
    "send": r"(?:re)?send|e-?mail (?!address|field|is|to [^\s@]+@)\S+|mail|message|reply|respond|answer|forward"
    r"|post|publish|tweet|share|submit|tell|write to|invite|report|ask|contact|notify|request|raise|file an?"
    r"|text|say|comment|thank"
    r"|(?:open|log) an? \w* ?ticket|发|回复|提交|告诉|寄",
    "pay": r"pay|buy|purchase|(?:^|and |then |please |to |re)order|place|book|check ?out|donate|subscribe|transfer"
    r"|settle|send \S*\d\S*(?: \w+)? to|sign (?:\w+ )?up|支付|付|买|下单|转账|订",
    "delete": r"delete|deleting|del|remove|trash|erase|wipe|destroy|discard|purge|uninstall|bin|rid|drop|clear|empty"
    r"|throw|toss|ditch|scrap|cancel|take (?:\S+ ){0,4}(?:out|off)|删|移除|清|去掉|丢|扔",
    "save": _CONTROLS["save"],
    "submit": _CONTROLS["submit"],
    "clipboard": r"copy|copies|copied|cut|paste|clipboard|duplicate|clone|repeat|move|put|复制|拷|剪|粘贴|移",
}
_KEPT: dict[Stake, str] = {
    "send": r"send(?:ing)?|post(?:ing)?|publish(?:ing)?|发送|发布",
    "pay": r"pay(?:ing|ment)?|buy(?:ing)?|check ?out|支付|付款",
    "delete": r"delet(?:e|ing)|删除",
    "save": r"sav(?:e|ing)|apply(?:ing)?|保存",
    "submit": r"submit(?:ting)?|confirm|finish|ok|last (?:click|step)|提交|确认|检查"
    r"|(?:review|check)(?= (?:\w+ ){0,2}(?:first|before))",
}
_HOW = r"(?:(?:click|press|hit|do)(?:ing)? )?(?:on )?(?:the )?"
_KEEPING = (
    r"(?:let me|leave it (?:to|for) me to|i(?:'ll| will| can)"
    r"|i(?: want|'d like| would like) to(?= [\w ]+ myself)|so (?:that )?i can"
    r"|do(?: not|n'?t)|never|without|stop before)"
)
_WHAT = r"(?: (?:it|this|that|them|anything|over|button|the (?:form|message|e-?mail|order|ticket)))*"
_WHEN = r"(?: (?:myself|yet|first|later|afterwards|before \w+ing(?: it)?|(?:to|for) me))*"
_NEGATED = re.compile(r"(?:don'?t|do not|never|not|without|no need to|别|不要|不用) ?(?:[a-z]+ )?$")
_DISCARDS = re.compile(r"don't save|discard(?: changes)?|不保存")
_NOUN = re.compile(r"\b(?:the|my|this|that|your|his|her|in|into|as|set|for|with) (?:the )?[a-z-]+\b(?! button| link)")
"""In "put Hello in the message", nothing is to be sent."""
_QUOTED = re.compile(r'"[^"]+"|“[^”]+”|(?<!\w)\'.+?\'(?!\w)')


def unquoted(request: str) -> str:
    """With quotations blanked out, and as long as before."""
    return _QUOTED.sub(lambda found: "_" * len(found[0]), request)


def at_stake(label: str, is_command: bool = True) -> list[Stake]:
    """What may be a mere name, such as "Bank transfer March" in a list, must start with the verb."""
    find = re.Pattern.search if is_command else re.Pattern.match
    found = [stake for stake, words in _CONTROLS.items() if find(_words(words), plain(label))]
    return ["delete"] * ("delete" in found and "save" in found) if negates(label) else found


def is_called_for(stake: Stake, label: str, request: str) -> bool:
    """By a verb of the request, or by the control's very name. A quoted sentence is something to type, not an order."""
    if "save" in kept(request) and _DISCARDS.fullmatch(plain(label)):
        return True
    text = _QUOTED.sub(lambda found: found[0] if plain(found[0][1:-1]) == plain(label) else "_", without_kept(request))
    text = _NOUN.sub("_", plain(text)) if stake in ("send", "pay") else plain(text)
    return _affirms(f"{_CALLS[stake]}|{re.escape(plain(label))}", text)


def kept(request: str) -> set[Stake]:
    """What the user will do themselves, as in "fill it in, but let me submit"."""
    return {stake for stake, _ in _keeping(request)}


def without_kept(request: str) -> str:
    """A "don't" stays, since it may say how to answer a question."""
    clauses = (found for _, found in _keeping(request) if not re.search("(?i)n'?t|not|never|without|[别不]", found[0]))
    spans = {place for found in clauses for place in range(*found.span())}
    return "".join(char for place, char in enumerate(request) if place not in spans).strip() or request


def _keeping(request: str) -> list[tuple[Stake, re.Match[str]]]:
    text = unquoted(request).replace("’", "'")
    found = [(stake, each) for stake in _KEPT for each in _clause(stake).finditer(text)]
    rest = "".join(
        " " if any(each.start() <= place < each.end() for _, each in found) else char for place, char in enumerate(text)
    )
    # "Now submit it", later in the conversation, hands it back.
    return [(stake, each) for stake, each in found if not _affirms(_CONTROLS[stake], plain(rest[each.end() :]))]


@cache
def _clause(stake: Stake) -> re.Pattern[str]:
    verb = f"(?:{_KEPT[stake]})"
    english = rf"\b(?:{_KEEPING} {_HOW}{verb}{_WHAT}{_WHEN}|leave {_HOW}{verb}{_WHAT} (?:to|for) me)"
    chinese = f"但?是?(?:(?:让我|由我|我来|我自己)(?:自己)?来?|先?(?:别|不要|不用|先不))(?:点击?)?{verb}"
    joint = r"[\s,;，]*(?:\b(?:but|and|then|just|please)\b\s*)*"
    return re.compile(rf"(?i){joint}(?:{english}|{chinese})(?=\s*(?:$|[^\w\s]|(?:and|or|but|please|i)\b))")


def _affirms(words: str, text: str) -> bool:
    return any(not _NEGATED.search(text[: each.start()]) for each in _words(words).finditer(text))


def _words(choices: str) -> re.Pattern[str]:
    """Whole words, with no boundary needed beside Chinese."""
    return re.compile(rf"(?:(?<![a-z])|(?![a-z]))(?:{choices})(?:(?![a-z])|(?<![a-z]))")
