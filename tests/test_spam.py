import re
import unicodedata

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import Ridge

from polyfit_helpers import least_squares, spam

TRAIN, Y = spam.messages("treino")
TEST, Y_TEST = spam.messages("teste")
POOL = ["pague", "apague", "taxa", "prêmio", "e-mail", "r$"]


def test_every_even_prefix_of_each_set_is_balanced():
    assert Y.tolist() == [1, -1] * 150
    assert Y_TEST.tolist() == [1, -1] * 50


def test_no_message_is_a_near_copy_of_another():
    present = CountVectorizer(binary=True).fit_transform(TRAIN + TEST).toarray().astype(float)
    shared, size = present @ present.T, present.sum(axis=1)
    jaccard = shared / (size + size[:, None] - shared)
    assert np.triu(jaccard, 1).max() < 0.5


def test_no_message_holds_an_address_or_a_telephone_number():
    assert not re.findall(r"@|https?:|www|\.com|\d{4}[- ]?\d{4}", "\n".join(TRAIN + TEST))


def test_the_careful_list_comes_from_the_training_spam():
    counts = spam.word_counts(TRAIN, spam.words(spam.CAREFUL_LIST))
    assert np.all(counts[Y > 0].sum(axis=0) > counts[Y < 0].sum(axis=0))


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_words_ignore_case_numbers_and_punctuation(form):
    text = unicodedata.normalize(form, "PRÊMIO: R$50, por e-mail... 🎉 já! p4gue")
    assert spam.words(text) == ["prêmio", "r$", "por", "e-mail", "já", "p4gue"]


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.sampled_from(POOL)), st.lists(st.sampled_from(POOL)), st.integers(1, 4))
def test_rules_count_whole_words_and_repeats(used, suspicious, minimum):
    blocked = sum(word in suspicious for word in used) >= minimum
    answer = spam.apply_rules(["! ".join(used).upper()], ", ".join(suspicious), minimum)
    assert answer.tolist() == [1 if blocked else -1]


@pytest.mark.parametrize("n", [10, 130, 300])
def test_learning_agrees_with_scikit_learn_and_with_least_squares(n):
    counter = CountVectorizer(analyzer=spam.words, min_df=2).fit(TRAIN[:n])
    X, X_test = (np.insert(counter.transform(t).toarray(), 0, 1, axis=1) for t in (TRAIN[:n], TEST))
    ridge = Ridge(spam.PENALTY, fit_intercept=False, solver="svd").fit(X, Y[:n])
    learned = spam.learn(TRAIN[:n], Y[:n])
    assert learned.vocabulary == counter.get_feature_names_out().tolist()
    np.testing.assert_allclose(learned.weights, ridge.coef_, atol=1e-10)
    np.testing.assert_allclose(learned.weights, least_squares(X, Y[:n], spam.PENALTY), atol=1e-10)
    np.testing.assert_allclose(learned.scores(TEST), ridge.predict(X_test), atol=1e-10)


def test_a_vocabulary_is_read_as_the_messages_are():
    counts = spam.word_counts(["Taxa, taxa e prêmio"], ["TAXA", "Prêmio", "taxa"])
    assert counts.tolist() == [[2, 1, 2]]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: spam.messages("test"), "treino"),
        (lambda: spam.apply_rules("uma só", "taxa"), "colchetes"),
        (lambda: spam.apply_rules(TEST, ["taxa"]), "entre aspas"),
        (lambda: spam.word_counts(TEST, ["clique aqui"]), "uma única palavra"),
        (lambda: spam.learn(TRAIN, Y[:5]), "resposta"),
        (lambda: spam.learn(TRAIN, Y > 0), "resposta"),
        (lambda: spam.learn([], []), "exemplos"),
        (lambda: spam.learn(TRAIN * 7, np.tile(Y, 7)), "2000"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call()
