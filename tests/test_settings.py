import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bingo import settings
from bingo.errors import InputError
from bingo.fields import Setting

ALL = [each for each in vars(settings).values() if isinstance(each, Setting)]


@pytest.mark.parametrize("setting", ALL, ids=lambda each: each.name)
def test_a_default_reads_back(setting):
    assert setting.parse(setting.spell(setting.default)) == setting.default


@given(st.text() | st.from_regex(r"[-+.,_e0-9]{0,30}", fullmatch=True))
def test_any_text_is_refused_or_reads_back(text):
    for setting in ALL:
        with contextlib.suppress(InputError):
            value = setting.parse(text)
            assert setting.spell(setting.parse(setting.spell(value))) == setting.spell(value)


@pytest.mark.parametrize("text", ["1000000", "1,000,000", "1_000_000", "1e6", " 1E6 "])
def test_counts_can_be_written_as_people_write_them(text):
    assert settings.ROOM_GAMES.parse(text) == 10**6


@pytest.mark.parametrize("text", ["", "0", "-5", "1.5", "1,5", "1e12", "9" * 5000, "٣"])
def test_a_bad_count_names_the_setting_and_its_range(text):
    with pytest.raises(InputError, match="games must be a whole number from 1 to 100,000,000,000"):
        settings.ROOM_GAMES.parse(text)
