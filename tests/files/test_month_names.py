"""The spellings of the months that are read. None may be lost, whatever Babel's names become."""

from datetime import date

import pytest

from calculator.files.dates import month_number, read_date

# Some Bengali names are here twice: with য় as one character, and as a letter and a dot.
SPELLINGS = {
    1: "an jan january one जनवरी जन॰ জানু জানুয়ারি জানুয়ারী জানুয়ারি",
    2: "feb february two फ़रवरी फ़र॰ फेब्रुअरी ফেব ফেব্রুয়ারি ফেব্রুয়ারী ফেব্রুয়ারি",
    3: "mar march three मार्च মার্চ",
    4: "apr april four अप्रिल अप्रैल এপ্রি এপ্রিল",
    5: "five may मई मे में মে",
    6: "jun june six जुन जून জুন",
    7: "jul july seven जुलाई जुल॰ জুল জুলাই",
    8: "aug august eight अगस्ट अगस्त अग॰ আগ আগস্ট",
    9: "nine sep sept september सितंबर सितम्बर सित॰ सेप्टेम्बर সেপ সেপ্টেম্বর",
    10: "oct october ten अक्टूबर अक्टोबर अक्तूबर अक्तू॰ অক্টো অক্টোবর",
    11: "eleven nov november नवंबर नवम्बर नव॰ नोभेम्बर নভে নভেম্বর",
    12: "dec december twelve डिसेम्बर दिसंबर दिसम्बर दिस॰ ডিসে ডিসেম্বর",
}


@pytest.mark.parametrize("month", SPELLINGS)
def test_every_spelling_of_a_month_is_read(month):
    for spelling in SPELLINGS[month].split():
        for written in (spelling, spelling.upper(), f"{spelling}.", f"({spelling})"):
            assert month_number(written) == month, written


@pytest.mark.parametrize(
    ("word", "month"),
    [
        ("फरवरी", 2),
        ("सितबर", 9),
        ("már", 3),
        ("ｍａｒ", 3),
        ("“mar”", 3),
        ("mar’", 3),
        ("मार्च।", 3),
        ("मार्च॰", 3),
        ("sat/mar", 3),
        ("1st", 1),
        ("03rd", 3),
        ("12th", 12),
        ("৩শে", 3),
        ("#3", 3),
    ],
)
def test_a_month_is_read_with_other_marks_or_as_an_ordinal(word, month):
    assert month_number(word) == month


@pytest.mark.parametrize(
    "word", ["", "a", "3", "13th", "4.2", "7:30", "5pm", "sat", "marc", "März", "mar/apr", "नव"]
)
def test_other_words_are_no_month(word):
    assert month_number(word) == 0


@pytest.mark.parametrize(
    "text", ["21 Sept 2026", "21 सित॰ 2026", "२१ सितम्बर २०२६", "২১ সেপ্টেম্বর ২০২৬"]
)
def test_a_date_is_read_in_each_script(text):
    assert read_date(text) == date(2026, 9, 21)
