"""The word filter in rooms that use other languages than English. The examples are model-labelled."""

import pytest

from game.host.actions import Refusal
from game.host.word_filter import filters, refuse_rude, rude_word

RUDE = {
    "es": "mierda|MIERDA!|m1erda|putas|cabron|m i e r d a|mierdaaaa|p*ta|coño",
    "pt-BR": "merda|caralho|putas|foda-se|buceta",
    "fr": "merde|putain|connards|l'enculé|encule|salope",
    "de": "Scheiße|SCHEISSE|Arschlöcher|ficken|Huren|Riesenarschloch",
    "it": "cazzo|stronzi|vaffanculo|merda",
    "nl": "klootzak|kut|hoeren|godverdomme",
    "pl": "kurwa|kurwą|gowno|spierdalaj|dupy",
    "ru": "хуй|пиздец|Сука|ёбаный|жопу|pizda",
    "tr": "orospu|SİKTİR|götler|amk",
    "id": "kontol|bangsat|ngentot",
    "ar": "شرموطة|الشرموطة|طيز",
    "hi": "चूतिया|मादरचोद|chutiya",
    "ja": "セックス|ちんこ|マンコ|ファック",
    "ko": "씨발|개새끼야|병신아|창녀가",
    "zh-Hans": "傻逼|他妈的|婊子|做愛",
}
INNOCENT = {
    "es": "un gato negro|un cono con martillo|una concha|la heroína|pollo|computadora|año nuevo|tití",
    "pt-BR": "uma aranha|comer frango assado|um pinto no saco|buraco negro|veado|computador|cubo",
    "fr": "un phoque|un pique-nique|une pédale|en retard|du fromage râpé|une gerbe|un concombre|la gueule du loup",
    "de": "der Mann ist dick|ein dicker Hund|zwei Möpse|mit Vögeln|Barsch|Marsch|schießen|ein Ass",
    "it": "un pesce|la regina|una sega|due palle|un topo|i fichi|un pisello|i monti",
    "nl": "je kunt het|een pot|een eikel|de hond uitlaten|een muts|hoe dan|een kok",
    "pl": "jajko|dmuchać balon|sukienka|cyrk|być",
    "ru": "хрен|голый король|рубля|хлеба|команда|сосна|на суку|небо",
    "tr": "SIK SIK|sıkıcı|ama|amca|götürmek|eski sikke",
    "id": "anjing|babi|cat air|bola",
    "ar": "لبوة|قضيب حديد|كسر|زبدة|مصباح",
    "hi": "कुत्ता|छोड़ दो|गाँधी|kutta",
    "ja": "女の子のいたずら|なめくじ|ファックスを送る|パチンコ|フック船長|ピエロ|スケッチ|ウルトラマンこわい",
    "ko": "보지 마|자지 않는 고양이|껌을 씹는 소|유모차|시발점",
    "zh-Hans": "牛奶|奶奶|他妈妈的猫|女性|鸡蛋|体操比赛|生日你好|红色情人节|路口交通|吃烤鸡吧",
}


@pytest.mark.parametrize("code", RUDE)
def test_a_language_stops_its_own_terms_and_english_ones(code):
    words = [*RUDE[code].split("|"), "fuck", "sh1t", "bitch", "s h i t", "🖕"]
    assert filters(code)
    assert [word for word in words if rude_word(f"12 {word} 34", (code,)) != word] == []


@pytest.mark.parametrize("code", INNOCENT)
def test_its_ordinary_words_pass_whatever_else_the_room_speaks(code):
    assert [text for text in INNOCENT[code].split("|") if rude_word(text, (code, *RUDE))] == []


def test_the_first_language_decides_what_is_ordinary():
    assert rude_word("dick", ("en", "de")) and not rude_word("dick", ("de", "en"))
    assert rude_word("con", ("fr", "es")) and not rude_word("café con leche", ("es", "fr"))
    assert rude_word("bite", ("fr", "en")) and not rude_word("a dog bite", ("en", "fr"))


def test_only_the_rooms_languages_are_checked():
    assert rude_word("kurwa", ("en", "pl")) == rude_word("kurwa", ("de", "pl")) == "kurwa"
    assert not rude_word("kurwa", ("de", "es"))


def test_a_term_is_found_where_no_spaces_mark_it():
    assert rude_word("这只猫是个婊子啊", ("zh-Hans",)) == "婊子"
    assert rude_word("猫がセックスする", ("en", "ja")) == "セックス"
    with pytest.raises(Refusal):
        refuse_rude("大きなちんこです", ("ja",))
