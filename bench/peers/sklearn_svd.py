# scikit-learn's float32 TruncatedSVD on a matrix in raw files, with ARPACK's singular values as the exact ones.
# Arguments: folder, rows, columns, rank. Prints JSON.
import json
import sys
import time

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.linalg import svds
from sklearn.decomposition import TruncatedSVD

folder, rows, columns, rank = sys.argv[1], *map(int, sys.argv[2:])
parts = [("values", np.float32), ("indices", np.int32), ("offsets", np.int32)]
matrix = csr_matrix(tuple(np.fromfile(f"{folder}/{name}", kind) for name, kind in parts), shape=(rows, columns))

seconds = []
for _ in range(3):
    start = time.perf_counter()
    found = TruncatedSVD(rank, random_state=1).fit(matrix).singular_values_
    seconds.append(time.perf_counter() - start)
exact = np.sort(svds(matrix, rank, return_singular_vectors=False, random_state=1))[::-1]
print(json.dumps({"seconds": min(seconds), "found": found.tolist(), "exact": exact.tolist()}))
