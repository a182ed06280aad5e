import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from bingo.errors import InputError
from bingo.settings.rooms import ROOM_GAMES
from tests.settings.declared import SETTINGS


@pytest.mark.parametrize("setting", SETTINGS, ids=lambda each: each.name)
def test_a_default_reads_back(setting):
    assert setting.parse(setting.format(setting.default)) == setting.default


@example("0.00001-5")
@example("0.123456789-5")
@example("0.51234567890123")
@given(st.text() | st.from_regex(r"[-+.,_e0-9]{0,30}", fullmatch=True))
def test_any_text_is_refused_or_reads_back(text):
    for setting in SETTINGS:
        try:
            value = setting.parse(text)
        except InputError:
            continue
        assert setting.parse(setting.format(value)) == value


@pytest.mark.parametrize("text", ["1000000", "1,000,000", "1_000_000", "1e6", " 1E6 "])
def test_counts_can_be_written_as_people_write_them(text):
    assert ROOM_GAMES.parse(text) == 10**6


@pytest.mark.parametrize("text", ["", "0", "-5", "1.5", "1,5", "1e12", "9" * 5000, "٣"])
def test_a_bad_count_names_the_setting_and_its_range(text):
    with pytest.raises(InputError, match="games must be a whole number from 1 to 100,000,000,000"):
        ROOM_GAMES.parse(text)
