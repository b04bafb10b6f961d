"""What one would write without hotbag: `python scripts.py JOB ARGUMENT...`."""

import csv
import json
import sys
from pathlib import Path


def lines(path):
    return Path(path).read_text("utf-8").rstrip("\n").split("\n")


def table(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return zip(*rows, strict=True)


def counted(texts):
    from sklearn.feature_extraction.text import CountVectorizer

    vectorizer = CountVectorizer()
    return vectorizer, vectorizer.fit_transform(texts)


def npz(path, out):
    from scipy.sparse import save_npz

    vectorizer, counts = counted(lines(path))
    save_npz(out, counts, compressed=False)
    Path(f"{out}.txt").write_text("\n".join(vectorizer.get_feature_names_out()), "utf-8")


def jsonl(path):
    vectorizer, counts = counted(lines(path))
    words = vectorizer.get_feature_names_out()[counts.indices].tolist()
    values, ends = counts.data.tolist(), counts.indptr.tolist()
    for row in range(counts.shape[0]):
        span = slice(ends[row], ends[row + 1])
        vector = dict(zip(words[span], values[span], strict=True))
        print(json.dumps({"line": row + 1, "vector": vector}, ensure_ascii=False))


def trained(path):
    from sklearn.naive_bayes import MultinomialNB

    labels, texts = table(path)
    vectorizer, counts = counted(texts)
    return vectorizer, MultinomialNB().fit(counts, labels)


def fit(train, out):
    import pickle

    Path(out).write_bytes(pickle.dumps(trained(train)))


def predict(fitted, path):
    import pickle

    vectorizer, model = pickle.loads(Path(fitted).read_bytes())
    texts = lines(path)
    shares = model.predict_proba(vectorizer.transform(texts))
    labels, sure = model.classes_[shares.argmax(1)].tolist(), shares.max(1).tolist()
    for label, share, text in zip(labels, sure, texts, strict=True):
        print(f"{label}\t{share:.1%}\t{text}")


def classify(train, test):
    from sklearn.metrics import classification_report

    vectorizer, model = trained(train)
    labels, texts = table(test)
    print(classification_report(labels, model.predict(vectorizer.transform(texts))))


def search(query, path):
    import bm25s

    texts, index = lines(path), bm25s.BM25()
    index.index(bm25s.tokenize(texts, stopwords=None, show_progress=False), show_progress=False)
    asked = bm25s.tokenize(query, stopwords=None, show_progress=False)
    rows, scores = index.retrieve(asked, k=10, show_progress=False)
    for row, score in zip(rows[0], scores[0], strict=True):
        print(score, texts[row])


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
