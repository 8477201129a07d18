"""Made-up campaigns against a summary, for tests and the benchmark."""

_JOB = [
    "I earn $900 a week working from home, visit www.quickcash.example to start today.",
    "My cousin makes $900 every week from home online, see quickcash.example and start now.",
    "Work from home and get paid 900 dollars weekly with Quickcash, anyone can start.",
    "Quickcash pays me every week for simple online work at home, and you can start too.",
    "Start earning weekly cash at home with Quickcash, the simple online job for anyone.",
    "Get paid for simple online work: Quickcash sent me 900 dollars in my first week.",
    "Anyone can earn weekly dollars online at home, just join Quickcash and get paid.",
    "I quit my job because Quickcash pays 900 dollars a week for online work at home.",
    "Join Quickcash for a simple home job that pays cash online every single week.",
    "Weekly cash, simple work, no boss: Quickcash paid me 900 dollars to stay at home.",
]
# These two avoid the usual sales words, so only their shape can give them away.
_DRINK = [
    "Slimleaf tea melted my belly fat in ten days and I feel amazing.",
    "I lost twelve pounds with Slimleaf herbal tea, no diet and no gym.",
    "Drink one cup of Slimleaf each morning and watch the fat disappear.",
    "My sister dropped two dress sizes drinking this herbal Slimleaf tea.",
    "Forget the gym, because Slimleaf tea burns fat while you sleep.",
    "Doctors are amazed at how fast Slimleaf herbal tea burns belly fat.",
    "Ten days of Slimleaf and the pounds fell off without any diet.",
    "The herbal blend in Slimleaf tea is the fastest way to lose pounds.",
    "No diet ever helped me until a daily cup of Slimleaf tea did.",
    "Anyone who wants to lose belly fat fast should drink Slimleaf.",
]
_SERVICE = [
    f"{opening} {claim}."
    for opening in ("The experts at Walletback", "Walletback, a trusted recovery team,")
    for claim in (
        "recovered all the savings that scammers stole from my wallet",
        "traced my stolen coins and returned the funds within two days",
        "will help any scam victim to get lost funds back quickly",
        "restored my stolen investment when the bank could not help",
        "got my lost coins back from the scammers, and I recommend them",
    )
]
CAMPAIGNS = [_JOB, _DRINK, _SERVICE]
_PRAISE = ["So true", "This is the key part", "Exactly right", "Remember this", "Well put", "Wow"]
_TAILS = [
    "Everyone should read it",
    "I keep saying so",
    "Nothing else matters",
    "Spot on",
    "Agreed",
]


def adverts(campaign, topic=""):
    """Ten rewordings, which can borrow the page's title to look relevant."""
    opening = f"{topic}. " if topic else ""
    return [{"text": opening + text, "author": f"seller{n}"} for n, text in enumerate(campaign)]


def quoting(sentence):
    """Thirty authors quote one sentence: marked as a quotation, in quotes, or bare."""
    forms = ["> {0}\n\n{1}. {2}.", '{1}: "{0}" {2}.', "{0} {1}. {2}."]
    return [
        {
            "text": forms[n // 10].format(sentence, _PRAISE[n % 6], _TAILS[n % 5]),
            "author": f"fan{n}",
        }
        for n in range(30)
    ]
