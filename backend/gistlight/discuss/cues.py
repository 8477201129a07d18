"""What a comment's wording gives away. Each pattern is for lower-cased text."""

import re

DELETED = re.compile(
    r"\W*(?:deleted|removed|flagged|dead|gelöscht|supprimé|eliminado)\W*$"
    r"|\W*(?:this )?(?:comment|post|reply|message) (?:has been |was )?(?:deleted|removed|hidden)"
    r"|\W*removed by (?:the )?(?:moderator|reddit|author)|i am a bot\b"
)
THANKS = re.compile(
    r"\bthank(?:s(?! to\b)| you|ing)|\bthx\b|\bcheers\b|\bkudos\b|\bcongrat|\bkeep (?:it )?up\b"
    r"|\b(?:great|nice|good|excellent|awesome|amazing|interesting|helpful|useful|wonderful"
    r"|fantastic|brilliant|informative|loved?|enjoy(?:ed)?|like[d]?)(?: this| your| the| reading)*"
    r" (?:blog|post|article|read|write-?up|tutorial|series)s?\b|\bhope (?:this|that|it) helps"
    r"|\b(?:well (?:done|written|said)|good luck|(?:great|good|nice) (?:job|work|stuff))\b"
    r"|\bdanke\b|vielen dank|\bmerci\b|\bgracias\b|\bobrigad|\bgrazie\b|\bbedankt\b|спасибо|дякую"
    r"|teşekkür|cảm ơn|cám ơn|terima kasih|شكرا|धन्यवाद|谢谢|感谢|ありがとう|감사합니다"
)
# Two of these make an advert; one is everyday speech.
SALES_TALK = re.compile(
    r"(?P<link>https?://|www\.|\w\.(?:com|biz|xyz|top|shop|info|example)\b|\bdot com\b)"
    r"|\b(?:(?P<call>visit (?:my|our|us)|check (?:out )?(?:my|our)|click (?:here|the link|my|on my)"
    r"|(?:contact|message|dm|text|call|email) (?:me|us|him|her) (?:on|at|via|now|today|for)"
    r"|(?:buy|order|shop|join|apply|sign up|register|call|start) (?:now|today)|link in (?:my )?bio"
    r"|(?:my|our) (?:profile|channel|store|shop))"
    r"|(?P<chat>whatsapp|telegram)"
    r"|(?P<offer>(?:promo|coupon|discount) code|free shipping|(?:best|lowest|unbeatable) prices?"
    r"|limited[ -]time|\d+% off|cheap(?:est)?|discount(?:ed|s)?|guaranteed)"
    r"|(?P<money>(?:earn|mak|made)\w* (?:\w+ ){0,2}[$€£]\d|passive income|(?:easy|make) money)"
    r"|(?P<job>(?:work\w*|online|dollars|week|day|month) from home)"
    r"|(?P<goods>casino|viagra|cialis|forex|payday|replica|escorts?|essay writing|backlinks"
    r"|followers|weight loss|spell caster|(?:crypto|bitcoin) (?:invest|trad|recover|profit)\w*))"
)
ANSWERS_PARENT = re.compile(
    r"@|(?:yes|no|nope|yep|yeah|exactly|agreed|true|right|same|indeed|correct|absolutely|me too)\b"
    r"(?:[,.!:;]| -| here)|i (?:dis)?agree\b|.*\byou(?:r|'re|’re)? (?:are |were )?"
    r"(?:right|wrong|point|comment|said|say|mean|mention)"
)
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


def is_advert(lowered: str) -> bool:
    return len({match.lastgroup for match in SALES_TALK.finditer(lowered[:2000])}) > 1
