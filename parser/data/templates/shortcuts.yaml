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

# Definitions that only copy valid arguments into a fixed text. `check` names a function in routing/stencils.py.
# The first sample gives that text, and each of the others must give the same with its own values.
stencils:
  ISBN:
    - check: isbn
      arguments: {"1": '97[89](?:-?[0-9]){10}|(?:[0-9]-?){9}[0-9X]'}
      samples: [{"1": 978-0-306-40615-7}, {"1": "9791090636071"}, {"1": 0-8044-2957-X}, {"1": "0198526636"}]
  Webarchive: # a trial's page is of January 2001
    - check: snapshot
      arguments:
        url: &snapshot 'https://web\.archive\.org/web/20[0-9]{12}/https?://[A-Za-z0-9][A-Za-z0-9./?=&%_~+,:;#()!@-]*+'
        date: '[0-9].*+'
      samples:
        - {url: &plain "https://web.archive.org/web/20000915120000/http://example.org/a", date: 15 September 2000}
        - {url: &odd "https://web.archive.org/web/20000104235959/https://A-1.org:80//(b)_~+,;!@.pdf?c=d&e=%27#f", date: 4 January 2000}
        - {url: *plain, date: "2000-09-15"}
    - check: snapshot
      arguments: {url: *snapshot, date: '[A-Z].*+'}
      samples: [{url: *plain, date: "September 15, 2000"}, {url: *odd, date: "January 4, 2000"}]
