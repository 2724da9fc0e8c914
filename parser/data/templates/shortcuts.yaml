# Calls that a built-in may answer although the dump defines the template, because they are frequent and
# their definitions are slow. docs/internals/expander.md says how each is checked.

# What an argument may hold. Each sample is tried in its place; with no samples, the value itself is.
kinds:
  option: {pattern: '[A-Za-z-]{0,15}'}
  phrase: # a single word may be a keyword
    pattern: '[^\W_]++(?:(?:,? \(?|[-–.]|\) |\. )[^\W_]++){1,24}\)?'
    samples: ["Town in Ústí, Bohemia (1850–1901)", "a very long line of words that goes on well past the length that any wiki has ever asked for in one place"]
  title:
    pattern: '[^\W_]++(?:(?:,? \(?|[-–.'']|\) |\. )[^\W_]++){0,24}\)?'
    samples: [History, "war in Ústí, Bohemia (1850–1901)"]
  latin:
    pattern: '[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ]++(?:(?:,? |[-''’])[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ]++)*+'
    samples: ["l'œuvre, très Ḥasan"]
  other_script:
    pattern: '[Α-ώА-џא-תء-ْऀ-ॣぁ-ヿ一-鿿가-힣]++(?: [Α-ώА-џא-תء-ْऀ-ॣぁ-ヿ一-鿿가-힣]++)*+'
    samples: [λόγος слово, كلمة, 言葉]

# For each argument that the built-in knows, the kinds that it knows.
templates:
  Short description: {1: phrase option}
  Main, See also, Further: {1: title, 2: title}
  Lang, Transliteration: {1: option, 2: latin other_script, italic: option}
