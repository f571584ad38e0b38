import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbtools.incomplete.bayes_net import BayesNet, Variable
from kbtools.incomplete.bif import read_bif, write_bif
from kbtools.incomplete.tasks import write_example_network
from kbtools.model.errors import InputError

HEAD = """network n { }
variable A { type discrete [ 2 ] { yes, no }; }
variable B { type discrete [ 2 ] { b1, b2 }; }
probability ( A ) { table 0.3, 0.7; }
"""
ROWS = "probability ( B | A ) { (yes) 0.9, 0.1; (no) 0.2, 0.8; }"
ODD_STATES = ("<5", "5-12", "12+", ">=7.5", "Asy/Patch", "légère", "NA", "01", "TRUE", "very high")


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("bif") / "net.bif"


def read(path, text):
    path.write_text(text, encoding="utf-8", newline="")
    return read_bif(path)


def pair(parent, child):
    rng = np.random.default_rng(0)
    sizes = len(parent.states), len(child.states)
    tables = (rng.dirichlet(np.ones(sizes[0])), rng.dirichlet(np.ones(sizes[1]), sizes[0]))
    return BayesNet((parent, child), ((), (0,)), tables)


@pytest.mark.parametrize(
    "text",
    [
        HEAD + ROWS,
        HEAD + "probability ( B | A ) { (no) 0.2, 0.8; (yes) 0.9, 0.1; }",
        HEAD + "probability ( B | A ) { table 0.9, 0.2, 0.1, 0.8; }",
        HEAD + "probability ( B | A ) { (yes) 0.9, 0.1; default 0.2, 0.8; }",
        HEAD + 'probability("B" "A"){// x\nproperty "a; b}";(yes)9e-1 .1;/* } */(no).2 .8;};',
        "\ufeff" + (HEAD + ROWS).replace("\n", "\r\n"),
        ROWS + HEAD.replace("\n", " ").replace("[ 2 ] ", "[2]"),
    ],
)
def test_layout_comments_row_order_table_and_default_give_the_same_network(path, text):
    net = read(path, text)
    assert net.arcs == [("A", "B")]
    assert net.tables[1] == pytest.approx(np.array([[0.9, 0.1], [0.2, 0.8]]))


def test_rounding_error_in_a_row_is_scaled_away(path):
    text = "variable A { type discrete [3] {a,b,c}; } probability (A) { table .3333 .3333 .3333; }"
    assert read(path, text).tables[0] == pytest.approx([1 / 3] * 3, abs=1e-12)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0.9, 0.1", "0.5, 0.4", r":5: the row \(yes\) of B sums to 0.9"),
        ("0.9, 0.1", "0.9, 0.05, 0.05", ":5: .* has 3 probabilities"),
        ("0.9, 0.1", "1.5, -0.5", ":5: found '1.5'"),
        ("0.9, 0.1", "nan, 0.1", ":5: found 'nan'"),
        ("(no) 0.2, 0.8;", "", r":5: B has no row \(no\)"),
        ("(no)", "(yes)", ":5: B has this row twice"),
        ("(no)", "(maybe)", r":5: the row \(maybe\) of B does not fit"),
        ("B | A", "B | C", ":5: C is not declared"),
        ("B | A", "B | B", ":5: .* names a variable twice"),
        ("[ 2 ] { b1", "[ 3 ] { b1", ":3: B declares 3 states"),
        ("variable B", "variable A", ":3: A is declared twice"),
        ("( A ) { table", "( A | B ) { default", "cycle: A -> B -> A"),
        ("0.8; }", "0.8;", "cut short"),
        (ROWS, "", "B has no probability block"),
        (HEAD + ROWS, "", "no variable"),
    ],
)
def test_a_faulty_network_is_refused_with_its_place_and_cause(path, old, new, message):
    with pytest.raises(InputError, match=message):
        read(path, (HEAD + ROWS).replace(old, new))


def test_a_default_row_cannot_ask_for_a_huge_table(path):
    names = [f"v{i}" for i in range(30)]
    text = "".join(f"variable {name} {{ type discrete [2] {{a,b}}; }}" for name in names)
    with pytest.raises(InputError, match="limit"):
        read(path, f"{text} probability ({' '.join(names)}) {{ default .5 .5; }}")


@pytest.fixture
def odd(tmp_path):
    unwritable = ("a, b", "x (y)", "{}", "table 1", "defaulted", "//", "5%", '"', "type", "__a")
    plain = pair(Variable("grade", ODD_STATES), Variable.numeric("sodium", [-1.5, 135]))
    numbers = Variable("7", ("2", "0", "1", "1e3", "1.0", "a_5"))
    hard = pair(Variable("Age (years)", unwritable), numbers)
    parents = ((), (0,), (), (2,))
    net = BayesNet(plain.variables + hard.variables, parents, plain.tables + hard.tables)
    write_bif(net, tmp_path / "ours.bif")
    return net


def assert_same(net, again, tolerance):
    theirs = {v.name: (v, table) for v, table in zip(again.variables, again.tables, strict=True)}
    assert sorted(again.arcs) == sorted(net.arcs)
    for variable, table in zip(net.variables, net.tables, strict=True):
        assert theirs[variable.name][0] == variable
        assert theirs[variable.name][1] == pytest.approx(table, abs=tolerance)


def test_any_states_survive_pgmpys_reading_and_saving(odd, tmp_path):
    readwrite = pytest.importorskip("pgmpy.readwrite")
    model = readwrite.BIFReader(tmp_path / "ours.bif").get_model()
    assert model.check_model()
    cpd = model.get_cpds("sodium")
    assert cpd.state_names["grade"][:3] == ["___3C5", "__5_2D12", "__12_2B"]
    assert cpd.state_names["grade"][6:9] == ["NA", "01", "TRUE"]
    assert pytest.approx(odd.tables[1], abs=1e-15) == cpd.values.T
    (tmp_path / "theirs.bif").write_text(str(readwrite.BIFWriter(model)))
    assert_same(odd, read_bif(tmp_path / "theirs.bif"), 1e-12)


def test_any_states_survive_pyagrums_reading_and_saving(odd, tmp_path):
    pyagrum = pytest.importorskip("pyagrum")
    model = pyagrum.loadBN(str(tmp_path / "ours.bif"))
    assert model.cpt("sodium")[{"grade": "__12_2B"}] == pytest.approx(odd.tables[1][2], abs=1e-6)
    pyagrum.saveBN(model, str(tmp_path / "theirs.bif"))
    assert_same(odd, read_bif(tmp_path / "theirs.bif"), 1e-5)


def test_the_example_is_read_by_both_peers(tmp_path):
    pyagrum, readwrite = map(pytest.importorskip, ("pyagrum", "pgmpy.readwrite"))
    write_example_network(path := tmp_path / "cough.bif")
    names = {variable.name for variable in read_bif(path).variables}
    assert pyagrum.loadBN(str(path)).names() == names
    assert set(readwrite.BIFReader(path).get_model().nodes) == names


def test_names_that_the_first_release_encoded_are_read(path):
    text = (HEAD + ROWS).replace("n { }", "n { property percent-encoded-names ; }")
    assert read(path, text.replace("b1", "x%20%28y%29")).variables[1].states == ("x (y)", "b2")


@given(
    st.lists(
        st.text('ab_.é%20{}(),;|"/*\\\n\r\t\0\xa0', min_size=1), min_size=4, max_size=6, unique=True
    )
)
def test_any_names_survive_a_write_and_a_read(path, words):
    net = pair(Variable(words[0], tuple(words[2:])), Variable(words[1], tuple(words[:2])))
    path.unlink(missing_ok=True)
    write_bif(net, path)
    again = read_bif(path)
    assert again.variables == net.variables
    assert again.tables[1] == pytest.approx(net.tables[1], abs=1e-15)


@given(
    st.integers(0, len(HEAD + ROWS)), st.integers(0, 9), st.text('{}()[],;|"/*aA01. \n', max_size=4)
)
def test_any_damage_gives_a_network_or_an_error_of_ours(path, start, length, patch):
    text = HEAD + ROWS
    try:
        net = read(path, text[:start] + patch + text[start + length :])
    except InputError as error:
        assert str(path) in str(error)
    else:
        assert all(np.allclose(table.sum(axis=-1), 1) for table in net.tables)
