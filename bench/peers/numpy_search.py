# Milliseconds for the exact top ten among unit vectors, the best of three passes. Arguments: a folder, and the length.
import json
import sys
import time

import numpy as np

folder, dimensions = sys.argv[1], int(sys.argv[2])
vectors, queries = (np.fromfile(f"{folder}/{name}", np.float32).reshape(-1, dimensions) for name in ("vectors", "queries"))
vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)


def best(query):
    scores = vectors @ query
    top = np.argpartition(scores, -10)[-10:]
    return top[np.argsort(-scores[top])].tolist()


times = []
for _ in range(3):
    start = time.perf_counter()
    found = [best(query) for query in queries]
    times.append(1000 * (time.perf_counter() - start) / len(queries))
print(json.dumps({"time": min(times), "found": found}))
