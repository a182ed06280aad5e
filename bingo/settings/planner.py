"""The settings of the planner."""

from bingo.settings.kinds import Amount, Count

PLAYER_COUNT = Count("players", "Players", 30, high=2_000)
CARDS_EACH = Count("cards-each", "Cards each", 2, high=100, command="bingo exact")
SECONDS = Amount("seconds", "Seconds a call", 10.0, low=0.5, high=120.0, step=1.0)
MINUTES = Amount(
    "minutes", "Minutes available", 10.0, "For one game.", low=0.5, high=600.0, step=1.0
)
JACKPOT_CALLS = Count("calls", "Won within so many calls", 50, high=90)
JACKPOT_ODDS = Count("odds", "Odds you want: 1 in", 1_000, low=2, high=10**12)
