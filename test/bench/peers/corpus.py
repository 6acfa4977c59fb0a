"""scikit-learn's side of the corpus benchmark: corpus.py time|command|answers FILE QUERY..."""

import json
import re
import sys
import time
import unicodedata

import numpy as np
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity, euclidean_distances

mode, path, *queries = sys.argv[1:]
with open(path, encoding="utf8", newline="") as file:
    documents = [line for line in file.read().split("\n") if line]


def timed(work):
    start = time.perf_counter()
    result = work()
    return 1000 * (time.perf_counter() - start), result


def top_ten(scores):
    best = np.argpartition(-scores, 10)[:10]
    return best[np.argsort(-scores[best])]


def run(algorithms):
    """With its defaults. Of the ways to find topics, the quicker counts."""
    vectorizer = TfidfVectorizer()
    matrix_ms, matrix = timed(lambda: vectorizer.fit_transform(documents))
    query_ms, _ = timed(lambda: top_ten(cosine_similarity(vectorizer.transform(queries[:1]), matrix)[0]))
    topics_ms = min(timed(lambda: TruncatedSVD(3, algorithm=name).fit_transform(matrix))[0] for name in algorithms)
    return matrix_ms, matrix_ms + query_ms + topics_ms, vectorizer, matrix


def times():
    import sklearn
    from threadpoolctl import threadpool_info

    cold_matrix, cold_together, vectorizer, matrix = run(["arpack", "randomized"])
    warm = [run(["arpack", "randomized"])[:2] for _ in range(2)]
    # The query's vector is made beforehand, and not timed.
    vectors = [vectorizer.transform([query]) for query in queries]

    def per_query(work, inputs):
        return np.mean([min(timed(lambda: work(each))[0] for _ in range(30)) for each in inputs])

    kernels = {pool["architecture"] for pool in threadpool_info() if "architecture" in pool}
    return {
        "version": f"scikit-learn {sklearn.__version__} (BLAS kernel {', '.join(kernels)})",
        "coldMatrix": cold_matrix,
        "coldTogether": cold_together,
        "matrix": min(each[0] for each in warm),
        "together": min(each[1] for each in warm),
        "cosine": per_query(lambda q: top_ten(cosine_similarity(q, matrix)[0]), vectors),
        "product": per_query(lambda q: top_ten(matrix @ q), [vector.toarray()[0] for vector in vectors]),
    }


def word_rule():
    """Our rule, written apart from our tokenizer so that each checks the other."""
    used = set().union(*documents, *queries)

    def having(*categories):
        return "".join(re.escape(each) for each in used if unicodedata.category(each).startswith(categories))

    letters, marks = having("L", "Nd").replace("ʼ", ""), having("M")
    # Only the elisions that these texts have, as in "d'affaires".
    elided = "(?i:(?:[cdjlmnstv]|qu|com)(?='[aeiouyhàâéèêëîïôöùûü0-9]))"
    plusses = r"(?:(?<=[^\W\d])\+\+(?!\+|[^\W\d_]))?"
    sharp = r"[^\W\d_]#(?!#|[^\W\d_])"
    word = re.compile(f"{elided}|{sharp}|[{letters}](?:[{letters}{marks}]|'[{letters}])*{plusses}")
    plain = str.maketrans("‘’ʼ", "'''", "".join(each for each in used if unicodedata.category(each) == "Cf"))

    def fold(spelling):
        return unicodedata.normalize("NFC", unicodedata.normalize("NFKC", spelling).lower())

    return lambda text: [fold(each) for each in word.findall(text.translate(plain))]


def answers():
    from sklearn.preprocessing import normalize

    words = word_rule()
    vectorizer = TfidfVectorizer(analyzer=words, norm=None)
    lengths = np.array([len(words(each)) for each in documents])
    matrix = vectorizer.fit_transform(documents).multiply(1 / lengths[:, None]).tocsr()

    def places(scores, sign, name):
        order = np.argsort(np.round(sign * scores, 11), kind="stable")[:10]
        return [{"document": int(row) + 1, name: scores[row]} for row in order]

    def rankings(query):
        vector = vectorizer.transform([query]) / len(words(query))
        return {
            "raw": places(euclidean_distances(vector, matrix)[0], 1, "distance"),
            "unit": places(cosine_similarity(vector, matrix)[0], -1, "cosine"),
        }

    return {
        "size": {"documents": matrix.shape[0], "terms": matrix.shape[1], "tokens": int(lengths.sum())},
        "queries": [rankings(query) for query in queries],
        "singularValues": list(TruncatedSVD(3, algorithm="arpack").fit(normalize(matrix)).singular_values_),
    }


print(json.dumps({"time": times, "command": lambda: run(["arpack"])[:2], "answers": answers}[mode]()))
