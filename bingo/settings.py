"""Every setting, declared once.

Links leave out what is at its default, so a name or a default, once released, cannot change.
"""

from dataclasses import replace

from bingo.cards.dealing import METHODS
from bingo.cardsets.printing import MAX_TITLE, PAPERS, PER_PAGE
from bingo.cardsets.reading.limits import MAX_FILE_CARDS
from bingo.draws import DRAWS
from bingo.errors import DEFAULT_RNG, MAX_CARDS, MAX_GAMES, MAX_RNG
from bingo.fields import Amount, Choice, Count, Parsed, Span, Switch, Text
from bingo.games import GAMES
from bingo.itadaki.atlas import SORTS
from bingo.itadaki.counting import HOLDERS
from bingo.itadaki.deals import BALLS, PLAYERS
from bingo.itadaki.odds import DEFAULT_GAMES as DEFAULT_SEED_GAMES
from bingo.itadaki.seeds import format_seed, parse_seed
from bingo.rooms import ROOM_DRAWS
from bingo.shuffles.algorithms import LABELS, MAX_PASSES, MAX_SIZE
from bingo.shuffles.bias import DEFAULT_TRIALS
from bingo.shuffles.timing import MAX_TIMINGS, MODES
from bingo.simulation.monte_carlo import DEFAULT_GAMES

RNG = Count(
    "rng",
    "Random seed",
    DEFAULT_RNG,
    "The same random seed gives the same results.",
    low=0,
    high=MAX_RNG,
)

# Itadaki Street 2

SEED = Parsed(
    "seed",
    "Seed",
    0x1F68,
    "Up to four hex digits. To find yours, pause an emulator on the casino's entrance screen and "
    "read the two bytes at CPU address 700002 (save RAM offsets 2 and 3), in that order. A memory "
    "viewer that shows 16-bit words swaps them: its DB86 is seed 86DB.",
    reader=parse_seed,
    writer=format_seed,
)
HOLDER = Choice(
    "holder",
    "Free centre",
    "rotating",
    "The player who landed on the casino starts with the centre marked. Rotating gives it to "
    "each player in a quarter of the games.",
    options={holder: holder.title() for holder in HOLDERS},
)
SEED_DRAW = Choice(
    "draw",
    "Draw rule",
    "step",
    "What happens when the pick is already out. Step, the game's rule: take the next undrawn "
    "number. Skip: the same, passing over numbers on no card. Fair: pick again.",
    options={draw: draw.title() for draw in DRAWS},
)
SEED_GAMES = Count(
    "games",
    "Games",
    DEFAULT_SEED_GAMES,
    "How many games to simulate.",
    high=MAX_GAMES,
    page_high=10**8,
    command="bingo odds",
)
SWEEP_GAMES = Count("games", "Games", 10_000, "Games for each deal.", high=MAX_GAMES)
PLAYER = Choice(
    "player", "Player", "red", "Whose card it is.", options={p: p.title() for p in PLAYERS}
)
FIND = Text(
    "find", "Numbers on the card", "", "Row by row, with ? for one you cannot see.", longest=200
)
FIND_PLAYER = replace(PLAYER, name="find-player", label="Whose card")
REPLAY = Count("replay", "Game number", 1, high=10**6)
CALL = Count("call", "Balls called", 10, low=0, high=BALLS)
CARD = Text(
    "card", "Card", "", "Five rows of five numbers, ascending down each column.", longest=200
)
HISTOGRAM = Switch("histogram", "Show how long games last", False)

SORT = Choice("sort", "Show", "best", options={name: entry[0] for name, entry in SORTS.items()})
ANY_PLAYER = replace(PLAYER, default="any", help="", options={"any": "Any", **PLAYER.options})
WIN_RATE = Span("win-rate", "Win rate, %", (15.0, 45.0), step=0.5)
GAP = Span("gap", "Gap, points", (0.0, 20.0), "A seed's best win rate less its worst.", step=0.25)
LONGEST_RUN = Span("run", "Longest run", (1.0, 5.0), "1 means a card without runs.", step=1.0)

# Any game

GAME = Choice(
    "game", "Game", "75", "The kind of bingo.", options={g.name: g.label for g in GAMES.values()}
)
PATTERN = Text(
    "pattern",
    "Pattern",
    "line",
    "What wins. Several names with commas between them mean any one of those.",
    longest=400,
)
CARDS = Count("cards", "Cards in play", 50, "All players' cards together.", high=MAX_CARDS)
ROOM_GAMES = Count(
    "games",
    "Games",
    DEFAULT_GAMES,
    "How many games to simulate.",
    high=MAX_GAMES,
    page_high=10**7,
    command="bingo simulate",
)
FREE = Switch("free", "Free centre", True, "The centre of a 5x5 card starts marked.")
SAME_CARDS = Switch(
    "same-cards", "Same cards all night", False, "One set plays every game, as in a hall."
)
ROOM_DRAW = Choice(
    "draw",
    "Draw",
    "fair",
    "Step is Itadaki Street 2's draw: a pick that is already out steps to the next undrawn number.",
    options={draw: draw.title() for draw in ROOM_DRAWS},
)
COMPARE = Count("compare", "Compare with cards", 0, "0 for no comparison.", low=0, high=MAX_CARDS)
CUMULATIVE = Switch("cumulative", "Cumulative", False)
SAMPLE = Count("sample", "Games in each experiment", 20, high=1_000)
UNTIL = Switch("until", "Run until the mean is known", False)
WITHIN = Amount(
    "within",
    "To within ± calls",
    0.05,
    "Play until the mean's 95% interval is this narrow.",
    low=0.0001,
    high=10.0,
    step=0.01,
)

PLAYER_COUNT = Count("players", "Players", 30, high=2_000)
CARDS_EACH = Count("cards-each", "Cards each", 2, high=100, command="bingo exact")
SECONDS = Amount("seconds", "Seconds a call", 10.0, low=0.5, high=120.0, step=1.0)
MINUTES = Amount(
    "minutes", "Minutes available", 10.0, "For one game.", low=0.5, high=600.0, step=1.0
)
JACKPOT_CALLS = Count("calls", "Won within so many calls", 50, high=90)
JACKPOT_ODDS = Count("odds", "Odds you want: 1 in", 1_000, low=2, high=10**12)

# Shuffles

SHUFFLE = Choice("shuffle", "Algorithm", "naive-swap", options=LABELS)
SIZE = Count("size", "Deck size", 52, "How many cards.", low=3, high=MAX_SIZE)
PASSES = Count("passes", "Passes", 1, "How often the deck is fed back in.", high=MAX_PASSES)
TRIALS = Count(
    "trials",
    "Shuffles to test",
    DEFAULT_TRIALS,
    "How many decks are shuffled to count picks and look for bias.",
    high=MAX_GAMES,
    command="bingo shuffle",
)
TIMINGS = Count("timings", "Timed trials", 200, "For each algorithm.", low=5, high=MAX_TIMINGS)
MODE = Choice("mode", "Run the source", "compiled", options={mode: mode.title() for mode in MODES})

# A host's cards

COUNT = Count(
    "count",
    "How many",
    12,
    "Cards, or strips of six tickets.",
    high=MAX_CARDS,
    page_high=MAX_FILE_CARDS,
    command="bingo cards",
)
STRIPS = Switch("strips", "Strips of six", False, "Six tickets that hold 1 to 90 once each.")
METHOD = Choice(
    "method",
    "Method",
    "uniform",
    "Uniform makes every ticket equally likely. Cover is a popular shortcut that does not.",
    options={method: method.title() for method in METHODS},
)
COLUMNS = Choice(
    "columns",
    "Columns",
    "1-9",
    "What a ticket's first column holds.",
    options={"1-9": "1-9 to 80-90", "1-10": "1-10 to 81-90"},
)
TITLE = Text("title", "Title", "", "Printed on every card.", longest=MAX_TITLE)
PAPER = Choice(
    "paper", "Paper", "a4", "The PDF's page size.", options={p: p.title() for p in PAPERS}
)
CARDS_A_PAGE = Choice(
    "per-page",
    "Cards a page",
    "4",
    "Tickets always go six to a page.",
    options={n: n for n in PER_PAGE},
)
CLAIM_ID = Text("id", "Card ID", "", "It is printed on the card.", longest=40)
CALLED = Text("called", "Numbers called, in order", "", longest=600)
FILE_GAME = replace(
    GAME,
    default="detect",
    help="Detected unless it is given.",
    options={"detect": "Detect it", **GAME.options},
)
