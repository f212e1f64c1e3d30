import sys

input = sys.stdin.readline


def solve() -> None:
    pass


tests = int(input())  # Make this 1 if the input is one test.
for _ in range(tests):
    solve()
