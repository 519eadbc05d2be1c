"""Rewrites the Chinese of a schedule, piece by piece, as the English that is read next. What is unknown stays."""

import re
from collections.abc import Callable

from desktop_agent.core.numerals import with_digits

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_UNITS = {
    "秒钟": "seconds", "秒": "seconds", "分钟": "minutes", "分": "minutes", "小时": "hours", "钟头": "hours",
    "天": "days", "日": "days", "周": "weeks", "月": "months", "季度": "quarters", "年": "years",
}  # fmt: skip
_UNIT = "|".join(_UNITS)
_LENGTH = rf"(?:(?:\d+(?:\.\d+)?|几)个?(?:{_UNIT})零?)+"
# A numeral that starts a time or a count is not one more weekday: 周一三点 is Monday at 3.
_MORE = r"(?:[一二三四五六日天](?![点次]|十.?点)|[1-7](?![\d点:次时]))"
_FIRST = r"[一二三四五六日天1-7](?!次)"
_DATES = r"\d+(?:[号日]?[,和与及到至-]\d+)*[号日]"


def in_english(text: str) -> str:
    text = re.sub(r"(?<=[\u4e00-\u9fff]) +| +(?=[\u4e00-\u9fff])", "", text).replace("、", ",").replace("。", ".")
    text = re.sub("星期|礼拜|週", "周", text).translate(str.maketrans("個點時鐘後號兩", "个点时钟后号两"))
    # Weekdays go before the numerals do, or 周五十点 would be read as week fifty.
    text = re.sub(rf"(每隔?[两二三四\d]个?周)(?={_FIRST})", r"\1周", text)
    text = re.sub(rf"(下下|下|这|本)?个?周({_FIRST}(?:[,和与及到至~-]?{_MORE})*)", _weekdays, text)
    text = with_digits(text)
    for pattern, english in _REWRITES:
        text = re.sub(pattern, english, text)
    return text


def _weekdays(found: re.Match[str]) -> str:
    names = dict(zip("一二三四五六日1234567天", (*_WEEKDAYS, *_WEEKDAYS, "sun"), strict=True))
    days = " ".join(names.get(char, "to" if char in "到至~-" else "and") for char in found[2])
    week = {"下下": "week after next", "下": "next week", "这": "this week", "本": "this week"}.get(found[1], "")
    return f" {week} {days} "


def _length(text: str) -> str:
    pieces = re.findall(rf"([\d.]+|几)个?({_UNIT})", text)
    return " ".join(f"{'few' if count == '几' else count} {_UNITS[unit]}" for count, unit in pieces)


def _month(number: str) -> str:
    return _MONTHS[int(number) - 1] if 1 <= int(number) <= 12 else f"{number}月"


def _numbered(text: str, form: Callable[[str], str]) -> str:
    """A list or a range of numbers, each in the given form."""
    words = (
        form(piece) if piece.isdigit() else "to" if piece in "到至-" else "and"
        for piece in re.findall(r"\d+|[,和与及到至-]", text)
    )
    return f" {' '.join(words)} "


def _ordinals(text: str) -> str:
    return _numbered(text, "{}th".format)


def _clock(found: re.Match[str]) -> str:
    minutes = {"半": "30", "1刻": "15", "3刻": "45"}.get(found[2], (found[2] or "0").removesuffix("分"))
    return f" {found[1]}:{int(minutes):02} "


_WORDS = {
    "从现在(?:开始|起)|从今以后|今后|以后": "from now on", "有时候?|偶尔|经常|不定期|定期|时不时": "sometimes",
    "大后天": "in 3 days", "后天": "day after tomorrow", "明天|明日": "tomorrow", "今天|今日": "today",
    "昨天|昨日": "yesterday", "下下个?周": "week after next", "下个?周": "next week", "(?:这|本)个?周": "this week",
    "下个?月": "next month", "(?:这|本)个?月": "this month", "明年": "next year", "今年": "this year",
    "凌晨": "small hours", "早上|早晨|清晨|上午|早": "morning", "中午|正午": "midday", "下午|午后": "afternoon",
    "傍晚": "evening", "午夜": "midnight", "半夜|深夜": "small hours", "晚上|晚间|夜里|夜间|夜晚|晚|夜": "night",
    "周末|双休日": "weekends", "工作日|平日": "weekdays", "左右": "or so", "的时候|准时|之间|期间": "sharp",
    "每1?个?|逢": "every", "以及|还有|和|与|及|跟": "and", "到|至": "to", "的": "of", "在|于": "on", "从": "from",
}  # fmt: skip
_REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"([今明])([早晚夜])(?![上晨])", r"\1天\2"),
    (r"天天|每(?=[早晚夜])", "每天"),
    ("早晚", "早和晚"),
    (r"[,(]([^,(]+)除外\)?", r" except \1 , "),
    (r"除了?(.+?)(?:[以之]?外|(?=,|每|$))", r" except \1 , "),
    (r"(?:从|自)(?!现在)([^每]+?)(?:开始|起)", r" starting \1 , "),
    (r"(?:直到|截止到?)", " until "),
    (r"(\d+)个半(?=小时|钟头)", r"\1.5"),
    (r"(\d+)(小时|分钟?)半", r"\1.5\2"),
    (r"半个?(?=小时|钟头|分钟)", "0.5"),
    (r"(\d)刻钟", lambda found: f"{15 * int(found[1])}分钟"),
    (r"(?<=小时)的?第(\d+)分钟?|(?<=每小时)的?(\d+)分钟?", r" at minute \1\2 "),
    (r"每个?(?=[整半]点)", "每小时"),
    (r"整点", " at minute 0 "),
    (r"(?<!\d)半点", " at minute 30 "),
    (r"差(\d+)分?(\d+)点|(\d+)点差(\d+)分?", r" \1\4 minutes to \2\3 "),
    (r"(?<![\d:])(\d+)(?:点钟?|时)(半|[13]刻|\d{1,2}(?![\d点])分?)?整?", _clock),
    (r"(\d+:\d\d)", r" \1 "),
    # 每隔一天 leaves a day out, whereas 每隔两天 is commonly every second day.
    (r"每?隔1?个?(天|日|周|月)", lambda found: f" every 2 {_UNITS[found[1]]} "),
    (r"(?<![每\d个])(?=[月年][底末初])", "每"),
    (r"(?<=月)[底末]|(?<=[年度])[底末]", "最后1天"),
    (r"(?<=月)初", "第1天"),
    (r"(\d{4})年(\d+)月(\d+)[号日]?", r" \1-\2-\3 "),
    (rf"(\d+)月份?的?({_DATES})", lambda found: f" {_ordinals(found[2])} {_month(found[1])} "),
    (rf"(?:每隔?|隔)({_LENGTH})(?<!\d月)", lambda found: f" every {_length(found[1])} "),
    (rf"过?({_LENGTH})[以之过]?后|过({_LENGTH})", lambda found: f" in {_length(found[1] or found[2])} "),
    (rf"(?:每个?|1个?)({_UNIT})(\d+)次", lambda found: f" {found[2]} times a {_UNITS[found[1]]} "),
    (rf"({_LENGTH})1次", lambda found: f" every {_length(found[1])} "),
    (rf"每个?({_UNIT})(?!末)", lambda found: f" every {_UNITS[found[1]]} "),
    (r"(?:执行|运行)?各?1次", " sharp "),
    (r"倒数第(\d+)个?", r" \1th last 个"),
    (r"最后1?个?", " last 个"),
    (r"第(\d+)个?", r" \1th 个"),
    (r"个[天日]", " day "),
    (r"个工作日", " working day "),
    (r"(?<= )个", ""),
    (_DATES, lambda found: _ordinals(found[0])),
    (r"(\d+(?:月?[,和与及到至-]\d+)*)月份?", lambda found: _numbered(found[1], _month)),
    *((pattern, f" {english} ") for pattern, english in _WORDS.items()),
]
