"""What `make demo` shows: one board, ten million boards, a million games and an exact answer."""

import time

import numpy as np

import tercet


def show_one_board() -> None:
    board = [tercet.Card(index) for index in tercet.deal(1, seed=2)[0]]
    print("Twelve cards:", *(card.code for card in board))
    for cards in tercet.find_sets(board):
        print("  SET:", ", ".join(map(str, cards)))


def count_many_boards() -> None:
    boards = tercet.deal(10_000_000, seed=1)
    start = time.perf_counter()
    counts = tercet.count_sets(boards)
    elapsed = time.perf_counter() - start
    backend = tercet.default_backend()
    print(f"\nCounted the SETs of {len(boards):,} boards in {elapsed * 1000:.0f} ms ({backend}).")
    print(f"  No SET, sampled: {np.mean(counts == 0):.4%}")
    exact = tercet.census(12)
    print(f"  No SET, exactly: {exact[0] / sum(exact.values()):.4%}")


def play_many_games() -> None:
    games = 1_000_000
    start = time.perf_counter()
    result = tercet.simulate(games, seed=1)
    elapsed = time.perf_counter() - start
    print(f"\nPlayed {games:,} random games in {elapsed * 1000:.0f} ms.")
    for cards, ended in sorted(result.cards_left.items()):
        print(f"  {cards:2} cards left: {ended / games:8.4%}")


if __name__ == "__main__":
    show_one_board()
    count_many_boards()
    play_many_games()
    print("\nNext: .venv/bin/tercet --help, .venv/bin/tercet bench, or make play.")
