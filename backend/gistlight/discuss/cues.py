"""What a comment's wording gives away. Each pattern is for lower-cased text."""

import re

DELETED = re.compile(
    r"\W*(?:deleted|removed|flagged|dead|gelöscht|supprimé|eliminado)\W*$"
    r"|\W*(?:this )?(?:comment|post|reply|message) (?:has been |was )?(?:deleted|removed|hidden)"
    r"|\W*removed by (?:the )?(?:moderator|reddit|author)|i am a bot\b"
)
THANKS = re.compile(
    r"\bthank(?:s\b(?! to\b)| you)|\bthx\b|\bcheers\b|\bkudos\b|\bcongrat|\bkeep (?:it )?up\b"
    r"|\b(?:great|nice|good|excellent|awesome|amazing|interesting|helpful|useful|wonderful"
    r"|fantastic|brilliant|informative|loved?|enjoy(?:ed)?|like[d]?)(?: this| your| the| reading)*"
    r" (?:blog|post|article|read|write-?up|tutorial|series)s?\b|\bhope (?:this|that|it) helps"
    r"|\b(?:well (?:done|written|said)|good luck"
    r"|(?:great|good|nice) (?:job|work|stuff)(?! of| at))\b"
    r"|\bdanke\b|vielen dank|\bmerci\b|\bgracias\b|\bobrigad|\bgrazie\b|\bbedankt\b|спасибо|дякую"
    r"|teşekkür|cảm ơn|cám ơn|terima kasih|شكرا|धन्यवाद|谢谢|感谢|ありがとう|감사합니다"
)
_LINK = re.compile(r"\.(?:com|biz|xyz|top|shop|info|example)\b|://")
# The leading space lets the search skip from word to word.
_SALES_TALK = re.compile(
    r" (?:visit (?:my|our|us)|check (?:out )?(?:my|our)|click (?:here|the link|my|on my)"
    r"|(?:contact|message|dm|text|call|email) (?:me|us|him|her) (?:on|at|via|now|today)"
    r"|buy now|order (?:now|today)|shop now|join (?:now|today)|sign up (?:now|today)|link in bio"
    r"|my profile|my channel|our (?:store|shop)|whatsapp|telegram|promo code|coupon code"
    r"|discount code|free shipping|best prices|lowest prices|limited[ -]time offer|\d+% off"
    r"|earn\w* (?:\w+ ){0,2}[$€£]\d|passive income|easy money|make money online|casino|viagra"
    r"|cialis|forex|payday loan|escorts|essay writing|backlinks|spell caster|crypto recover)"
)
ANSWERS_PARENT = re.compile(
    r"@|(?:yes|no|nope|yep|yeah|exactly|agreed|true|right|same|indeed|correct|absolutely|me too)\b"
    r"(?:[,.!:;]| -| here)|i (?:dis)?agree\b|.*\byou(?:r|'re|’re)? (?:are |were )?"
    r"(?:right|wrong|point|comment|said|say|mean|mention)"
)
POINTS_AT_SOMEONE = re.compile(r"@|(?:he|she|his|her)\b")
CORRECTION = re.compile(
    r"\bcorrection\b|\b(?:is|are|'s|’s|was) (?:\w+ly |just |plain )?(?:wrong|incorrect|inaccurate"
    r"|false|misleading|mistaken|outdated|out of date|not (?:true|correct|accurate|right))\b"
    r"|\b(?:isn.t|aren.t) (?:true|correct|accurate)|\b(?:an error|a mistake) in (?:the|this|your) "
    r"(?:post|article)|^actually,|\b(?:article|post|author) (?:gets|got|has) .{1,40} wrong"
    r"|stimmt (?:so )?nicht|ist falsch|est (?:faux|inexact)|es (?:falso|incorrecto)|это неверно"
)


# CORRECTION needs one of these, which spares most sentences the pattern.
CORRECTION_HINTS = (
    *("wrong", "correct", "accurate", "false", "mis", "date", "true", "not right", "error"),
    *("actually,", "stimmt", "falsch", "faux", "inexact", "falso", "неверно"),
)


def sales_signs(lowered: str) -> int:
    """Its sales phrases, and one for a link beside them or with little else."""
    phrases = len(set(_SALES_TALK.findall(f" {lowered}")))
    return phrases + bool((phrases or len(lowered) < 150) and _LINK.search(lowered))
