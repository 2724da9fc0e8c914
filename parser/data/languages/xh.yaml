# Written by scripts/gather_languages.py.
name: isiXhosa
months: [EyoMqungu, EyoMdumba, EyoKwindla, EkaTshazimpuzi, Inyanga kaCanz..., EyeSilimela, EyeKhala, EyeThupha, Eyo Msintsi, Eye Dwarha, Eye Nkanga, Eyo Mnga]
months_genitive: [EyoMqungu, Eyo Mdumba, Eyo Kwindla, Ekatshazimpuzi, EkaCanzibe, Eyesilimela, Eye Khala, Eye Thupha, Eyo Msintsi, Eye Dwarha, Eye Nkanga, Eyo Mnga]
months_short: [EyomQu..., Inyanga yomDumb..., Inyanga yoKwindla/ eyoKwindla, Inyanga kaTshazimpuzi/ekaTshazimpuzi, EkaCanzibe, Inyanga yesSilimela/eyeSilimela, inyanga yeKhala/eyeKhala, Inyanga yeThupha/eyeThupha,
  Inyanga yoMsimtsi/eyoMsintsi, inyanga yeDwarha/eyeDwarha, Inyanga yeNkanga/eyeNkanga, EyomNg...]
weekdays: [Icawe, UMvulo, ULwesibini, ULwesithathu, ULwesine, ULwesihlanu, UMgqibelo]
messages: {editsection: tshintsha, hide: Fihla, mainpage: Iphepha Elingundoqo, show: Bonisa}
