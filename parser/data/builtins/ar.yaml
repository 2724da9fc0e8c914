# Arabic Wikipedia's templates. docs/languages.md explains the notation.
templates:
  مفصلة: "{@hatnotes.hatnote;المقالة الرئيسة: {@hatnotes.pages}}"
  ألمانية, لغة-أل: "(بالألمانية: {1})"
  إنجليزية, إنج, لغة-إنج: "(بالإنجليزية: {1})"
  فرنسية: "(بالفرنسية: {1})"
  حول: "{@convert.convert}"
