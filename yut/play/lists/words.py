"""What the words of a list say about its shape, mostly in Korean and English."""

import re


def _any_of(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE)


_KIN = r"""엄마|아빠|어머니|어머님|아버지|아버님|할머니|할아버지|이모부?|고모부?|삼촌|숙모|숙부
    |누나|언니|오빠|형|동생|아들|딸|사촌|조카|아줌마|아저씨"""
KIN = _any_of(rf"(?:외|친|큰|작은)?(?:{_KIN})|mum|mom|dad|grandma|grandpa|aunt(?:ie)?|uncle|me")
# These are no name by themselves, and go with the word after them or the word before.
BEFORE_A_NAME = _any_of(
    r"막내|큰|작은|[첫둘셋넷]째|우리|옆집|\w+네|aunt|uncle|cousin|little|big|(?:mrs?|ms|dr)\.?"
)
AFTER_A_NAME = _any_of(
    r"""님|씨|쌤|(?:선생|집사|권사|장로|목사|이장|통장|회장|부장|과장|팀장)님?|대리|총무|학생|어르신
    |[js]r\.?|iii?|\(.*\)"""
)
# A family name and two syllables, or a given name as it is called, as in 하늘이 어머니.
FULL_KOREAN_NAME = re.compile("[가-힣]{3}")
CALLED_NAME = re.compile("[가-힣]{2}이")

TEAM = _any_of(
    r"""(?:제?\d+\s?[가-힣]{1,2}\s?)*제?\d+\s?(?:통|조|반|리|동|구역|교구|모둠|분단|학년)
    |[a-z]\s?조|.+(?:팀|모둠|마을)|[청백홍]군|(?:team|group|table)\s.+|.+\steam"""
)
HEADING = _any_of(
    r""".*(?:명단|명부|목록|참석자|참가자|참여자|출석부|대진표|척사대회|윷놀이).*|이름|성명|참석|선수|팀명?
    |.*\b(?:list|roster|attendees|participants|guests|players|names|teams)\b.*|(?:full\s)?name"""
)
TOTAL = _any_of(r"(?:총원?|합계|계|total|이상)(?:[\s:,;\d].*)?|\d+\s?(?:명|people)")

# The headers of a spreadsheet's columns.
NAME_HEADER = _any_of(
    r"""(?:(?:학생|선수|참가자|참석자|회원|full|student|player|member)[\s_]?)?
    (?:이\s*름|성\s*명|성함|names?|名前|氏名|姓名|名字|nombres?)(?:\s?\(.*\))?
    |(?:학생|선수|참가자|참석자|팀원|조원|팀장|주장|student|player|member|captain|participant|guest)
    (?:s|명|\s?명단)?[\s_]?\d*"""
)
GIVEN_NAME_HEADER = _any_of(r"(?:first|given)(?:[\s_]?name)?")
FAMILY_NAME_HEADER = _any_of(r"성|(?:last|family|sur)[\s_]?name|last")
TEAM_HEADER = _any_of(
    r"(?:소속\s?)?(?:팀|조|모둠|통|마을|team|group)(?:명|[\s_]?(?:이름|name))?|소속"
    r"|チーム名?|队伍|队名|equipo"
)
OTHER_HEADER = _any_of(
    r"""번호|순번|연번|학번|학년|반|성별|나이|연락처|전화(?:번호)?|비고|주소
    |番号|序号|número|no\.?|\#|id|number|age|gender|sex|grade|class|e-?mail|phone|notes?"""
)
# A cell that is plainly no name.
DETAIL = _any_of(r"[\W\d_]+\w{0,2}|\S+@\S+|[남여녀][자성]?|[mfoxyn]|(?:fe)?male|yes|no|참석|불참")
