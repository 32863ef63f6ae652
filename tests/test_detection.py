import subprocess
import sys

import pytest

from reviewsent.scoring import Router, detect_language

SPANISH = [
    "Buen trabajo.",
    "Excelente",
    "ok",
    "10/10 👍",
    "Rechazar.",
    "MUY MAL ESCRITO",
    "ta bien nomas",
    "q peli mas aburrida xD",
    "jajaja malisimaaa",
    "Hotel limpio, personal amable.",
    "Paper interesante, mejorar abstract.",
    "Falta related work.",
    "Metodologia deficiente, bibliografia escasa",
    "Todo perfecto, repetiremos!!!",
    "Wifi lento, parking caro, buffet normalito",
    "Revisar ortografía.",
    "Bacán el aporte, pero le falta harto",
    "Un bodrio infumable",
    "Genial ¯\\_(ツ)_/¯",
    "α y β no se definen",
    'La frase "this is the only one of the methods that we could not test" sobra.',
    "Citar a Smith et al. y a Dupont et al.",
]
ENGLISH = [
    "The paper lacks novelty.",
    "Great paper!",
    "Poorly written.",
    "Not convincing",
    "Reject.",
    "Well motivated, solid evaluation.",
    "I don’t buy it",
    "No baselines, no ablations, no code.",
    "A solid contribution.",
    "Bad paper.",
]
OTHERS = [
    ("pt", "O artigo está bem escrito, mas faltam experimentos."),
    ("pt", "A proposta é interessante e a metodologia está correta."),
    ("pt", "Os resultados nao sao convincentes."),
    ("pt", "Trabalho muito fraco."),
    ("ca", "La metodologia és feble i els resultats no convencen."),
    ("ca", "L'article està ben escrit i la proposta és original."),
    ("it", "La proposta è interessante ma manca una valutazione."),
    ("it", "Camera sporca e personale molto scortese."),
    ("fr", "Cet article est mal écrit."),
    ("fr", "La méthode proposée manque de rigueur et les résultats sont faibles."),
    ("de", "Die Arbeit ist leider schlecht geschrieben."),
    ("nl", "Het artikel is niet goed geschreven."),
    ("pl", "Artykuł jest źle napisany i brakuje eksperymentów."),
    ("tr", "Makale iyi yazılmış ancak deneyler yetersiz."),
    ("ru", "Статья написана очень плохо."),
    ("zh", "这篇论文写得很好。"),
    ("ja", "この論文はとても良い。"),
    ("ar", "هذه الورقة مكتوبة بشكل جيد"),
]


@pytest.mark.parametrize("text", SPANISH)
def test_short_or_informal_spanish_is_never_taken_for_another_language(text):
    assert detect_language(text) in ("es", None)


@pytest.mark.parametrize("text", ENGLISH)
def test_short_clear_english(text):
    assert detect_language(text) == "en"


@pytest.mark.parametrize(("language", "text"), OTHERS)
def test_other_languages_short_and_long(language, text):
    assert detect_language(text) == language
    assert detect_language(" ".join([text] * 200)) == language


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        *[("en_reviews", text) for text in ("Bad", "No contribution.", "Marginal contribution")],
        *[("es_reviews", text) for text in ("Malo", "No original", "Falta related work.")],
        ("es_reviews", "El resumen es vago: 'we don't know which of the methods is the best'."),
        ("en_reviews", "It is wrong to say ‘los datos son muy pocos y hay más ruido que señal’."),
        ("en_reviews", "The authors' proof isn't right, nor are the readers' doubts met."),
    ],
)
def test_a_few_words_go_to_the_rules_that_know_them(rules, text):
    engine = Router().route(text).engine
    assert engine.program.name == rules


def test_an_english_title_does_not_decide_a_spanish_review():
    title = "Review of: On the limits of what can be learned from the data that we have.\n"
    body = "Los experimentos son pocos y las figuras no se leen, pero la idea es buena. "
    assert detect_language(title + body * 4) == "es"


def test_ordinary_texts_do_not_load_the_identifier():
    texts = ["El método no es adecuado.", "Los datos son muy pobres.", "The proof is wrong."]
    texts.append("O trabalho é muito bom, mas não tem uma avaliação, e ainda pode ser melhor.")
    code = (
        "import sys; from reviewsent.scoring import detect_language;"
        f"print(*map(detect_language, {texts!a}), 'py3langid' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["None", "es", "en", "pt", "False"]
