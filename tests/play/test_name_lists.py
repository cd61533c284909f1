"""Lists of people and teams, as they are typed, pasted and saved."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yut.core.errors import YutError
from yut.core.names import Listed, clean_name
from yut.play.lists.reader import read_list, read_members, write_list
from yut.play.lists.typed import NameList

KOREAN = ["김하늘", "이바다", "박구름"]
ENGLISH = ["Ada Stone", "Mary Jo Marsh", "Cy Reed"]

PEOPLE = [
    *(
        (text, KOREAN)
        for text in (
            "김하늘 이바다 박구름",
            "김하늘,이바다,박구름,",
            "김하늘ㆍ이바다ㆍ박구름",
            "김하늘 · 이바다 · 박구름",
            "김하늘/이바다/박구름",
            "김하늘、이바다、박구름",
            "김하늘\t이바다\t박구름",
            "김하늘 이바다\n박구름",
            "김하늘, 이바다 그리고 박구름.",
            "참석자: 김하늘, 이바다, 박구름",
            "오늘 온 사람: 김하늘 이바다 박구름",
            "3학년 2반 명단\n김하늘\n이바다\n박구름",
            "<참가자>\n김하늘\n\n이바다\n박구름\n총 3명",
            "오시는 분\n1. 김하늘\n2. 이바다\n3. 박구름",
            "이름\n김하늘\n이바다\n박구름",
            "① 김하늘\n② 이바다\n③ 박구름",
            "①김하늘 ②이바다 ③박구름",
            "1.김하늘 2.이바다 3.박구름",
            "1 김하늘 2 이바다 3 박구름",
            "1번 김하늘\n2번 이바다\n3번 박구름",
            "(1) 김하늘\n(2) 이바다\n(3) 박구름",
            "가. 김하늘\n나. 이바다\n다. 박구름",
            "ㆍ김하늘\nㆍ이바다\nㆍ박구름",
            "[총무] [오후 2:10] 김하늘, 이바다, 박구름",
            "번호\t이름\t성별\n1\t김하늘\t여\n2\t이바다\t남\n3\t박구름\t여",
            "1\t김하늘\t010-1234-5678\n2\t이바다\t010-2345-6789\n3\t박구름\t",
            "1,김하늘,여\n2,이바다,남\n3,박구름,여",
            "김하늘/여/9세\n이바다/남/7세\n박구름/여/8세",
            "정월 대보름,,\n,,\n순번,성 명,비고\n1,김하늘,늦음\n2,이바다,\n3,박구름,\n합계,3,",
            "성\t이름\n김\t하늘\n이\t바다\n박\t구름",
            "김\t하늘\n이\t바다\n박\t구름",
            "| 번호 | 이름 |\n|---|---|\n| 1 | 김하늘 |\n| 2 | 이바다 |\n| 3 | 박구름 |",
            unicodedata.normalize("NFD", "김하늘 이바다\n박구름"),
        )
    ),
    *(
        (text, ENGLISH)
        for text in (
            "Ada Stone\nMary Jo Marsh\nCy Reed",
            "\ufeffAda Stone\r\nMary\xa0Jo Marsh\r\n\r\nCy Reed\r\n",
            "Ada Stone, Mary Jo Marsh, and Cy Reed",
            "Ada Stone; Mary Jo Marsh & Cy Reed.",
            "Ada Stone, Mary Jo Marsh,\nCy Reed",
            "Room 4 class list:\nAda Stone\nMary Jo Marsh\nCy Reed",
            "•\tAda Stone\n•\tMary Jo Marsh\n•\tCy Reed",
            "- Ada Stone\n- Mary Jo Marsh\n- Cy Reed",
            "> 1) Ada Stone\n> 2) Mary Jo Marsh\n> 3) Cy Reed",
            "1.\tAda Stone\n2.\tMary Jo Marsh\n3.\tCy Reed",
            '"Ada\nStone"\nMary Jo Marsh\nCy Reed',
            "Last name,First name,Age\nStone,Ada,9\nMarsh,Mary Jo,8\nReed,Cy,9",
            'sep=;\nName;Email\n"Stone, Ada";a@example.org\n"Marsh, Mary Jo";\n"Reed, Cy";',
            "Ada Stone\ta@example.org\nMary Jo Marsh\tm@example.org\nCy Reed\tc@example.org",
            "Pupil\tYear\nAda Stone\t4\nMary Jo Marsh\t4\nCy Reed\t5",
        )
    ),
    ("Kim Ha Neul, Lee Ba Da, Sam", ["Kim Ha Neul", "Lee Ba Da", "Sam"]),
    (
        "할머니, 막내 삼촌, 하늘이 어머니, 큰 이모",
        ["할머니", "막내 삼촌", "하늘이 어머니", "큰 이모"],
    ),
    ("할머니 막내 삼촌 김하늘 선생님", ["할머니", "막내 삼촌", "김하늘 선생님"]),
    ("김하늘 어머니\n이바다 아버지", ["김하늘 어머니", "이바다 아버지"]),
    ("엄마 아빠 이모 삼촌", ["엄마", "아빠", "이모", "삼촌"]),
    ("Mum Dad Aunt May Jo", ["Mum", "Dad", "Aunt May", "Jo"]),
    ("Mum, Dad\nMina, Jun", ["Mum", "Dad", "Mina", "Jun"]),
    ("김하늘, 이바다\n박구름, 최노을", [*KOREAN, "최노을"]),
    ("김하늘(여, 9세), 이바다(남, 7세)", ["김하늘(여, 9세)", "이바다(남, 7세)"]),
    ("김하늘(여, 9세)\n이바다(남, 7세)", ["김하늘(여, 9세)", "이바다(남, 7세)"]),
    ("Sam King, Jr., J. R. Lee, Mary-Ann O'Neil", ["Sam King Jr.", "J. R. Lee", "Mary-Ann O'Neil"]),
    ("Sam, Sam, 민수1, 민수2", ["Sam", "Sam", "민수1", "민수2"]),
    ("=1+1, <b>, Jo", ["=1+1", "<b>", "Jo"]),
    ("할머니 엄마\u3000민아\n", ["할머니", "엄마", "민아"]),
    ("Great Aunt May, Aunt Sue", ["Great Aunt May", "Aunt Sue"]),
    ("1. 김민아\n2) 이준\n3\t박서연", ["김민아", "이준", "박서연"]),
    ("민아 엄마, 준호 아빠", ["민아 엄마", "준호 아빠"]),
    ("1 김민아\n2번 이준", ["김민아", "이준"]),
    ("1 2 3", ["1", "2", "3"]),
    ("\u061c- Amal\n\u061c- Jo\0e", ["Amal", "Joe"]),
    ("\U0001f469\u200d\U0001f373, Jo", ["\U0001f469\u200d\U0001f373", "Jo"]),
    ("엄마，아빠、\u200b, \u202e누나", ["엄마", "아빠", "누나"]),
    ("번호,이름,연락처", []),
    ("", []),
]

TWO_TEAMS = (Listed("1통", ("김하늘", "이바다")), Listed("2통", ("박구름", "최노을")))
TEAMS = [
    *(
        (text, TWO_TEAMS)
        for text in (
            "1통: 김하늘, 이바다\n2통: 박구름, 최노을",
            "1통：김하늘 이바다\n2통：박구름 최노을",
            "2027 척사대회\n1. 1통: 김하늘, 이바다\n2. 2통: 박구름, 최노을",
            "1통 김하늘 이바다\n2통 박구름 최노을",
            "1통 - 김하늘, 이바다\n2통 - 박구름, 최노을",
            "1통(김하늘, 이바다)\n2통(박구름, 최노을)",
            "[1통]\n김하늘\n이바다\n\n[2통]\n박구름\n최노을",
            "1통\n김하늘\n이바다\n2통\n박구름\n최노을",
            "1통:\n- 김하늘\n- 이바다\n2통:\n- 박구름\n- 최노을",
            "이름,팀\n김하늘,1통\n박구름,2통\n이바다,1통\n최노을,2통",
            "팀\t이름\n1통\t김하늘\n\t이바다\n2통\t박구름\n\t최노을",
            "1통\t김하늘\t이바다\n2통\t박구름\t최노을",
            "1통,김하늘,이바다\n2통,박구름,최노을",
            "1통\t2통\n김하늘\t박구름\n이바다\t최노을",
            '팀명,선수\n1통,"김하늘, 이바다"\n2통,"박구름, 최노을"',
            "번호,팀명,선수1,선수2\n1,1통,김하늘,이바다\n2,2통,박구름,최노을",
        )
    ),
    ("1통\n2통\n3통", (Listed("1통"), Listed("2통"), Listed("3통"))),
    ("1통 2통 3통", (Listed("1통"), Listed("2통"), Listed("3통"))),
    ("1학년 1반, 1학년 2반", (Listed("1학년 1반"), Listed("1학년 2반"))),
    ("Team Red, Team Blue", (Listed("Team Red"), Listed("Team Blue"))),
    ("No,Team\n1,Owls\n2,Foxes", (Listed("Owls"), Listed("Foxes"))),
    (
        "Owls: Ada Stone\nFoxes: Jo and Cy",
        (Listed("Owls", ("Ada Stone",)), Listed("Foxes", ("Jo", "Cy"))),
    ),
]


@pytest.mark.parametrize(("text", "names"), PEOPLE)
def test_people_are_read_with_no_question(text, names):
    reading = read_list(NameList(text))
    assert (reading.names, reading.answers) == (names, {})
    assert not any(each.team for each in reading.listed)


@pytest.mark.parametrize(("text", "listed"), TEAMS)
def test_teams_are_read_with_no_question(text, listed):
    assert read_list(NameList(text)) == (listed, {})


@pytest.mark.parametrize(
    ("text", "guess", "answer", "other"),
    [
        ("Ada\tStone\nCy\tReed", ["Ada Stone", "Cy Reed"], "column-0", ["Ada", "Cy"]),
        ("Stone, Ada\nReed, Cy", ["Ada Stone", "Cy Reed"], "cells", ["Stone", "Ada", "Reed", "Cy"]),
        ("Room 4\nAda\nCy", ["Ada", "Cy"], "names", ["Room 4", "Ada", "Cy"]),
        ("김하늘\t이바다\n박구름\t최노을", [*KOREAN, "최노을"], "column-1", ["이바다", "최노을"]),
    ],
)
def test_a_list_that_can_be_read_two_ways_asks(text, guess, answer, other):
    reading = read_list(NameList(text))
    assert reading.names == guess
    assert answer in reading.answers
    assert read_list(NameList(text, answer=answer)).names == other


@pytest.mark.parametrize(
    ("text", "listed"),
    [
        ("막내 삼촌", [Listed("", ("막내 삼촌",))]),
        ("Mary Jo Marsh", [Listed("", ("Mary Jo Marsh",))]),
        ("김하늘 이바다", [Listed("", ("김하늘", "이바다"))]),
        ("3통: 김하늘", [Listed("3통", ("김하늘",))]),
        ("Owls:", [Listed("Owls")]),
    ],
)
def test_a_late_list_may_be_one_person_or_one_team(text, listed):
    assert list(read_list(NameList(text), late=True).listed) == listed


@pytest.mark.parametrize("text", ["Dad and Jo", "Dad, Jo", "Dad Jo", "Dad & Jo"])
def test_a_tables_team(text):
    assert read_members(text) == ("Dad", "Jo")


def test_a_guess_can_be_overruled():
    assert read_list(NameList("Al Bo, Cy", at_spaces=True)).names == ["Al", "Bo", "Cy"]
    assert read_list(NameList("엄마 아빠, 나", at_spaces=False)).names == ["엄마 아빠", "나"]
    assert read_list(NameList("Owls, Foxes", as_teams=True)).listed == (("Owls", ()), ("Foxes", ()))
    assert read_list(NameList("1통, 2통", as_teams=False)).names == ["1통", "2통"]


def test_a_choice_outlasts_an_edit_and_not_another_list():
    typed = NameList("Al Bo, Cy Di", at_spaces=True)
    assert typed.retyped("Al Bo, Cy Di, Ed").at_spaces
    assert typed.retyped("Ada Stone, Cy Reed") == NameList("Ada Stone, Cy Reed")


@pytest.mark.parametrize("text", ["a" * 50_001, "a\n" * 1001], ids=["letters", "lines"])
def test_a_list_past_the_limit_is_refused(text):
    with pytest.raises(YutError, match="50,000 letters or 1,000 lines"):
        read_list(NameList(text))


PIECES = st.sampled_from([*'a김1 ,:"()[]-.\t\n/•', "1통", "명단", "and", "엄마", "Jr", "총 3명"])
TEXT = st.lists(PIECES, max_size=30).map("".join)
NAME = st.lists(PIECES, min_size=1, max_size=4).map("".join).map(clean_name).filter(bool)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(TEXT, st.booleans())
def test_any_text_gives_clean_names(text, late):
    for team, people in read_list(NameList(text), late).listed:
        assert all(name and name == clean_name(name) for name in people)
        assert team == clean_name(team)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.dictionaries(NAME | st.just(""), st.lists(NAME, max_size=3).map(tuple), max_size=3))
def test_a_written_list_reads_back(teams):
    listed = {Listed(*each) for each in teams.items()} - {Listed("")}
    assert set(read_list(write_list(listed)).listed) == listed
