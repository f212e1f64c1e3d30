import sys

sys.setrecursionlimit(10**6)
tokens = iter(sys.stdin.read().split())


def moves(position):
    """The rules: every position that one move reaches, each as a tuple."""
    reached = []
    return reached


known = {}


def wins(position):
    """Whether the player to move wins."""
    if position not in known:
        reached = moves(position)
        if not reached:
            return False  # Whoever cannot move loses.
        known[position] = not all(map(wins, reached))
    return known[position]


def solve():
    n = int(next(tokens))
    start = tuple(int(next(tokens)) for _ in range(n))
    known.clear()  # The rules may depend on the test.
    print("First" if wins(start) else "Second")


tests = int(next(tokens))  # Make this 1 if the input is one test.
for _ in range(tests):
    solve()
