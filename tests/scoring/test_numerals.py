from decimal import Decimal

import pytest

from calculator.scoring.numerals import read_typed

READ = {"1,000": 1000, "1,00,000": 100_000, "१,०००": 1000, "−1 000": -1000, "1,000.5": 1000.5}
READ |= {"1,5": 1.5, "1.50": 1.5, "12": 12}


@pytest.mark.parametrize("text", READ)
def test_a_typed_number_is_read_as_it_is_meant(text):
    assert read_typed(text) == Decimal(str(READ[text]))


@pytest.mark.parametrize("text", ["1.000", "0,100", "1,0000", "1,000,0", "1 0"])
def test_one_that_is_unclear_is_not_read(text):
    assert read_typed(text) is None
