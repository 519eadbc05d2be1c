"""Turns a cron line, or words in English or Chinese, into a schedule."""

import os
import re
from dataclasses import replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo, available_timezones

from rapidfuzz import fuzz, process

from desktop_agent.automation.slots import after, on_the_clock
from desktop_agent.automation.when.grammar import read
from desktop_agent.automation.when.meaning import Unclear, bare_early_time, meaning
from desktop_agent.automation.when.splitting import split
from desktop_agent.core.errors import BadUsage, Question
from desktop_agent.core.phrases import visible
from desktop_agent.core.schedule import Schedule

__all__ = ["doubtful_time", "moment", "parse", "split"]

_LONGEST = 200
_SHORTHANDS = {
    "@hourly": "0 * * * *", "@daily": "0 0 * * *", "@midnight": "0 0 * * *", "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *", "@yearly": "0 0 1 1 *", "@annually": "0 0 1 1 *",
}  # fmt: skip
_CRON = re.compile(r"@[a-z]+|[\d*][\d*/,-]*(?: [\d*/,-]+){2} [\d*/,-]+ \S+|[\d*][\d*/,-]* .*[*?].*|\*.*")
_EXAMPLES = 'Say, for example, "every weekday at 9:00", "every 15 minutes" or "tomorrow at 8".'
_CHINESE_EXAMPLES = 'Say, for example, "每天早上9点", "每隔15分钟" or "明天早上8点".'
_CRON_EXAMPLE = 'The fields are minute, hour, day, month and weekday, for example "0 9 * * 1-5".'


def parse(words: str, now: datetime, zone: str | None = None) -> Schedule:
    """Raises Question for what is unclear, is past or can never fire. With no zone, the machine's is used."""
    place = _zone(zone)
    if not words.strip() or len(words) > _LONGEST:
        raise Question(f"A schedule takes from 1 to {_LONGEST} characters. {_EXAMPLES}", field="when")
    blank = Schedule(words.strip(), place.key)
    line = re.sub(r"^cron:? ", "", " ".join(words.lower().split())).strip("\"'`")
    is_cron = _CRON.fullmatch(line) or re.fullmatch(r"[\d,/-]+ [\d,/-]+ (?:[\d,/-]+|lw?) \S+ [a-z\d,#/-]+", line)
    try:
        schedule = _cron(line, blank) if is_cron else _from_words(blank, now.astimezone(place))
        if after(schedule, now) is None:
            raise Unclear("it ends before its first run" if schedule.end else "no day fits it, so it can never run")
    except Unclear as reason:
        example = _CRON_EXAMPLE if is_cron else _CHINESE_EXAMPLES if re.search("[一-鿿]", words) else _EXAMPLES
        raise Question(visible(f'I cannot schedule "{blank.words}": {reason}. {example}'), field="when") from None
    return schedule


def doubtful_time(schedule: Schedule) -> str:
    """A time among its words that is read as before dawn, though people often say it for the afternoon; else empty."""
    return "" if schedule.cron else bare_early_time(read(schedule.words))


def moment(text: str, zone: str | None) -> datetime:
    """An ISO 8601 time. One with no offset is on the zone's clock."""
    place = _zone(zone)
    try:
        given = datetime.fromisoformat(text.strip())
    except ValueError:
        given = None
    if given is None or not 1970 < given.year < 9000:
        raise BadUsage(f'"{visible(text)}" is not a time. Write it as 2027-03-28T09:00, or 2027-03-28T09:00+02:00.')
    if given.tzinfo:
        return given.astimezone(place)
    seconds = 3600 * given.hour + 60 * given.minute + given.second
    return datetime.fromtimestamp(on_the_clock(given.date(), seconds, place), place)


def _from_words(blank: Schedule, now: datetime) -> Schedule:
    if not re.fullmatch(r"\d{4}-\d\d-\d\d[T ][\d:]+(?:Z|[+-][\d:]+)", blank.words):
        return meaning(read(blank.words), blank, now)
    try:
        start = datetime.fromisoformat(blank.words).astimezone(UTC)
    except (ValueError, OverflowError):
        raise Unclear("there is no such moment, so it can never run") from None
    if start <= now:
        raise Unclear("that moment has already passed")
    return replace(blank, start=start)


def _cron(line: str, blank: Schedule) -> Schedule:
    from cronsim import CronSim, CronSimError

    if line == "@reboot":
        raise Unclear("@reboot is not a time, and a job runs only at times")
    if line.startswith("@") and line not in _SHORTHANDS:
        raise Unclear(f"the shorthands are {', '.join(_SHORTHANDS)}")
    fields = _SHORTHANDS.get(line, line).split()
    if len(fields) != 5:
        raise Unclear(f"a cron line has 5 fields, and this has {len(fields)}")
    # A range that ends on Sunday ends on 7, but the name stands for 0.
    fields[4] = re.sub(r"(?<!sun)(?<!0)-sun\b", "-7", fields[4])
    try:
        # With the days apart from the months, a date that never comes is told from a field that is wrong.
        CronSim(" ".join([*fields[:3], "*", fields[4]]), datetime(2000, 1, 1))
        CronSim(f"* * * {fields[3]} *", datetime(2000, 1, 1))
    except (CronSimError, AssertionError) as error:
        raise Unclear(f"its {str(error).removeprefix('Bad ') or 'day-of-week'} field is wrong") from None
    try:
        CronSim(" ".join(fields), datetime(2000, 1, 1))
    except CronSimError:
        raise Unclear("that month has no such day, so it can never run") from None
    return replace(blank, cron=" ".join(fields))


def _zone(name: str | None) -> ZoneInfo:
    name = _local_zone() if name is None else name
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        known = sorted(available_timezones())
    wanted = name.strip().lower().replace(" ", "_")
    if same := [each for each in known if each.lower() == wanted]:
        return ZoneInfo(same[0])
    names = {each: each.lower() if "/" in wanted else each.lower().rpartition("/")[2] for each in known}
    near = process.extractOne(wanted, names, scorer=fuzz.ratio, score_cutoff=70)
    hint = f"Did you mean {near[2]}?" if near else "Give a name such as Europe/Berlin or Asia/Shanghai."
    raise BadUsage(f'"{visible(name)}" is not a time zone. {hint}')


def _local_zone() -> str:
    # tzlocal keeps its first answer, and passes over a TZ that is not on its own list.
    if (name := os.environ.get("TZ", "").removeprefix(":")) and not name.startswith("/"):
        return name
    import tzlocal

    try:
        return tzlocal.get_localzone_name() or _unnamed()
    except (KeyError, ValueError, OSError):
        return _unnamed()


def _unnamed() -> str:
    if datetime.now().astimezone().tzname() == "UTC":
        return "UTC"
    raise BadUsage("This machine's time zone has no name that I can find. Set TZ to one, such as Europe/Berlin.")
