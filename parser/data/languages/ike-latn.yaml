# Written by scripts/gather_languages.py.
name: inuktitut
fallbacks: [iu]
messages: {and: ' amma', blanknamespace: (amiq), editsection: suqusiqpaa, hide: amirainga, mainpage: amiq, show: taimailauqpaa, toc: ilulingit}
