"""The Preview's Find."""

from support import write


def finder(window):
    titles = {card["handle"]: title for title, card in window.cards().items()}
    return lambda words: [titles[handle] for handle in window.ask("preview/find", words=words)["handles"]]


def test_it_goes_by_whole_words_that_are_seen_and_by_aliases(bench):
    find = finder(bench("shifumi"))
    assert find("red 2") == ["red 2"]
    assert find("**") == find("matching") == []
    assert find("Joker") == ["Shifumi Wild"]
    assert find("green action skip") == ["green Skip a Turn"]


def test_it_minds_no_accent_and_takes_a_word_that_is_half_typed(bench):
    write("t.csv", "name,text,notes\nÉpée,Sharp,secret\nŻółw,Slow,\nRock,Hard,\nRocket,Fast,\n火の鳥,Hot,\n")
    find = finder(bench("t.csv"))
    assert [find(words) for words in ("epee", "ÉPÉE", "zolw", "鳥")] == [["Épée"], ["Épée"], ["Żółw"], ["火の鳥"]]
    assert (find("rock"), find("roc"), find("ock")) == (["Rock"], ["Rock", "Rocket"], [])
