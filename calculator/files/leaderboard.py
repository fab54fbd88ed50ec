"""A leaderboard as a CSV file."""

from calculator.club.leaderboard import Leaderboard
from calculator.files.csv_file import Cell, csv_bytes
from calculator.wording.club import left_out_as_damaged

_HEADINGS = "Place,Player,Rating,Matches,Wins,Average rank,Average score a round,Calls made (%)"


def leaderboard_csv(board: Leaderboard) -> bytes:
    rows: list[list[Cell]] = [
        [
            place,
            player.name,
            player.rating / 10,  # A rating is held in tenths.
            player.matches,
            player.wins,
            float(player.average_rank),
            None if player.average_score is None else float(player.average_score),
            player.calls.percent,  # None if all their calls were awarded without play.
        ]
        for place, player in board.places
    ]
    if board.damaged:  # How many matches should count, but could not be read.
        rows.append([left_out_as_damaged(board.damaged)])
    return csv_bytes([_HEADINGS.split(","), *rows])
