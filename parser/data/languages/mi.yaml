# Written by scripts/gather_languages.py.
name: Māori
months: [Kohi-tātea, Hui-tanguru, Poutū-te-rangi, Paenga-whāwhā, Haratua, Pipiri, Hōngongoi, Here-turi-kōkā, Mahuru, Whiringa-ā-nuku, Whiringa-ā-rangi, Hakihea]
months_genitive: [Kohi-tātea, Hui-tanguru, Poutū-te-rangi, Paenga-whāwhā, Haratua, Pipiri, Hōngongoi, Here-turi-kōkā, Mahuru, Whiringa-ā-nuku, Whiringa-ā-rangi, Hakihea]
weekdays: [Rātapu, Rāhina, Rātū, Rāapa, Rāpare, Rāmere, Rāhoroi]
messages: {editsection: takatā, hide: Huna, mainpage: Hau Kāinga, show: Whakaaturia, toc: Ihirangi}
