# scikit-learn's LinearSVC on tf-idf. Only the fit is timed, and every fifth document is held out.
# Arguments: a file of JSON lines with "text" and "label", and "words" or "pairs". Prints JSON.
import json
import sys
import time

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

TERMS = {"words": {"token_pattern": r"\w+"}, "pairs": {"analyzer": "char", "ngram_range": (1, 2)}}

with open(sys.argv[1], encoding="utf-8") as lines:
    documents = [json.loads(line) for line in lines]
taught = [document for i, document in enumerate(documents) if i % 5 != 0]
held_out = documents[::5]

vectorizer = TfidfVectorizer(sublinear_tf=True, min_df=2, **TERMS[sys.argv[2]])
matrix = vectorizer.fit_transform(document["text"] for document in taught)
labels = [document["label"] for document in taught]
seconds = []
for _ in range(3):
    start = time.perf_counter()
    model = LinearSVC(random_state=1).fit(matrix, labels)
    seconds.append(time.perf_counter() - start)
tests = vectorizer.transform(document["text"] for document in held_out)
accuracy = model.score(tests, [document["label"] for document in held_out])
print(json.dumps({"seconds": min(seconds), "accuracy": accuracy}))
