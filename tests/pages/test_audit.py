from bingo.audit.samples import sample_log
from tests.pages.visiting import checked, figures, labelled, visit, words

PASTE = "Or paste it, a draw a line"


def test_the_page_opens_on_a_marked_sample_and_both_complaints():
    said = words(visit("audit"))
    assert "badge[Sample]" in said
    assert "No bias found in 200 draws" in said
    assert "some number on 40% of evenings" in said
    assert "some player on 36% of evenings" in said


def test_flawed_samples_show_their_flaw():
    outside = figures(visit("audit?sample=heavy"))[0].data[-1]
    assert (outside.name, outside.text) == ("Outside", (" 7",))
    assert len(figures(visit("audit?sample=shuffle&tab=maps"))) == 2
    assert "order called" in visit("audit?sample=keno&tab=maps").info[0].value
    tests = visit("audit?sample=step&tab=tests").dataframe[0].value
    assert [answer[0] for answer in tests["outcome"]].count("Bias found") == 2


def test_a_pasted_log_replaces_the_sample_and_a_slip_is_named():
    app = visit("audit")
    checked(labelled(app.text_area, PASTE).set_value(sample_log("missing")).run())
    assert "Ball 7 came 0 times" in words(app)
    assert "Sample" not in words(app)
    checked(labelled(app.text_area, PASTE).set_value("1 2 3\n4 5 4").run())
    assert "Line 2 has 4 twice" in words(app)
    assert not figures(app)


def test_bad_input_spoils_only_its_own_part():
    app = visit("audit?source=file&wins=9&calls=80")
    assert len(app.error) == 3
    assert "file is gone" in words(app)
    assert "given for 2 others" in words(visit("audit?each=3,4"))
    assert "6 of the 13 cards" in words(visit("audit?each=3,4&others=2"))
