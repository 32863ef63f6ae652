from pathlib import Path

import pytest

import reviewsent

TABLE = """\
pos\tword_en\tword_sp\tpositive\tnegative\tobjective\tindex\tsynset
a\tclear\tclaro\t+0.75\t-0\t0.25\t0\t00000001
a\tlucid\tclaro\t+0.75\t-0\t0.25\t0\t00000001
a\tpale\tclaro\t+0\t-0.25\t0.75\t1\t00000002
a\tmurky\tNone\t+0\t-0.5\t0.5\t0\t00000003
n\ttypo\terrata\t+0\t-0.125\t0.875\t0\t00000004
n\tformat\tformato\t+0\t-0\t1\t0\t00000005
n\tlayout\thechura\t+0\t-0\t1\t0\t00000005
v\tshape\tmoldear\t+0\t-0\t1\t0\t00000005
"""
SYNSETS = """\
# POS\tID\tPosScore\tNegScore\tSynsetTerms\tGloss
a\t00000001\t0.75\t0\tsound#1 well_made#1\tin order; "a sound plan
a\t00000002\t0\t0.75\tsound#2\tmade up for this test
\t\t\t\t#\t
"""
SENTICON = """\
<?xml version="1.0" encoding="UTF-8" ?>
<senticon lang="es"><layer level="1">
<positive><lemma pos="a" pol="0.5" std="0"> válido </lemma>
<lemma pos="v" pol="0.25" std="0"> valer_la_pena </lemma></positive>
<negative><lemma pos="n" pol="-0.25" std="0"> valido </lemma></negative>
</layer></senticon>
"""


@pytest.fixture
def imported(rsrules, tmp_path):
    """Imports a resource, and gives an engine with the lexicon."""

    def load(resource, *options, opening=""):
        (tmp_path / "resource").write_bytes(resource.encode())
        result = rsrules("import", "resource", "-o", "out.yaml", *options)
        assert result.exit_code == 0, result.output
        (tmp_path / "out.rules").write_text(f'{opening}\nlexicon "out.yaml"\n')
        return reviewsent.load("out.rules")

    return load


def scores(engine, *texts):
    return [result.score for result in engine.score_many(texts)]


def test_a_translated_table_gives_the_mean_of_a_words_synsets(imported):
    assert scores(imported(TABLE), "claras", "erratas", "None", "murky") == [0.25, -0.125, 0, 0]
    assert scores(imported(TABLE, "--language", "en", "--times", "4"), "murky", "claro") == [-2, 0]


def test_sentiwordnets_own_layout_weighs_senses_by_rank(imported):
    assert scores(imported(SYNSETS, opening="language en"), "sound", "well made") == [0.25, 0.75]


def test_senticon_inflects_and_tells_accents_apart(imported, rsrules):
    assert scores(imported(SENTICON), "válidas", "valido", "valió la pena") == [0.5, -0.25, 0.25]
    assert rsrules("check", "out.rules").exit_code == 0


@pytest.mark.parametrize(
    "resource",
    [
        "no\t-1\nde lujo\t1.5\n:(\t-1\n",
        "\ufeffpalabra;valor\r\nNo;negativo\r\n\r\nde lujo;1,5\r\n:(;−1\r\n;\r\n",
        'My words\nword,value\nno,-1\n"de lujo","1,5"\n:(,negative\n',
        "# a comment\nno -1\nde_lujo 1,5\n:( -1\n",
        "-1,no\n1.5E+00,de lujo\n-1,:(",
    ],
)
def test_a_word_list_reads_the_same_however_it_is_saved(imported, resource):
    assert scores(imported(resource), "no", "de lujo", ":(", "lujo") == [-1, 1.5, -1, 0]


def test_the_papers_words_take_values_and_its_aspects_synonyms(imported):
    engine = imported(TABLE, "--words", "es/paper.yaml")
    assert scores(engine, "claro", "errata", "excelente") == [0.25, -0.125, 0.5]
    tags = {token.text: token.tags for token in engine.explain("hechuras moldear").tokens}
    assert "format_term" in tags["hechuras"]
    assert not tags["moldear"]


@pytest.mark.parametrize(
    ("resource", "cause"),
    [
        (b"", "gives no word a value"),
        (b"bueno\nmalo\n", "gives no word a value"),
        (b"bueno,1\nmalo,dos\n", "line 2 has 'dos'"),
        (b"bueno,1\nmalo,nan\n", "line 2 has 'nan'"),
        (b"word,value\nbueno,n/a\nmalo,-1\n", "line 2 has 'n/a'"),
        (b"1,bueno,0.5\n", "line 1 has two numbers"),
        (b"bueno,0,5\n", "line 1 has two numbers"),
        ("pésimo,-3\n".encode("cp1252"), "--encoding"),
        (SENTICON.encode()[:-20], "line"),
        (b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "Entities"),
        (TABLE.encode() + b"a\tcut", "line 10 has 2 columns"),
    ],
)
def test_a_bad_resource_names_its_fault_and_spares_the_output(rsrules, tmp_path, resource, cause):
    (tmp_path / "resource").write_bytes(resource)
    (tmp_path / "out.yaml").write_text("precious")
    result = rsrules("import", "resource", "-o", "out.yaml")
    assert (result.exit_code, cause in result.output) == (1, True), result.output
    assert (tmp_path / "out.yaml").read_text() == "precious"


def test_a_synonym_without_a_value_does_not_push_out_the_words_that_have_one(rsrules):
    Path("own.yaml").write_text("bed_term:\n  exact: [cama]\n  words:\n    2: [mullido]\n")
    rows = ["pos synset word positive negative", "n 1 cama 0 0", "n 1 lecho 0 0"]
    Path("senses.tsv").write_text("\n".join(rows).replace(" ", "\t"))
    written = rsrules("import", "senses.tsv", "--words", "own.yaml").stdout
    assert "lecho" in written and "2: [mullido]" in written
