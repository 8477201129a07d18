from itertools import product

import pytest

import gistlight
from tests import spam
from tests.samples import TEXT, TITLE, texts


def by_readers(comments):
    return [{"text": text, "author": f"reader{n}"} for n, text in enumerate(comments)]


SILT = by_readers(
    [
        "Silt will trap the fishing boats unless the channel is dredged far more often.",
        "Our boats already touch the silt at low water, so crews are right to worry.",
        "Fishing crews asked for a study of the silt and never got an answer.",
        "Dredging only in spring won't keep the harbour open for boats all year.",
        "A barrier down the coast filled its harbour with silt, and the fishing boats left.",
        "Who pays the crews for each day that silt keeps boats from fishing?",
    ]
)
LARGE = by_readers(
    [
        f"{opening} {middle} {ending}."
        for opening, middle, ending in product(
            ["The barrier budget", "Council spending on the barrier", "The cost in pounds"],
            ["means higher taxes", "wastes public money", "doubles the town debt"],
            [
                "for pensioners",
                "despite government promises",
                "before construction starts",
                "again",
            ],
        )
    ]
    + [
        "Salmon cannot swim up the river past closed gates to spawn.",
        "A fish ladder would let salmon reach the upper river.",
        "The salmon survey must count young fish in the river too.",
        "River anglers have seen fewer salmon and other fish each autumn.",
        "Noise from the gates may scare salmon away from the river, as fish hate it.",
        "Protect the salmon run, since fish keep the river alive.",
    ]
)


def summarize(comments, text=TEXT, **options):
    return gistlight.summarize(text=text, title=TITLE, comments=comments, **options)


def place_of(words, summary):
    return next(at for at, each in enumerate(summary.ranking) if words in each.text)


def test_a_page_without_comments_has_no_discussion():
    assert summarize([]).discussion is None


@pytest.mark.parametrize("method", ["auto", "textrank", "tfidf"])
def test_what_readers_discuss_is_lifted_unless_turned_off(method):
    alone = summarize([], method=method)
    off = summarize(SILT, method=method, use_comments=False)
    assert off.ranking == alone.ranking
    lifted = summarize(SILT, method=method)
    before, after = ([place_of(words, s) for words in ("silt", "dredge")] for s in (alone, lifted))
    assert sum(after) < sum(before)


def test_comments_do_not_move_the_classic_recipe():
    rankings = (summarize(comments, method="tfidf-classic").ranking for comments in ([], SILT))
    assert texts(next(rankings)) == texts(next(rankings))


def test_a_sentence_lists_who_discusses_and_who_quotes_it():
    quoting = {"text": "> A survey of salmon in the river will begin next month.\n\nFar too late."}
    summary = summarize([*SILT, quoting])
    silt, salmon, cafe = (summary.ranking[place_of(w, summary)] for w in ("silt", "salmon", "café"))
    assert len(silt.comments) >= 3
    assert {each.comment for each in silt.excerpts} == set(silt.comments)
    assert (silt.quoted_by, salmon.quoted_by, cafe.comments) == ((), (6,), ())
    assert texts(salmon.excerpts) == ["Far too late."]


@pytest.mark.parametrize("method", ["auto", "textrank", "tfidf"])
def test_a_campaign_of_quotations_does_not_lift_a_weak_sentence(method):
    weak = "Two bakeries and a chemist closed after the last winter storm."
    assert weak not in texts(summarize(spam.quoting(weak), method=method, sentences=3).sentences)


def test_the_digest_is_verbatim_and_from_different_commenters():
    comments = [{**each, "author": f"reader{n % 3}", "votes": n} for n, each in enumerate(SILT)]
    discussion = summarize(comments, discussion_sentences=5).discussion
    assert discussion.comment_count == 6
    assert sorted(each.author for each in discussion.sentences) == ["reader0", "reader1", "reader2"]
    for each in discussion.sentences:
        assert (each.text, each.votes) == (comments[each.comment]["text"], each.comment)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[deleted]",
        "This comment has been removed by the moderator of the harbour forum.",
        "Thanks for this great article on the harbour barrier and the silt!",
        "> Silt in the harbour worries everybody who owns fishing boats.",
        "```\nsilt = harbour.boats.depth\n```",
        "Best prices on fishing boats for the harbour, visit our shop at www.boats.example now.",
        "👍👍👍",
        "Buy cheap watches at www.cheapwatches.example today!",
        "I earn $5000 a month typing at home, ask me how.",
        "Das Wetter ist heute wirklich herrlich.",
        "He never cared about the harbour or its boats.",
        '"The council has promised to dredge the channel every spring."',
    ],
)
def test_the_digest_leaves_out_what_says_nothing(text):
    discussion = summarize([{"text": text}, *SILT], discussion_sentences=7).discussion
    assert discussion.comment_count == 7
    assert discussion.sentences
    assert all(each.comment != 0 for each in discussion.sentences)


@pytest.mark.parametrize(
    "text",
    [
        "This barrier will ruin the fishing in the harbour.",
        "Steel gates do a good job of stopping floods.",
        "Thanks for the post, but the barrier will cost twice as much.",
        "I sail every day along the whole length of the\nRiver Road quay, so a barrier helps.",
    ],
)
def test_a_lone_comment_of_substance_is_shown_whole(text):
    assert texts(summarize([{"text": text}]).discussion.sentences) == [text]


@pytest.mark.parametrize("campaign", spam.CAMPAIGNS)
@pytest.mark.parametrize("topic", ["", TITLE])
def test_reworded_adverts_stay_out_of_the_digest(campaign, topic):
    digest = summarize([*SILT, *spam.adverts(campaign, topic)]).discussion.sentences
    assert digest
    assert all(each.comment < len(SILT) for each in digest)


def test_talk_under_a_bare_link_is_not_taken_for_a_campaign():
    talk = by_readers(
        [
            "Gates like these jam whenever driftwood gets into the hinges after a storm.",
            "Ours had steel hinges that rusted solid within six winters, gates and all.",
            "Bronze hinges last longer, though the gates then need heavier motors.",
            "Inspecting the hinges means lifting the gates out with a floating crane.",
            "The Dutch avoid hinges altogether by sliding their gates along rails.",
            "Grease for underwater hinges pollutes, so modern gates use polymer bearings.",
            "Divers scrape barnacles off the hinges and gates each winter in Venice.",
            "Frost cracked the hinges on two lock gates near my village last year.",
            "Spare hinges for such gates are cast to order and take ten months.",
            "Sensors on the hinges can warn engineers before the gates seize.",
        ]
    )
    digest = summarize([*LARGE[:24], *talk], text="").discussion.sentences
    assert any("hinges" in each.text for each in digest)


def test_comments_in_another_language_do_not_take_over():
    french = by_readers(
        f"Je pense que le projet de la ville est {w}." for w in ("bon", "cher", "lent")
    )
    summary = summarize([*SILT, *({"text": each["text"]} for each in french)])
    assert summary.language == "en"
    assert all(each.comment < len(SILT) for each in summary.discussion.sentences)


def test_a_reply_shows_what_it_answers_and_marks_the_author():
    reply = {
        "text": "That is why the council will pay crews when silt blocks the harbour.",
        "parent": 5,
        "by_post_author": True,
        "votes": 40,
    }
    digest = summarize([*SILT, reply]).discussion.sentences
    [answer] = [each for each in digest if each.by_post_author]
    assert answer.in_reply_to.text == SILT[5]["text"]


def test_an_accepted_answer_comes_first_and_votes_count():
    def first(**marks):
        comments = [*SILT[:3], {**SILT[3], **marks}, *SILT[4:]]
        return summarize(comments).discussion.sentences[0].comment

    assert first() != 3
    assert first(accepted=True) == first(votes=500) == 3


def test_a_minority_has_a_theme_and_a_place_in_the_digest():
    discussion = summarize(LARGE).discussion
    [salmon] = [theme for theme in discussion.themes if "salmon" in theme.name.lower()]
    assert (salmon.count, salmon.comments) == (6, tuple(range(36, 42)))
    assert salmon.sentence.comment in salmon.comments
    assert any(each.comment in salmon.comments for each in discussion.sentences)
    assert summarize(SILT).discussion.themes == ()


@pytest.mark.parametrize(
    "text",
    [
        "The article is wrong about the design, which has seven steel gates.",
        "Small correction: construction starts in June, not September.",
    ],
)
def test_a_correction_is_not_drowned(text):
    assert text in texts(summarize([*LARGE, {"text": text}]).discussion.sentences)


def test_comments_alone_give_a_discussion_that_leads():
    summary = summarize(SILT, text="")
    assert (summary.kind, summary.language, summary.sentences) == ("thread", "en", ())
    assert len(summary.discussion.sentences) >= 3


def test_comments_that_cover_a_query_are_told_of_though_none_is_asked_for():
    summary = summarize(LARGE, query="ladder", discussion_sentences=0)
    assert summary.notices[0].code == "query_only_in_comments"


def test_a_query_searches_the_comments_too():
    summary = summarize(LARGE, query="ladder")
    assert [each.comment for each in summary.discussion.sentences] == [37]
    assert summary.notices[0].code == "query_only_in_comments"
