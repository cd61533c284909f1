"""What can be read of a day's code without the rules, so that Home need not import them."""

from yut.play.run_codes import Progress, middle_of

# How many hexadecimal digits of a code count its actions.
COUNT_DIGITS = 3


def progress(code: str) -> Progress:
    middle = middle_of(code)
    return Progress(int(middle[:COUNT_DIGITS], 16), middle[COUNT_DIGITS:])


def seed_of(date: str) -> str:
    return f"today:{date}"
