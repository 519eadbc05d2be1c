"""Tells an order for later from a chore that merely mentions a time, and parts the schedule from the chore."""

import re
from dataclasses import dataclass

from desktop_agent.automation.when.draft import Draft
from desktop_agent.automation.when.grammar import read

_LONGEST_WAIT = 60  # The planner's `wait` takes delays up to this many seconds.
_MOST_PIECES = 40


def _any(words: str) -> str:
    return "|".join(words.split()).replace("_", " ")


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_ADVERBS = r"(?:(?:bi|semi|half)-?)?(?:daily|hourly|nightly|weekly|fortnightly|monthly|quarterly|yearly|annually)"
_DAYS = r"(?:mon|tues|wednes|thurs|fri|satur|sun|week|work)days|weekends"
_HINT = _pattern(
    rf"\b(?:every|each|at|in|on|after|to(?:day|night|morrow)|tmrw|next|once|twice|times|later|now|{_ADVERBS})"
    r"|day|end|\d ?(?:[ap]m|:|st|nd|rd|th)|sometimes|noon|midnight|[*@每点后天周晚早隔]"
)
_QUOTED = _pattern(r"""\"[^"]*"|“[^”]*”|‘[^’]*’|「[^」]*」|『[^』]*』|`[^`]*`|(?<![a-z\d])'.*?'(?![a-z\d])""")
_PIECE = re.compile(r"[一-鿿]|[^\s一-鿿,，。;；!！?？]*[^\s一-鿿,，。;；!！?？.:：]")
_POLITE = _pattern(
    r"(?:(?:please|pls|hey|hi|ok(?:ay)?|also|and|then|just"
    r"|kindly|automatically|from now on|(?:can|could|would|will) you"
    r"|i(?: want| need|['’]d like| would like)(?: you)? to|make sure (?:to|you))\b|请你?|麻烦你?|帮我|帮忙|给我|记得"
    r"|以后|今后|自动|定时|都|就|再|[\s,，:：;；—–-])*"
)
_CRON = _pattern(
    r"(@(?:reboot|[a-z]+ly|midnight)|(?=[^a-z]*\*)(?:[\d*/,-]+ ){2}(?:[\w*/,#-]+ ){2}[\w*/,#-]*[\w*])[,:]? (.+)"
)
_VERBS = _any("""add append archive back backup bin bring capture check chuck clean clear click close compress convert
    copy count create delete do dump email empty export extract file fill find gather get give go group launch let list
    lock look make merge move notify nudge open organi[sz]e pack paste ping play pop press print purge put read record
    refresh remind remove rename run save screenshot search send set show sort start sum sweep switch sync take tell
    throw tidy total trash type unzip update wipe write zip""")
_CHINESE_VERBS = _any("""把 将 提醒 通知 叫 弹 备份 整理 清 删 移 复制 拷 压缩 解压 打 关 截 统计 检查 查 运行 启动 发
    写 新建 创建 保存 归档 列 告诉 点击 输入 重命名 同步 汇总 数""")
_ORDER = _pattern(rf"(?:{_VERBS})\b(?![.'’]\w)|(?:{_CHINESE_VERBS})(?!.?[过了]?的)")
# In "delete every second file" and "move every monday backup" the words choose among files.
_NOUNS = _pattern(r" (?:archive|backup|copy|dump|email|export|file|list|record|screenshot|update|zip)\b")
_STATEMENT = _pattern(
    r"(?:i|we|he|she|they|it|you|my|our|the|there|this|that|is|are|was|were|has|have|of|from|so|but|because)\b"
    r"|[的我他她要有是前之]|.{1,2}[过了]?的"
)
_QUESTION = _pattern(
    r"(?:how|what|why|when|where|which|who|is|are|was|were|does|did|should|(?:do|can|could|will|would) (?:i|we|it)"
    r"|do you)\b|.*(?:怎么|如何|为什么|是不是)"
)
_REMINDER = _pattern(
    r"(?:remind|notify|alert|ping|nudge) (?:me|us)\b|(?:send|give|show) me a (?:reminder|notification)"
    r"|提醒我|通知我"
)
# After these the words are a text, a name or a setting, and a time among them is not for the scheduler.
_DICTATES = _pattern(
    r"\b(?:type|write|append|add|enter|jot|note|say|says|saying|reply|text|message|reads|reading)\b"
    r"(?![.\w-]| files?\b| up\b)|\b(?:notify|remind|tell) (?:me|us) that\b|(?<!\d):(?![\\/])"
    r"|输入|写|打上|追加|内容|说|：|命名|改名"
)
_SETS = _pattern(
    r"\b(?:set|change|book|choose|select|pick|repeats?|repeating|recurring|search for)\b(?! up a (?:job|backup))"
    r"|\b(?:enable|auto-?save)\b|\b(?:click|tick)(?: on)?$"
    r"|\b(?:schedule|create|make|put|arrange)\b.*\b(?:alarm|meeting|event|appointment|call|calendar)\b"
    r"|\b(?:with|in|using) .*\bschedule\b|设|改成|改为|预订|预约"
)
_DESCRIBES = _pattern(r"\b(?:i|we|he|she|they|which|who|since|is|are|was|were|titled|called|named)\b|\bthat \w+ ?$")
_BINDS = _pattern(
    r"(?:\b(?:from|of|to|for|since|as|than|before|after|in|into|by|the|an?|my|and|or|with|about|except|but|not|taken|made"
    r"|created|modified|changed|edited|saved|sent|dated|titled|called|named)|[的为成叫])\s*$"
)
_OPENS = _pattern(
    rf"(?<![^\s,，;(])(?!(?:in|on|at|this|next) {_ADVERBS})"
    r"(?:every(?:day)?|each|on|at|in|once|twice|\w+ times|tomorrow|tonight|today|next|this|between"
    rf"|{_ADVERBS}|{_DAYS})\b|每|工作日|[明后今][天早晚]|(?<=提醒我)|(?<=通知我)"
)
# A condition that the grammar cannot read still belongs to the schedule, which is then refused for it.
_CONDITION = _pattern(
    r",? ?(?:(?:after|before|when|whenever|while|unless|except|until|during|around|at|or|but)\b(?: [\w:'’]+){1,4}?"
    r"|utc\S*|gmt\S*|[ecmp][sd]?t|ces?t|bst|(?:\w+ ){1,2}time|ish)"
    rf"(?=\s*[,.;!]|\s*$| (?:{_VERBS})\b)"
)
# A day that is misspelt or has no place in the calendar. It is refused by name, and the chore is not run at once.
_UNREAD = _pattern(
    r"(?:every|each) (?!time)(?:[a-z]+(?: [a-z]+)? at \d[\d:]*(?: ?[ap]m)?(?=[, ])|(?:other )?[a-z]+(?:day|end)(?=,))"
)
_SAYS = _pattern(r"\b(?:say|says|saying|that|text|message|what|which|where|how)\b|:(?!\d)|说|：")
_NOTHING_MORE = _pattern(r"[\s,.!?)。！？]*(?:please|pls|thanks|thank you|谢谢)?[.!?。]*")


@dataclass(frozen=True)
class _Clause:
    start: int
    end: int
    draft: Draft

    @property
    def is_exact(self) -> bool:
        return self.draft.has_time or bool(self.draft.intervals) or self.draft.delay is not None


def split(request: str) -> tuple[str, str] | None:
    """The schedule's words and the chore, if the request orders something for later."""
    request = request.strip()
    if not _HINT.search(request):
        return None
    if cron := _CRON.fullmatch(request):
        return cron[1], cron[2]
    text = _QUOTED.sub(lambda found: "\0" * len(found[0]), request)
    start = _skip(text, 0)
    if _QUESTION.match(text, start):
        return None
    if lead := _leading(text, start):
        begin, words = _skip(text, lead.end), request[lead.start : lead.end]
        if (rest := _inner(text, begin, lead)) and (chore := _without(request, begin, rest)):
            return f"{words} {request[rest.start : rest.end]}", chore
        return words, request[begin:]
    if (inner := _inner(text, start, None)) and (chore := _without(request, start, inner)):
        return request[inner.start : inner.end], chore
    return None


def _skip(text: str, at: int) -> int:
    found = _POLITE.match(text, at)
    return found.end() if found else at


def _without(request: str, begin: int, clause: _Clause) -> str:
    before, after = request[begin : clause.start].rstrip(" ,，;(-"), request[clause.end :].strip()
    if _NOTHING_MORE.fullmatch(after):
        return before
    return before + " " * (after[0].isascii() and after[0].isalnum()) + after


def _longest(text: str, start: int) -> _Clause | None:
    """The longest run of whole words from `start` that the grammar reads to its end."""
    best, misses = None, 0
    for _, piece in zip(range(_MOST_PIECES), _PIECE.finditer(text, start), strict=False):
        draft = read(text[start : piece.end()])
        # A phrase is unknown until it is whole, as "half past" is, so one miss does not end the search.
        misses = misses + 1 if draft.unknown else 0
        if misses > 6 or "\0" in piece[0] or re.search(r"[!?。！？]|\w{5}\. ", text[start : piece.end()]):
            break
        # The grammar reads "at 9 to" as minutes to the hour, and "each one" as an interval that lacks its unit.
        stray = piece[0].lower() in ("please", "to", "after") or any("no unit" in each for each in draft.problems)
        if not (draft.unknown or draft.dangling or stray):
            best = _Clause(start, piece.end(), draft)
    return best


def _is_later(clause: _Clause, words: str) -> bool:
    """Whether words that do not repeat name a moment to come."""
    draft, group = clause.draft, clause.draft.groups[0]
    if draft.delay is not None:
        return draft.delay > _LONGEST_WAIT
    if draft.asides or draft.window or any(count < 0 for count in group.ahead.values()):
        return False
    if draft.has_time:
        return group.has_days or bool(re.search(r"(?i)\bat\b|[ap]\.?m\b|点|\d:\d\d[,，]?$", words))
    named = bool(group.weekdays) or any(days.months for days in group.dates)
    if named and re.match(r"(?i)(?:on|next|this)\b|下", words):
        return True
    return any(group.ahead.values()) or bool(group.ahead and draft.parts) or words.lower().startswith("in a few")


def _leading(text: str, start: int) -> _Clause | None:
    clause = _longest(text, start)
    misspelt = _UNREAD.match(text, start)
    if misspelt and (not clause or clause.end < misspelt.end()) and _ORDER.match(text, _skip(text, misspelt.end())):
        return _Clause(start, misspelt.end(), read(misspelt[0]))
    if not clause or not (clause.draft.repeats or _is_later(clause, text[start : clause.end])):
        return None
    if not text.startswith((",", "，"), clause.end) and (condition := _CONDITION.match(text, clause.end)):
        clause = _Clause(start, condition.end(), clause.draft)
    begin = _skip(text, clause.end)
    if not re.search(r"[\w\0]", text[begin:]):
        return None
    opens = re.match(r"(?i)(?:every|each|at|in|on|after|tomorrow|tonight|next)|[每明]", text[start:])
    set_off = bool(re.match(r"\s*[,，:：]", text[clause.end :]))
    if not set_off and text[start : clause.end].lower().endswith(" second") and not _has_number(text, clause):
        return None
    if _ORDER.match(text, begin):
        # In "weekly backup goes to Archive" the first word describes a file.
        return clause if opens or set_off or clause.is_exact or not text[start].isascii() else None
    if _STATEMENT.match(text, begin):
        return None
    if clause.draft.repeats:
        return clause if (set_off and opens) or (clause.is_exact and (set_off or _has_number(text, clause))) else None
    bare = re.fullmatch(r"(?i)at \w+(?<![ap]m)", text[start : clause.end])  # As in "at 4 degrees".
    return clause if clause.is_exact and (set_off or (opens and not bare)) and text[start].isascii() else None


def _has_number(text: str, clause: _Clause) -> bool:
    """Whether the clause is more than the start of "every second file" or "hourly rates"."""
    return not re.fullmatch(r"(?i)(?:every|each) (?:other )?\w+|[\w-]+ly", text[clause.start : clause.end])


def _inner(text: str, begin: int, lead: _Clause | None) -> _Clause | None:
    """A clause after the start of the chore: the whole schedule, or the half that the leading clause lacks."""
    if lead and lead.draft.repeats and lead.draft.has_time:
        return None
    for opening in _OPENS.finditer(text, begin + 1):
        before = text[begin : opening.start()]
        if _BINDS.search(before) or not (clause := _longest(text, opening.start())):
            continue
        if _is_text(before, clause.is_exact):
            continue
        if clause.draft.repeats and (condition := _CONDITION.match(text, clause.end)):
            clause = _Clause(clause.start, condition.end(), clause.draft)
        if _is_order(before, text[clause.start : clause.end], text[clause.end :], clause, lead):
            return clause
    return None


def _is_text(before: str, is_exact: bool) -> bool:
    """Whether what comes next is part of a text, a setting or a remark."""
    last = re.split(r"[,;.!?] |[，；。]", before.rstrip(" ,，;."))[-1]
    if _REMINDER.match(before):
        return bool(_SAYS.search(before)) and not before.rstrip().endswith("\0")
    if _SETS.search(before if "schedule" in last else last) or re.search(r"(?i)\bbecause\b", last):
        return True
    # "The notes that I use every day" describes them, but nobody adds the hour to that.
    if _DESCRIBES.search(last) and not (is_exact and _ORDER.match(last)):
        return True
    # A closing quote, or the name of the file that takes the text, ends the text.
    return bool(_DICTATES.search(before)) and not re.search(r"(?:\0|\w\.[a-z]{2,4})[\s,，]*$", before)


def _is_order(before: str, words: str, after: str, clause: _Clause, lead: _Clause | None) -> bool:
    draft, reminder = clause.draft, _REMINDER.match(before)
    at_end = _NOTHING_MORE.fullmatch(after)
    verb = None if _NOUNS.match(after) else _ORDER.match(after, _skip(after, 0))
    goes_on = re.match(r"(?i)\s*[,;，]|\. | (?:to|into|and|then)\b", after) or verb
    if reminder and not before[reminder.end() :].strip():
        goes_on = goes_on or re.match(r"(?i) (?:that|about|saying|with|of|if|\0)|:|[一-鿿](?<!的)", after)
    if not (at_end or goes_on):
        return False
    if lead:
        if lead.is_exact:
            return (draft.repeats and not (lead.draft.intervals and draft.intervals)) or bool(draft.window)
        return clause.is_exact and draft.delay is None and (draft.repeats or not draft.groups[0].has_days)
    if not draft.repeats:
        return bool(reminder) and _is_later(clause, words)
    if reminder:
        return True
    if re.fullmatch(rf"(?i){_ADVERBS}|(?:on )?(?:{_DAYS})", words):
        # On its own, such a word is as often a name, or the way to group files.
        verbs = _any("rename name call make create sort group open find click show read total sum count")
        naming = re.search(rf"(?i)\b(?:{verbs})\b", before)
        return bool(at_end and words.islower() and _ORDER.match(before) and " " in before.strip() and not naming)
    if _STATEMENT.match(before) and before.isascii():
        return False
    return clause.is_exact or bool(_ORDER.match(before) and (at_end or words.lower().startswith(("every", "each"))))
