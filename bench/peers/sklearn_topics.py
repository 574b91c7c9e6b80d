# scikit-learn's NMF on the tf-idf matrix of texts that are already cut, with spaces between their words.
# Arguments: a file of JSON lines, and the number of topics. Prints JSON. Only the fit is timed.
import json
import sys
import time
import warnings

import numpy as np
from sklearn.decomposition import NMF
from sklearn.feature_extraction.text import TfidfVectorizer

warnings.simplefilter("ignore")
with open(sys.argv[1], encoding="utf-8") as lines:
    texts = [json.loads(line)["text"] for line in lines]
vectorizer = TfidfVectorizer(analyzer=str.split, min_df=5, max_df=0.5, sublinear_tf=True, dtype=np.float32)
matrix = vectorizer.fit_transform(texts)

seconds = []
for _ in range(2):
    model = NMF(int(sys.argv[2]), init="nndsvd", random_state=1)
    start = time.perf_counter()
    mixes = model.fit_transform(matrix)
    seconds.append(time.perf_counter() - start)

strongest = (mixes * np.linalg.norm(model.components_, axis=1)).argmax(axis=1)
words = vectorizer.get_feature_names_out()[np.argsort(-model.components_, axis=1)[:, :10]]
print(json.dumps({"seconds": min(seconds), "strongest": strongest.tolist(), "words": words.tolist()}))
