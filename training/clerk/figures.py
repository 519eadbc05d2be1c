"""Numbers and dates, as a question might say them."""

import calendar
from random import Random

_SPELT = {2: "two", 3: "three", 4: "four", 5: "five", 10: "ten"}
_PARTS = {"month": "monthly", "year": "yearly", "quarter": "quarterly", "week": "weekly", "day": "daily"}


def figures(random: Random, is_chinese: bool) -> dict[str, str]:
    """A value for each slot that stands for no column."""
    pick = random.choice
    low = pick([2, 3, 4, 5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 75, 80, 100, 150, 200, 250, 500, 1000, 5000, 60000])
    few = pick([2, 3, 3, 3, 4, 5, 5, 5, 6, 10, 10, 20])
    part = pick(["month"] * 5 + ["year", *_PARTS])
    when, day = (_chinese_period, _chinese_day) if is_chinese else (_period, _day)
    months = sorted(random.sample(range(1, 13), 2))
    shape = random.randrange(8)
    return {
        "#": pick([str(low)] * 5 + [f"{low:,}", f"{low:,}", f"{low}.5", f"{low // 1000}k" if low > 999 else str(low)]),
        "#2": str(low * pick([2, 3, 4, 10])),
        "N": pick([str(few), ("三" if is_chinese else _SPELT.get(few, str(few))), str(few)]),
        "nth": pick(["second", "second", "third", "2nd"]),
        "year1": str(2020 + few % 4),
        "year2": str(2021 + few % 4),
        "%": pick(["5", "10", "15", "19", "20", "7.5", "25"]),
        "factor": pick(["1.2", "2", "12", "0.85", "60", "1.19", "1000"]),
        "when": when(random),
        "when2": when(random),
        "day": day(random, shape),
        "day2": day(random, shape),
        "time": pick([when(random), day(random, shape)]),
        "month": calendar.month_name[months[0]],
        "month2": calendar.month_name[months[1]],
        "recent": pick(["last month", "this year", "last year", "this month", "last week", "yesterday", "today"]),
        "weekday": pick(["weekends", "mondays", "fridays", "weekdays", "sunday"]),
        "part": part,
        "partly": _PARTS[part],
    }


def _period(random: Random) -> str:
    year, month, quarter = random.randint(2019, 2027), random.randint(1, 12), random.randint(1, 4)
    name, nth = calendar.month_name[month], ["first", "second", "third", "fourth"][quarter - 1]
    usual = [name, name, f"{name} {year}", f"{name} {year}", str(year), str(year), f"Q{quarter}", f"Q{quarter} {year}"]
    rare = [f"{name[:3]} {year}", f"the {nth} quarter", f"the {nth} quarter of {year}", f"{year}-{month:02}"]
    return random.choice([*usual, *usual, *rare, f"the first half of {year}", f"the last {quarter + 1} months"])


def _day(random: Random, shape: int) -> str:
    year, month, day = random.randint(2022, 2026), random.randint(1, 12), random.randint(1, 28)
    name, iso = calendar.month_name[month], f"{year}-{month:02}-{day:02}"
    spelt = [f"{day} {name} {year}", f"{name} {day}, {year}", f"{day} {name}", f"{name} {day}"]
    return [*spelt, iso, f"{day} {name} {year}", f"{day}/{month}/{year}", f"the {day % 16 + 4}th of {name}"][shape]


def _chinese_period(random: Random) -> str:
    year, month = random.randint(2021, 2026), random.randint(1, 12)
    return random.choice([f"{year}年", f"{year}年{month}月", f"{month}月", f"{month}月份", "三月", "第二季度", "去年"])


def _chinese_day(random: Random, shape: int) -> str:
    return f"{random.randint(2021, 2026)}年" * (shape % 2) + f"{random.randint(1, 12)}月{random.randint(1, 28)}日"
