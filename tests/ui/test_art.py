from xml.etree import ElementTree

import pytest

from yut.core.sticks import Result
from yut.play.seats import FACE_NAMES
from yut.race.augments import AUGMENTS
from yut.race.squares import SQUARES
from yut.ui.art import charms
from yut.ui.art.animals import ANIMALS
from yut.ui.art.augments import augment_art
from yut.ui.art.emblems import EMBLEMS
from yut.ui.art.faces import FACES
from yut.ui.art.people import PEOPLE
from yut.ui.art.squares import square_art

PICTURES = {**ANIMALS, **FACES, **EMBLEMS, "pouch": charms.POUCH, "coins": charms.COINS}
PICTURES |= PEOPLE


def test_every_result_has_its_animal_and_no_picture_is_used_twice():
    assert set(ANIMALS) == set(Result)
    assert len(set(PICTURES.values())) == len(PICTURES)


@pytest.mark.parametrize("name", PICTURES, ids=str)
def test_a_picture_can_stand_many_times_in_a_page_that_forbids_inline_styles(name):
    for element in ElementTree.fromstring(PICTURES[name]).iter():
        assert not {"id", "style", "href"} & set(element.attrib)


def test_every_augment_and_square_has_a_picture_of_its_own():
    drawn = [*map(augment_art, AUGMENTS), *map(square_art, SQUARES), square_art("unknown")]
    assert len(set(drawn)) == len(drawn)
    for art in drawn:
        ElementTree.fromstring(art)


def test_every_face_that_a_seat_can_have_is_drawn_and_is_no_relative():
    assert tuple(PEOPLE) == FACE_NAMES
    assert not PEOPLE.keys() & FACES.keys()
