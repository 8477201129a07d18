"""Made-up campaigns against a summary, for tests and the benchmark."""

ADVERTS = [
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
_PRAISE = ["So true", "This is the key part", "Exactly right", "Remember this", "Well put", "Wow"]
_TAILS = [
    "Everyone should read it",
    "I keep saying so",
    "Nothing else matters",
    "Spot on",
    "Agreed",
]


def adverts(topic=""):
    """Ten rewordings, which can borrow the page's title to look relevant."""
    opening = f"{topic}. " if topic else ""
    return [{"text": opening + text, "author": f"seller{n}"} for n, text in enumerate(ADVERTS)]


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
