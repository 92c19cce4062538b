"""The pairs here are model-labelled."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.matching import matches

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def pairs(text):
    rows = [pair.strip() for line in text.splitlines() for pair in line.split("|")]
    return pytest.mark.parametrize("pair", [row for row in rows if row])


def verdicts(pair):
    answer, guess = pair.split(" ~ ")
    return {matches(answer, guess), matches(guess, answer)}


@pairs("""
    penguin ~ pengiun | elephant ~ elefant | scissors ~ sissors | rhinoceros ~ rinoseros | knife ~ nife
    squirrel ~ skwirel | dinosaur ~ dinasour | spaghetti ~ spagetti | broccoli ~ brocolli | cat ~ kat
    dog ~ dgo | sun ~ sunn | boat ~ bote | kangaroo ~ kangeroo | sandwich ~ sandwitch | castle ~ cassel
    caterpillar ~ catapiller | vacuum ~ vaccum | ghost ~ gost | guitar ~ gitar | tomatoes ~ tomatos
    penguins ~ pengwin | Pikachu ~ pickachu | flying saucer ~ flyng saucr | ostrich ~ ostridge
    lighthouse ~ litehouse | ukulele ~ ukelele | pyramid ~ piramid | cat ~ caaaat | giraff ~ girafe
    owl ~ owkl | monkey ~ minkey | food chain ~ foo dchain | anglerfish ~ abglerfish
""")
def test_b11_an_evident_misspelling_matches(pair):
    assert verdicts(pair) == {True}


@pairs("""
    owl ~ owls | fox ~ foxes | puppy ~ puppies | potato ~ potatoes | bus ~ buses | wolf ~ wolves
    goose ~ geese | child ~ children | person ~ people | snowman ~ snowmen | tooth ~ teeth | ox ~ oxen
    cactus ~ cacti | cactuses ~ cacti | octopus ~ octopi | die ~ dice | larva ~ larvae | oasis ~ oases
    bookshelf ~ bookshelves | mother-in-law ~ mothers in law | UFO ~ ufos | cookie ~ cookies | toe ~ toes
    dress ~ dresses | ski ~ skis | taco ~ tacos | dormouse ~ dormice | gato ~ gatos
""")
def test_b11_singular_matches_plural(pair):
    assert verdicts(pair) == {True}


@pairs("""
    colour ~ color | harbours ~ harbor | theatre ~ theater | centre ~ center | grey ~ gray | tyres ~ tire
    pyjamas ~ pajamas | doughnuts ~ donut | aeroplane ~ airplane | plough ~ plow | axe ~ ax | mould ~ mold
    traveller ~ traveler | moustache ~ mustache | fertiliser ~ fertilizer | licence ~ license
    TV ~ television
    jewellery ~ jewelry | encyclopaedia ~ encyclopedia | yoghurt ~ yogurt | suit of armour ~ suit of armor
""")
def test_b11_british_matches_american(pair):
    assert verdicts(pair) == {True}


@pairs("""
    owl ~ An OWL!! | man on the moon ~ a man on moon | hot dog ~ hotdogs | snowman ~ snow men | yo-yo ~ yoyo
    jack-in-the-box ~ jack in a box | jack in the box ~ jackinthebox | ice cream ~ icecreem | X-ray ~ xray
    bird's nest ~ birds nest | bird’s nest ~ bird nest | salt & pepper ~ salt and pepper | 3 pigs ~ three pigs
    U.F.O. ~ ufo | jalapeño ~ jalapeno | café ~ cafè | Straße ~ STRASSE | smørrebrød ~ smorrebrod
    ｃａｔ ~ cat | cat ~ cat 🐱 | 1,000 ants ~ 1000 ants
    R2-D2 ~ r2d2 | A-frame ~ aframe | butterfly ~ buter fly
    ёлка ~ Елка | γάτα ~ ΓΑΤΑ | ネコ ~ ﾈｺ
    黒い 猫が いる ~ 黒い猫 がいる。 | كَلْب ~ كلب
    ❤️ ~ ❤ | 🐱 ~ 🐱!
""")
def test_b11_articles_accents_spacing_and_punctuation_do_not_count(pair):
    assert verdicts(pair) == {True}


@pairs("""
    mouse ~ moose | angel ~ angle | bear ~ bare | flour ~ flower | snake ~ snack | prince ~ princess
    diary ~ dairy | four ~ for | tour ~ tor | tyre ~ type | filling ~ filing | timbre ~ timber | new ~ news
    short ~ shorts | cap ~ capes | sky ~ skis | Austria ~ Australia | Iran ~ Iraq | Mario ~ Wario
    run ~ running | zoo ~ zoon | kettle ~ kirtles | bottle ~ botflies | orchestra ~ olestra
    snowcap ~ snowcat | sea horse ~ seahouse | hot dog ~ hot hog | corn ~ acorn | a corn ~ acorn | man ~ woman
    tricycel ~ bicycle | desserrt ~ desert | hous ~ horse | unicycle ~ bicycle | Roman ~ ramen | pen ~ pin
    gato ~ pato | caballo ~ cabello | Hund ~ Mund | perro ~ pero | poet ~ pet | sofa ~ couch | Mr ~ Mrs
""")
def test_b11_one_real_word_is_never_taken_for_another(pair):
    assert verdicts(pair) == {False}


@pairs("""
    fish ~ flying fish | cat chases dog ~ dog chases cat | houseboat ~ boathouse | cat in box ~ cat on box
    vitamin A ~ vitamin | plan A ~ plan B | 101 dogs ~ 102 dogs | 1.5 ~ 15 | -5 ~ 5 | 12 cats ~ 1 2 cats
    a ~ the | cat ~ not a cat | $5 ~ £5 | 1000 ~ 10000
""")
def test_b11_every_word_and_their_order_count(pair):
    assert verdicts(pair) == {False}


@pairs("""
    かき ~ かぎ | ハン ~ パン | कल ~ काल | दिन ~ दीन | ข้าว ~ ขาว | ปู ~ ป่า | мой ~ мои | кошка ~ мошка
    말 ~ 발
    猫 ~ 犬 | dưa ~ dừa | bò ~ bơ | 🐱 ~ 🐶 | 🇫🇷 ~ 🇩🇪 | ??? ~ !!! | :) ~ :( | I ❤ cats ~ I 💔 cats | 🐱 ~ cat
""")
def test_b11_different_words_and_signs_stay_apart_in_any_script(pair):
    assert verdicts(pair) == {False}


@pairs("""
    glass ~ glasses | a glass ~ the glasses | man with a glass ~ man with glasses | spectacle ~ spectacles
    brace ~ braces | custom ~ customs | draught ~ draughts | chequers ~ checker | wood ~ woods | blind ~ blinds
""")
def test_b11_a_plural_with_a_meaning_of_its_own_is_another_word(pair):
    assert verdicts(pair) == {False}


@pairs("""
    wine glass ~ wine glasses | glass of milk ~ glasses of milk | tree trunk ~ tree trunks | glasses ~ glases
    wine glasses ~ wineglasses | hourglass ~ hourglasses | checkers ~ chequers | lamp shade ~ lamp shades
""")
def test_b11_the_words_around_such_a_plural_can_make_it_a_plain_one(pair):
    assert verdicts(pair) == {True}


@pairs("""
    Moana ~ moan | groot ~ grout | aslan ~ Asian | tintin ~ tinting | Smaug ~ smug | Asterix ~ asterisk
    Vanya ~ Tanya | Bolto ~ bolt | Gaku ~ haku | Pango ~ pinto | Zorp ~ corp | Tarvo ~ taro | Duska ~ dusk
    Wales ~ whales | Mary ~ marry | Big Ben ~ big bin | root beer ~ Root Bear
""")
def test_b11_a_name_is_not_a_misspelt_word(pair):
    assert verdicts(pair) == {False}


@pairs("""
    Dgo ~ dog | Hoyse ~ house | Kat ~ cat | Lemun ~ lemon | Shrk ~ shark | Minkey ~ monkey | Owll ~ owl
    Simba ~ simbah | Nemo ~ nemmo | santa claus ~ Santa Clause | Robin Hood ~ Robyn Hood
    anchor ~ anker | scholar ~ skolar | parachute ~ parashoot | chef ~ shef | boutique ~ booteek | laugh ~ laff
    xylophone ~ zylofone | cabbage ~ cabij | ballet ~ ballay | Christmas ~ krismas | mosquitoes ~ moskito
    chameleon ~ kamelion | guitar ~ gittar | stomach ~ stumak
""")
def test_b11_a_misspelling_matches_by_ear_or_with_a_capital(pair):
    assert verdicts(pair) == {True}


def test_blanks_match_nothing():
    assert not matches("", " ")
    assert not matches("cat", "")


@seeded
@given(st.text(min_size=1, max_size=100).filter(str.strip))
def test_b11_any_text_matches_itself(text):
    assert matches(text, text)


@seeded
@given(st.text("aehst é-1", max_size=8), st.text("aehst é-1", max_size=8))
def test_the_order_of_the_texts_makes_no_difference(first, second):
    assert matches(first, second) == matches(second, first)
