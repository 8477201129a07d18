# ruff: noqa: E501
import pytest

import gistlight
from gistlight.text.language import load_language
from gistlight.text.terms import find_terms
from tests.samples import HTML, TEXT

# Each says that the river flooded the town after rain, and that a new bridge will be built.
SAMPLES = {
    "ar": "فاض النهر على المدينة بعد أسبوع من الأمطار الغزيرة. قررت الحكومة بناء جسر جديد في العام المقبل.",
    "cs": "Řeka po týdnu silných dešťů zaplavila celé město. Vláda rozhodla, že se v příštím roce postaví nový most přes řeku.",
    "da": "Floden oversvømmede hele byen efter en uge med meget nedbør. Regeringen har besluttet, at der skal bygges en ny bro til næste år.",
    "de": "Der Fluss hat nach einer Woche Regen die ganze Stadt überflutet. Die Regierung will im nächsten Jahr eine neue Brücke bauen.",
    "el": "Το ποτάμι πλημμύρισε την πόλη μετά από μια εβδομάδα βροχής. Η κυβέρνηση θα χτίσει μια νέα γέφυρα.",
    "es": "El río inundó toda la ciudad después de una semana de lluvias. El gobierno construirá un puente nuevo el año que viene.",
    "fa": "رودخانه پس از یک هفته باران شدید شهر را زیر آب برد. دولت سال آینده یک پل جدید می‌سازد.",
    "fi": "Joki tulvi kaupunkiin, kun oli satanut rankasti koko viikon. Hallitus on päättänyt, että ensi vuonna rakennetaan uusi silta.",
    "fr": "La rivière a inondé toute la ville après une semaine de pluie. Le gouvernement construira un nouveau pont l'année prochaine.",
    "he": "הנהר הציף את העיר אחרי שבוע של גשמים כבדים. הממשלה החליטה לבנות גשר חדש בשנה הבאה.",
    "hi": "एक हफ़्ते की भारी बारिश के बाद नदी का पानी शहर में भर गया। सरकार अगले साल नया पुल बनाएगी।",
    "hu": "A folyó egy hét esőzés után elöntötte az egész várost. A kormány úgy döntött, hogy jövőre új hidat épít a folyón.",
    "id": "Sungai itu membanjiri seluruh kota setelah hujan deras selama seminggu. Pemerintah mengatakan bahwa jembatan baru bisa dibangun karena uangnya sudah ada.",
    "it": "Il fiume ha allagato tutta la città dopo una settimana di pioggia. Il governo costruirà un nuovo ponte il prossimo anno.",
    "ja": "一週間の大雨の後、川があふれて町が水につかった。政府は来年、新しい橋を建設する。",
    "ko": "일주일 동안 내린 폭우로 강이 넘쳐 도시가 물에 잠겼다. 그리고 정부는 내년에 새 다리를 건설한다.",
    "nl": "De rivier zette na een week van zware regen de hele stad onder water. De regering bouwt volgend jaar een nieuwe brug.",
    "pl": "Rzeka po tygodniu ulewnych deszczy zalała całe miasto. Rząd zdecydował, że w przyszłym roku zbuduje nowy most na rzece.",
    "pt": "O rio inundou toda a cidade depois de uma semana de chuva. O governo vai construir uma nova ponte no próximo ano, não antes.",
    "ro": "Râul a inundat întregul oraș după o săptămână de ploi puternice. Guvernul va construi un pod nou în anul următor.",
    "ru": "После недели сильных дождей река затопила весь город. Правительство построит новый мост в следующем году.",
    "sv": "Floden översvämmade hela staden efter en vecka med kraftigt regn. Regeringen har beslutat att bygga en ny bro nästa år.",
    "tr": "Nehir bir hafta süren şiddetli yağmurdan sonra bütün şehri su altında bıraktı. Hükümet gelecek yıl yeni bir köprü yapacak.",
    "uk": "Після тижня сильних дощів річка затопила все місто. Уряд вирішив, що наступного року збудує новий міст.",
    "vi": "Con sông đã làm ngập cả thành phố sau một tuần mưa lớn. Chính phủ sẽ xây một cây cầu mới vào năm tới.",
    "zh": "连续一周的大雨之后，河水淹没了整座城市。政府决定明年在河上修建一座新的大桥。",
}  # fmt: skip


@pytest.mark.parametrize("code", SAMPLES)
def test_a_language_is_detected_and_split(code):
    summary = gistlight.summarize(text=SAMPLES[code])
    assert (summary.language, len(summary.sentences)) == (code, 2)
    terms = find_terms([SAMPLES[code]], load_language(code))
    assert terms.is_stopword.sum() >= 1
    assert 7 <= (~terms.is_stopword).sum() <= 22


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("ar", "الجسر جسر"),
        ("de", "Brücke Brücken"),
        ("en", "Floods flooding"),
        ("fr", "café cafe\u0301s"),
        ("hi", "लड़का लड़कों"),
        ("ko", "정부는 정부가"),
        ("ru", "города городом"),
        ("tr", "IŞIK ışıklar"),
        ("sw", "mafuriko mafurikoni"),
    ],
)
def test_forms_of_a_word_share_a_term(code, words):
    assert find_terms([words], load_language(code)).token_term.tolist() == [0, 0]


def test_the_text_outweighs_a_wrong_lang_attribute():
    assert gistlight.extract(html=HTML.replace('lang="en"', 'lang="de"')).language == "en"


def test_the_lang_attribute_decides_a_short_text():
    assert gistlight.extract(html='<html lang="de-AT"><p>Alles in Ordnung.</p>').language == "de"


def test_the_option_outweighs_the_text():
    assert gistlight.summarize(text=TEXT, language="pt-BR").language == "pt"


def test_a_language_without_lists_gets_a_summary():
    text = (
        "Mto ulifurika na kuingia mjini baada ya wiki moja ya mvua kubwa. Watu wengi walihama. "
        "Serikali imesema kwamba itajenga daraja jipya juu ya mto mwaka ujao."
    )
    summary = gistlight.summarize(text=text, sentences=2)
    assert (summary.language, [each.index for each in summary.sentences]) == ("sw", [0, 2])
