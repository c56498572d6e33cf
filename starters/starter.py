"""A starter for `convex-lab grade`. Write solve(); the input and output are done.

Grade it:    npx convex-lab grade --task distance starter.py
Try a pair:  echo 3 0 0 2 0 0 2 3 5 0 7 0 7 2 | python3 starter.py
"""

import json
import sys


def solve(a, b):
    """Measures two convex polygons, each a list of (x, y) in counter-clockwise order.

    Return the fields that your task needs. Shapes that only touch are intersecting.

        intersection     {"intersecting": True}
        distance         {"distance": 3.0}, which is 0 on overlap
        closest-points   {"distance": 3.0, "point_a": (2, 0), "point_b": (5, 0)}, with no points on overlap
        depth            {"depth": 0.5, "normal": (1, 0)}, from A to B, or {"depth": 0} when apart

    Your own print() calls do no harm.
    """
    return {"distance": 0.0}


def report(kind, **fields):
    """Prints a step. Steps are optional, and let the grader name the first one that is wrong.

    GJK:        report("start", simplex=[w])
                report("support", direction=d, w=w)
                report("simplex", simplex=[w1, w2])
    Lin-Canny:  report("start", features=["v0", "v0"])
                report("region", next=["e0", "v0"])
    """
    # The first line break ends any print() that left its line open, and tolist() serves NumPy's values.
    print("\n" + json.dumps({"kind": kind, **fields}, default=lambda value: value.tolist()), flush=True)


def read_polygon(numbers):
    count = int(next(numbers))
    return [(float(next(numbers)), float(next(numbers))) for _ in range(count)]


if __name__ == "__main__":
    for line in sys.stdin:
        numbers = iter(line.split())
        report("answer", **solve(read_polygon(numbers), read_polygon(numbers)))
