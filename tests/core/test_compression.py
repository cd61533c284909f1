import random

import pytest

from yut.core.compression import compress, compressing, decompress
from yut.core.slices import finish

DATA = [random.Random(size).randbytes(size) for size in range(1, 400)]


def test_a_code_ends_in_a_letter_or_digit_and_is_read_whatever_follows():
    for data in DATA:
        code = compress(data)
        assert code[-1].isalnum()
        assert decompress(code, 1000) == decompress(code + "Seeyou", 1000) == data


def test_an_older_code_is_read_with_or_without_its_final_mark():
    older = {data: code[:-1] for data in DATA if len(code := compress(data)) % 4 == 1}
    assert {code[-1] for code in older.values()} == {"-", "_"}
    for data, code in older.items():
        assert decompress(code, 1000) == decompress(code.rstrip("-_"), 1000) == data


def test_pausing_gives_the_same_code_or_none_if_it_is_too_long():
    data = b"".join(DATA)
    code = compress(data)
    assert finish(compressing(data, len(code))) == code
    assert finish(compressing(data, len(code) - 1)) is None


def test_a_cut_code_a_damaged_one_and_a_huge_one_are_told_apart():
    code = compress(DATA[50])
    assert decompress(code[:30], 1000) is None
    with pytest.raises(ValueError, match="data check"):
        decompress(code[:30] + "AAAA" + code[34:], 1000)
    assert decompress(compress(bytes(10**6)), 1000) == bytes(1000)
