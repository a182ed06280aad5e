from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager

from bingo.cards import Recipe
from bingo.cardsets import cards_csv, make_cards
from bingo.ui.widgets import uploads
from tests.pages.visiting import checked, visit, words


def test_an_upload_is_taken_from_streamlit_and_said_to_be_gone_once_it_is(monkeypatch):
    """If the first half fails, see the cap on Streamlit in pyproject.toml."""
    left, remove = [], MemoryUploadedFileManager.remove_session_files

    def watched(store, session):
        left.append(len(store.file_storage[session]))
        remove(store, session)
        left.append(len(store.file_storage[session]))

    monkeypatch.setattr(MemoryUploadedFileManager, "remove_session_files", watched)
    app = visit("card_check")
    checked(app.file_uploader[0].upload("a.csv", cards_csv(make_cards(Recipe("30"), 7))).run())
    assert left == [1, 0]
    assert "Your file has 7 cards" in words(checked(app.run()))
    uploads._kept.clear()
    assert "Your file is gone" in words(checked(app.run()))
    assert "This sample has" not in words(app)
