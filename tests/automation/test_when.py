"""Words and cron lines become the runs that people mean, or are refused with the cause."""

import json
import random
from contextlib import suppress
from dataclasses import asdict
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from pydantic import TypeAdapter

from desktop_agent.automation.slots import upcoming
from desktop_agent.automation.telling import caution
from desktop_agent.automation.when import moment, parse, split
from desktop_agent.core.errors import BadUsage, Question
from desktop_agent.core.schedule import Schedule

ZONE = "Europe/Berlin"
NOW = datetime(2026, 6, 17, 12, 7, 3, 500, tzinfo=ZoneInfo(ZONE))  # A Wednesday.

# Ways to say one thing, and its first runs. A full stop marks the last run of all.
MEANINGS = """
every weekday at 9 | weekdays 9am | mon-fri at 09:00 | 0 9 * * 1-5 | Monday through Friday at nine o'clock
  | every day except weekends at 9 | at 9 a.m. on business days | daily at 9 except saturday and sunday | 工作日早上9点
  | 每天9点，周末除外
  | 每周一到周五上午九点 | 每个工作日9:00 | 周一至五9点 | 除了周末每天9点 | every weekday morning at 9
  = 06-18 09:00, 06-19 09:00, 06-22 09:00
mondays and thursdays 5:30pm | every Mon, Thu at 17.30 | mon/thu at half past five in the afternoon
  | 每周一和周四下午5点半
  | twice a week on monday and thursday at five thirty pm | 每周一、四17:30 | 每星期一四下午五点三十分
  | weekly on Mon & Thurs at 1730 = 06-18 17:30, 06-22 17:30, 06-25 17:30
每天早上9点 | every morning at 9 | once a day at 9 | everyday 9am | 每天上午九点整 | each day @ 9
  = 06-18 09:00, 06-19 09:00
every night at 11 | nightly at 11pm | 每晚11点 | at 11 every night | daily at 11 at night = 06-17 23:00, 06-18 23:00
every day at 9 and 17:30 | twice a day at 9am and 5:30pm | 每天上午9点和下午5点半
  | every morning at 9 and every evening at 5:30 = 06-17 17:30, 06-18 09:00, 06-18 17:30
every day at noon | daily at midday | 每天中午12点 | 每天中午 | every day at 12pm = 06-18 12:00, 06-19 12:00
every day at midnight | @daily | every night at 12 | 每天晚上12点 | 每天零点 | daily at 12am = 06-18 00:00, 06-19 00:00
daily at quarter to 9 | every day at eight forty-five | 每天八点三刻 | 每天差15分9点 = 06-18 08:45, 06-19 08:45
daily at ten to nine | daily at 50 past 8 = 06-18 08:50
every friday night at 1 | 每周六凌晨1点 = 06-20 01:00, 06-27 01:00
每周五十点 | fridays at 10 | 0 10 * * FRI = 06-19 10:00, 06-26 10:00
0 9 * * 0 | 0 9 * * 7 | 每周日9点 | 每个星期天早上9点 | on sundays at 9 = 06-21 09:00, 06-28 09:00
weekdays at 9 and weekends at 11 | at 9 on weekdays and at 11 on weekends | 工作日9点，周末11点
  = 06-18 09:00, 06-19 09:00, 06-20 11:00
every 15 minutes | */15 * * * * | every quarter of an hour | 每隔15分钟 | 每十五分钟一次 | every 15m | 每一刻钟
  = 06-17 12:15, 06-17 12:30
every 5 seconds | 每5秒 | every five secs = 06-17 12:07:05, 06-17 12:07:10
every second = 06-17 12:07:04, 06-17 12:07:05
hourly | @hourly | every hour on the hour | 每小时 | 每个整点 | once an hour = 06-17 13:00, 06-17 14:00
every hour at :30 | hourly at half past | at 30 minutes past every hour | 每小时的第30分钟 = 06-17 12:30, 06-17 13:30
every 2 hours | every other hour | 每两个小时 = 06-17 14:00, 06-17 16:00
every 90 minutes | every hour and a half | every 1h30m | 每一个半小时 = 06-17 13:37:03, 06-17 15:07:03
every 7 minutes = 06-17 12:14:03, 06-17 12:21:03
every 3 hours starting at 14:30 = 06-17 14:30, 06-17 17:30
every 4 hours between 9 and 17 on weekdays | weekdays 9am-5pm every 4 hours | 工作日9点到17点每4小时
  | 工作日上午9点到下午5点之间每隔4小时 = 06-17 13:00, 06-17 17:00, 06-18 09:00
every 4 hours from 10pm to 6am = 06-17 22:00, 06-18 02:00, 06-18 06:00, 06-18 22:00
every 30 minutes until 1pm | every half hour for an hour = 06-17 12:30, 06-17 13:00.
every other day at 9 | every 2 days at 9 | every second day at 9 | 每两天早上9点 | 每隔一天9点
  = 06-18 09:00, 06-20 09:00
every 2 weeks on monday at 9 | every other monday at 9 | fortnightly on mondays at 9 | 每两周周一9点 | 隔周周一9点
  = 06-22 09:00, 07-06 09:00
every day at 9 starting next monday until 23 June = 06-22 09:00, 06-23 09:00.
从下周一开始每天9点 | starting monday, daily at 9 | every day from monday at 9 = 06-22 09:00, 06-23 09:00
last day of the month at 18:00 | 0 18 L * * | 每月最后一天18点 | at the end of every month at 6pm | 每月月底下午6点
  | monthly on the last day at 18 = 06-30 18:00, 07-31 18:00
1st and 15th at 9 | on the first and fifteenth of each month at 9 | 每月1号和15号9点 | monthly on days 1 and 15 at 9
  = 07-01 09:00, 07-15 09:00
every month on the 31st at 9 | the thirty-first of every month at 9 = 07-31 09:00, 08-31 09:00, 10-31 09:00
first monday of the month at 9 | 0 9 * * 1#1 | 每月第一个周一9点 | every month on the 1st Monday at 9
  = 07-06 09:00, 08-03 09:00
every second tuesday of the month at 9 = 07-14 09:00, 08-11 09:00
last friday of every month at 9 | 0 9 * * 5L | 每月最后一个星期五9点 = 06-26 09:00, 07-31 09:00
last working day of the month at 9 | 每月最后一个工作日9点
  = 06-30 09:00, 07-31 09:00, 08-31 09:00, 09-30 09:00, 10-30 09:00
first business day of each month at 9 = 07-01 09:00, 08-03 09:00
last day of the quarter at 9 | 每季度最后一天9点 = 06-30 09:00, 09-30 09:00
every 3 months on the 20th at 9 | 每三个月的20号9点 = 06-20 09:00, 09-20 09:00
0 9 20 * fri | fridays and the 20th at 9 = 06-19 09:00, 06-20 09:00, 06-26 09:00
every friday the 13th at 9 = 11-13 09:00, 2027-08-13 09:00
every year on 3 March at 14:00 | every March 3rd at 2pm | 每年3月3日下午2点 = 2027-03-03 14:00, 2028-03-03 14:00
every 29 february at 9 = 2028-02-29 09:00, 2032-02-29 09:00
every monday in august at 9 = 08-03 09:00, 08-10 09:00
on 3 March at 14:00 | March 3, 2027 at 2pm | 2027-03-03T14:00 | 2027年3月3日14点 | 明年3月3号下午两点
  | on 2027-03-03 at 14:00 | 2027-03-03T13:00Z | wednesday the 3rd of march at 14 = 2027-03-03 14:00.
tomorrow at 8 | 8am tomorrow | 明天早上8点 | 明早八点 | thursday at 8 | at 8 | tomorrow morning at 8 = 06-18 08:00.
tonight at 11 | 今晚11点 | today at 23:00 | this evening at 11 | at 11 tonight = 06-17 23:00.
tonight at midnight | tonight at 12 = 06-18 00:00.
next monday at 9 | 下周一9点 | monday next week at 9 | in 5 days at 9 | on the 22nd at 9 = 06-22 09:00.
next wednesday at 18 | 下周三18点 = 06-24 18:00.
the day after tomorrow at 9 | 后天9点 = 06-19 09:00.
in 20 minutes | 20分钟后 | twenty minutes from now | 过二十分钟 = 06-17 12:27:03.
in an hour and a half | in 1 hour and 30 minutes | 一个半小时后 | in one and a half hours = 06-17 13:37:03.
in half an hour | 半小时后 = 06-17 12:37:03.
in a week | 7天后 = 06-24 12:07:03.
"""
REFUSALS = """
every monday | daily | every morning | tomorrow | 每天 | last day of the month | 1st and 15th = at what time
every week at 9 | every 2 weeks at 9 = which day of the week
monthly at 9 | every march at 9 = which day of the month
3/4 at 9 | on 03.04.2027 at 9 = month in words
sometimes | every few days | every couple of hours | 每隔几天 | every now and then = exactly when
twice a week | 3 times a day | 每周两次 | twice a day at 9 = how often
biweekly | bi-monthly at 9 = could mean twice
every second monday at 9 = could count weeks
every 0 minutes | every 500 ms | every 0 days at 9 = at least 1
every day at 25:00 | daily at 9:75 | daily at 13pm | 每天25点 = not a time
every morning at 7pm = not in the morning
today at 8 | yesterday at 9 | 2020-01-01 09:00 | on 17 June at 9 | 今天早上8点 = already passed
0 9 31 2 * | every 30 february at 9 | 31 April at 9 | every month on the 32nd at 9 | 2027-02-29 09:00
  | mondays except mondays at 9 | sixth monday of the month at 9 = never run
@reboot = not a time
0 0 9 * * * | 0 9 * * = 5 fields
61 9 * * * | */0 * * * * = minute field
every day at 9 unless it rains = "unless", "it", "rains"
每天9点如果下雨 = "如果下雨"
every day at 2 and 4pm | every hour from 9 to 5 | every weekday at 9am and 5 = am or pm
friday 3 march at 9 = is a Wednesday
every 5 = no unit
every day at = nothing follows
every day at 9 except sunday at 11 = not times
every day tomorrow at 9 = both repeats
"""


def rows(table):
    for row in table.strip().replace("\n  ", " ").splitlines():
        ways, expected = row.split(" = ")
        yield from ((words, expected) for words in ways.split(" | "))


@pytest.mark.parametrize(("words", "expected"), list(rows(MEANINGS)))
def test_words_give_their_runs_and_survive_being_stored(words, expected):
    schedule = parse(words, NOW, ZONE)
    stored = TypeAdapter(Schedule).validate_json(json.dumps(asdict(schedule), default=str))
    runs = upcoming(stored, NOW, expected.count(",") + 1 + expected.endswith("."))
    shown = [f"{run:%Y-%m-%d %H:%M:%S}".removeprefix("2026-").removesuffix(":00") for run in runs]
    assert ", ".join(shown) == expected.rstrip(".")
    assert (stored, stored.words) == (schedule, words)
    assert schedule.is_once == (expected.endswith(".") and len(runs) == 1)


@pytest.mark.parametrize(("words", "cause"), [*rows(REFUSALS), ("", "200"), ("every day at 9 " * 20, "200")])
def test_a_refusal_gives_the_cause_and_an_example(words, cause):
    with pytest.raises(Question, match="example") as refusal:
        parse(words, NOW, ZONE)
    assert cause in str(refusal.value).split('": ', 1)[-1]


@pytest.mark.parametrize(("words", "advice"), [("friday at 5", '"5pm"'), ("每周五5点半", '"下午5:30"')])
def test_an_hour_that_may_mean_the_afternoon_is_pointed_out(words, advice):
    told = caution(parse(words, NOW, ZONE))
    assert "in the morning" in told
    assert advice in told


def test_an_hour_that_is_plain_is_not_remarked_on():
    plain = "friday at 5am | friday at 05:00 | daily at 9 | 每天凌晨5点 | 0 5 * * 5 | 2027-03-03T05:00Z | every 5 hours"
    assert [words for words in plain.split(" | ") if caution(parse(words, NOW, ZONE))] == []


def test_any_jumble_of_words_is_a_schedule_or_a_question():
    chance = random.Random(1)
    pieces = [piece for words, _ in (*rows(MEANINGS), *rows(REFUSALS)) for piece in words.split()] + ["99999999999"]
    for _ in range(600):
        words = " ".join(chance.choices(pieces, k=chance.randint(1, 6)))
        split(f"{words} zip Thesis {words}")
        with suppress(Question):
            assert upcoming(parse(words, NOW, ZONE), NOW, 1), words


def test_the_zone_is_the_machines_unless_given(monkeypatch):
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    assert parse("daily at 9", NOW).zone == "Asia/Tokyo"
    with pytest.raises(BadUsage, match="Did you mean Europe/Berlin"):
        parse("daily at 9", NOW, "Europe/Berln")


def test_a_moment_is_iso_and_on_the_zones_clock():
    assert moment("2027-03-28 09:00", ZONE) == moment("2027-03-28T07:00Z", ZONE) == datetime(2027, 3, 28, 7, tzinfo=UTC)
    with pytest.raises(BadUsage, match="not a time"):
        moment("soon", ZONE)


ORDERS = """
Every weekday at 9, move new invoices to Accounts and total them
  = Every weekday at 9 > move new invoices to Accounts and total them
back up Thesis every night at 11pm = every night at 11pm > back up Thesis
back up Thesis every night at 11pm to Backups = every night at 11pm > back up Thesis to Backups
please every friday at 5 zip Reports = every friday at 5 > zip Reports
in 20 minutes, notify me to stretch = in 20 minutes > notify me to stretch
every day, move X to Y at 9am = every day at 9am > move X to Y
at 9am, move X to Y every day = at 9am every day > move X to Y
every day, type see you at 9 = every day > type see you at 9
every few days, empty Downloads = every few days > empty Downloads
every monday, zip Reports = every monday > zip Reports
every day after lunch, zip Reports = every day after lunch > zip Reports
every wendsday at 9, zip Reports = every wendsday at 9 > zip Reports
zip Reports every day at 9 UTC = every day at 9 UTC > zip Reports
tidy Downloads twice a week = twice a week > tidy Downloads
back up Thesis daily = daily > back up Thesis
Could you zip Reports on Fridays at 5pm, please? = on Fridays at 5pm > zip Reports
move scans to Daily every day at 9 = every day at 9 > move scans to Daily
zip Logs on the last day of the month at 18:00 = on the last day of the month at 18:00 > zip Logs
append "tick" to log.txt every 5 seconds = every 5 seconds > append "tick" to log.txt
remind me in 20 minutes to call Ana = in 20 minutes > remind me to call Ana
remind me every day at 9 to stretch = every day at 9 > remind me to stretch
trash files that are older than a week every day at 9 = every day at 9 > trash files that are older than a week
move files named bill to Paid daily at 9 = daily at 9 > move files named bill to Paid
every payday, zip Bills = every payday > zip Bills
remind me to call Ana tomorrow at 8 = tomorrow at 8 > remind me to call Ana
tomorrow at 8 open the report = tomorrow at 8 > open the report
0 9 * * 1-5 zip Reports = 0 9 * * 1-5 > zip Reports
每天早上9点把下载里的PDF移到文档 = 每天早上9点 > 把下载里的PDF移到文档
请每周五下午5点帮我备份论文 = 每周五下午5点 > 备份论文
备份论文，每天晚上11点 = 每天晚上11点 > 备份论文
20分钟后提醒我关火 = 20分钟后 > 提醒我关火
提醒我明天早上8点开会 = 明天早上8点 > 提醒我开会
"""
CHORES = """
move every file in Downloads | delete the photos from every Monday | zip the logs from last day of the month
type 'see you tomorrow at 8' | add call Ana tomorrow at 8 to todo.txt | append water the plants every day to todo.txt
write 'every day at 9' to a.txt | type I run every day at 6 | notify me saying take the pills every day at 9
rename it to daily | move the weekly reports | copy the files from monday | book a meeting tomorrow at 3
set the alarm to every weekday at 7 | how do I back up Thesis every day? | in 30 seconds, take a screenshot
every second file goes to Archive | daily report to Archive | Monday's files go to Archive | sort the photos monthly
today at 9 I saved a file, find it | first, open Notes | open the folder Daily | copy notes.txt, I use it every day
delete the photos taken on Sundays | every day at 9 | 把每天的日志移到文档 | 明天早上8点要开会，把简历复制到桌面
输入每天9点开会
trash the oldest archives in Nightly | tick each one | at 4 degrees, spin the rack | copy the notes I use every day
delete every second file in Downloads | move every monday backup to Old | throw out every second screenshot
throw away every monday backup | in Mousepad, enable autosave every 5 minutes | click on Every day
total the expenses in budget.csv monthly | show my meetings on weekdays
每周一的报告移到文档 | 把闹钟设为每天7点 | 10秒后截图
"""


@pytest.mark.parametrize(("request_", "expected"), list(rows(ORDERS)))
def test_an_order_for_later_is_parted_from_its_chore(request_, expected):
    assert split(request_) == tuple(expected.split(" > "))


@pytest.mark.parametrize("chore", CHORES.strip().replace("\n", " | ").split(" | "))
def test_a_chore_that_mentions_a_time_is_left_alone(chore):
    assert split(chore) is None
