from tests.pages.visiting import checked, html, labelled, visit, words

ANYONE = "anyone can make the same set"
THIRTY = "\n".join(f"<b>word {n}" for n in range(30))


def test_a_link_without_a_seed_gives_the_usual_cards_and_says_so():
    app = visit("card_maker")
    assert "F75-1-1-L" in html(app)
    assert ANYONE in words(app)
    checked(labelled(app.button, "Different cards").click().run())
    assert "F75-1-1-L" not in html(app)
    assert ANYONE not in words(app)


def test_strips_keep_the_number_of_tickets():
    app = visit("card_maker?game=90&count=120")
    for on, count in ((True, 20), (False, 120)):
        checked(labelled(app.toggle, "Strips of six").set_value(on).run())
        assert labelled(app.number_input, "How many").value == count
        assert "**120 tickets for 90-ball**" in words(app)


def test_a_claim_is_answered_yes_or_no():
    claim = "card_maker?tab=claim&id=F75-1-1-L&called=3 16 4 29 41 56 62"
    app = visit(claim)
    assert "**No.** This card does not have any line after 7 calls. It needs 1 more: 75" in words(
        app
    )
    assert 'missing">75<' in html(app)
    assert app.dataframe[0].value.prize.tolist() == ["Postage stamp"]
    assert not app.warning
    app = visit(f"{claim}&pattern=postage-stamp&rng=2")
    assert "**Yes.**" in words(app)
    assert "not from the set on this page" in words(app)


def test_a_word_game_from_its_length_to_a_claim():
    app = visit("card_maker?game=4x4&count=28", words=THIRTY)
    assert "any line takes **8.4 calls**" in words(app)
    assert "&lt;b&gt;word 7<" in html(app)
    assert "<b>word" not in html(app)
    app = visit("card_maker?game=4x4&count=28&tab=claim&id=17", words=THIRTY, called=THIRTY)
    assert "**Yes.**" in words(app)
    assert "-1-17-" in html(app)


def test_words_that_cannot_be_used_stay_in_their_box():
    for text, cause in (("cat\ndog\ncat", "repeated"), ("cat\ndog", "Too few words")):
        app = visit("card_maker?game=4x4", words=text)
        assert cause in words(app)
        assert labelled(app.text_area, "Words").value == text


def test_a_list_comes_back_after_a_look_at_numbers():
    app = visit("card_maker?game=2x2&words=a,b,c,d,e")
    for with_words, sentence in ((False, "for 75-ball"), (True, "Read 5 words")):
        checked(labelled(app.selectbox, "Cards hold").set_value(with_words).run())
        assert sentence in words(app)


def test_a_file_goes_into_the_link_unless_it_is_too_long():
    app = visit("card_maker?game=2x2")
    checked(app.file_uploader[0].upload("sums.csv", b"1+1,2\n1+2,3\n2+2,4\n2+3,5").run())
    assert app.query_params["words"] in (text := "1+1 = 2\n1+2 = 3\n2+2 = 4\n2+3 = 5", [text])
    long = "\n".join(f"{'why ' * 40}{n} = {n}" for n in range(40))
    checked(labelled(app.text_area, "Words").set_value(long).run())
    assert "from 40 words" in words(app)
    assert "words" not in app.query_params
    assert "give it again" in words(visit("card_maker", **app.query_params))


def test_a_title_in_hindi_is_printed_from_the_browser():
    assert labelled(visit("card_maker?game=90&title=तंबोला").button, "Sheets to print")


def test_the_cover_method_is_credited_and_shown():
    app = visit("card_maker?tab=generator")
    assert "31.1%" in words(app)
    assert "Generating tickets for tambola" in words(app)
    assert html(app).count("<figure") == 2
