"""Korean particles that agree with the word before them: `{name:이/가}` in a translation."""

_RIEUL = 8
# The final consonant of each digit read aloud: 영 일 이 삼 사 오 육 칠 팔 구.
_DIGIT_FINALS = (21, _RIEUL, 0, 16, 0, 0, 1, _RIEUL, _RIEUL, 0)


def _final(word: str) -> int | None:
    """The word's last consonant: 0 for none, None where its spelling does not tell."""
    for letter in reversed(word):
        if "가" <= letter <= "힣":
            return (ord(letter) - ord("가")) % 28
        if "0" <= letter <= "9":
            return _DIGIT_FINALS[int(letter)]
        if letter.isalpha():
            return None
    return None


def with_particle(word: str, pair: str) -> str:
    """Add one of a pair, given as "after a consonant/after a vowel"."""
    closed, open_ = pair.split("/")
    final = _final(word)
    if final is None:
        return f"{word}{closed}({open_})"
    if final == _RIEUL and closed.startswith("으"):
        return word + open_
    return word + (closed if final else open_)


class Noun:
    """A value in a message, whose format may be a pair of particles."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __format__(self, spec: str) -> str:
        if "/" in spec:
            return with_particle(str(self.value), spec)
        return format(self.value, spec)
