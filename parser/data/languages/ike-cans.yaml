# Written by scripts/gather_languages.py.
name: ᐃᓄᒃᑎᑐᑦ
fallbacks: [iu]
months: [ᔭᓐᓄᐊᓕ, ᕕᐳᐊᕆ, ᒫᕐᓯ, ᐊᐃᐳᕆᓪ, ᒪᐃ, ᔪᓂ, ᔪᓚᐃ, ᐊᐅᒍᔅ, ᓯᑎᒻᐳᕆ, ᐅᒃᑐᐳᕆ, ᓄᕕᒻᐳᕆ, ᑎᓯᒻᐳᕆ]
months_genitive: [ᔭᓐᓄᐊᓕ, ᕕᐳᐊᕆ, ᒫᕐᓯ, ᐊᐃᐳᕆᓪ, ᒪᐃ, ᔪᓂ, ᔪᓚᐃ, ᐊᐅᒍᔅ, ᓯᑎᒻᐳᕆ, ᐅᒃᑐᐳᕆ, ᓄᕕᒻᐳᕆ, ᑎᓯᒻᐳᕆ]
months_short: [ᔭᓐᓄ, ᕕᐳᐊ, ᓇᑦᓯ, ᐊᐃᐳ, ᒪᐃ, ᔪᓂ, ᔪᓚᐃ, ᐊᐅᒍ, ᓯᑎᒻ, ᐅᒃᑐ, ᓄᕕ, ᑎᓯᒻ]
weekdays: [ᓴᓇᑦᑕᐃᓕ, ᓇᒡᒐᔭᖅ, ᐁᑉᐱᑐᑦ, ᐱᖓᔪᐊ, ᓯᑕᒻᒥᖅ, ᐸᒐᐃᑖᒃ, ᐊᓪᓕᖏᓱᖓᕐᑐᑦ]
weekdays_short: [ᓴᓇ, ᓇᒡ, ᐱᖃ, ᐱᖓ, ᕿᑎ, ᐅᓪᓗ, ᓯᕙᑕ]
messages: {and: ' ᐊᒻᒪ', blanknamespace: (ᐊᒥᖅ), editsection: ᓱᖁᓯᖅᐹ, hide: ᐃᔨᖅᐳᖅ, mainpage: ᐊᒥᖅ, show: ᐊᓚᒃᑲᑎᖅᐹ, toc: ᐃᓗᓕᖏᑦ}
