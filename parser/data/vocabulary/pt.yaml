related_sections: Ver também, Veja também, Artigos relacionados, Tópicos relacionados
closing_sections: >-
  Referências, Referência, Ligações externas, Ligação externa, Links externos, Páginas externas, Notas, Notas de rodapé,
  Notas e referências, Referências e notas, Bibliografia, Fontes, Referências bibliográficas, Referências gerais,
  Leitura adicional, Leituras adicionais, Leitura complementar, Leituras complementares
infobox: Info, Info/*, Taxocaixa, Caixa de informação*
stub: Esboço*, Mínimo, Mínimo sobre*
disambiguation: Desambiguação, Desambig, Desambiguação *, Desambigexplicada
stub_categories: "!Esboços*, Esboços*"
disambiguation_categories: Desambiguação, Desambiguações*
disambiguation_titles: "* (desambiguação)"
furniture: >-
  Portal, Portal2, Portal3, Controle de autoridade, Controlo de autoridade, Bloco de navegação, Correlatos, Commons*,
  Wikcionário, Wikilivros, Wikinotícias, Artigo destacado, Artigo bom, Lista destacada, Sem fontes*, Sem-fontes*,
  Mais fontes*, Mais-fontes*, Mais notas, Sem notas, Uma fonte, Fontes primárias, Carece de fontes, Carece de fonte,
  Cdf, Ligação inativa, Ligação quebrada, Reciclagem, Revisão, Wikificação, Formatar referências, Má tradução, Em tradução,
  Em construção, Desatualizado, Atualizar, Parcial, Multitag, Sem infocaixa, Sem imagem, Evento atual, Esclarecer, Quem, Quando,
  Onde, Vago, Título em itálico, Título minúsculo, Limpar, Âncora, Começa caixa, Termina caixa, Caixa de sucessão,
  Início, Fim, Dividir em colunas fim, InícioRef, -fim, Mapa de localização*, Fusão*, Índice à direita
