# Written by scripts/gather_languages.py.
{name: ရခိုင်, digits: ၀၁၂၃၄၅၆၇၈၉}
