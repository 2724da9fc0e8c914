# Lua, and what MediaWiki 1.39 with Scribunto gave for it. `null` stands for an error.

base:
  - - |-
      tostring({}), tostring(tostring), tostring(1/3), tostring(setmetatable({}, {__tostring = function() return 'x' end}))
    - '"table" "function" "0.33333333333333" "x"'
  - - |-
      getmetatable(''), getmetatable(setmetatable({}, {__metatable = 'own'})), _VERSION, _G._G == _G
    - nil "own" "Lua 5.1" true
  - - |-
      local t = setmetatable({}, {__pairs = function() return ipairs{'a'} end}) for k, v in pairs(t) do t = v end; return t
    - '"a"'
  - - |-
      local t = setmetatable({}, {__ipairs = function() return ipairs{'a'} end}) for k, v in ipairs(t) do t = v end; return t
    - '"a"'
  - - |-
      pcall(error, {code = 1})
    - false {code=1}
  - - |-
      xpcall(function() error('x', 0) end, function(e) return e .. '!' end)
    - false "x!"
  - - |-
      xpcall(function() return 1, nil, 3 end, error)
    - true 1 nil 3
  - - |-
      string.uupper('é'), ('É'):ulower(), ('a1'):find(1), ('x'):rep(3), ('a.b'):find('.', 1, true)
    - '"É" "é" 2 "xxx" 2 2'
  - - |-
      os.time{year = 2020, month = 14, day = 0, hour = 0}, os.time{year = '1900', month = 3, day = 1}, os.difftime(5, 2)
    - 1612051200 -2203848000 3
  - - |-
      os.date('%Y-%m-%d %H:%M %a %b %j %Z %s', 1e9), os.date('!*t', -86400)
    - '"2001-09-09 01:46 Sun Sep 252 UTC 1000000000" {day=31,hour=0,isdst=false,min=0,month=12,sec=0,wday=4,yday=365,year=1969}'
  - - |-
      os.time{year = 2020}
    - null
  - - |-
      local a = {1, {2}} a.me = a local b = mw.clone(a); return b.me == b, b[2] == a[2], b[2]
    - true false {1=2}
  - - |-
      mw.clone(setmetatable({}, {__index = {a = 1}})).a, mw.allToString(1, nil, 'a'), mw.isSubsting(), mw.log('x')
    - "1 \"1\tnil\ta\" false"
  - - |-
      mw.dumpObject({1, 'a', x = {y = true}, f = type})
    - "\"table#1 {\n    1,\n    \"a\",\n    [\"f\"] = function#1,\n    [\"x\"] = table#2 {\n        [\"y\"] = true,\n    },\n}\""

packages:
  - - |-
      require('Module:Lib'), require('Module:Lib') == package.loaded['Module:Lib'], require('Module:Nil'), x
    - '{n=0,name="Module:Lib"} true true 1'
  - - |-
      require('Module:Nope')
    - null
  - - |-
      require('Lib')
    - null
  - - |-
      package.preload.own = function(name) return name .. '!' end; return require('own')
    - '"own!"'
  - - |-
      local m = {} package.seeall(m); return m.type == type, require('mw.text') == mw.text
    - true true
  - - |-
      require('strict'); return undeclared
    - null
  - - |-
      require('strict') undeclared = 1; return 1
    - null
  - - |-
      local d = mw.loadData('Module:Data'); return d, #d, next(d), d.x == d.x, getmetatable(d).mw_loadData
    - '{1=1,2=2,true=false,x={y="z"}} 0 nil true true'
  - - |-
      local n = 0 for _, v in ipairs(mw.loadData('Module:Data')) do n = n + v end; return n
    - '3'
  - - |-
      mw.loadData('Module:Data').x.y = 1; return 1
    - null
  - - |-
      mw.loadData('Module:BadData')
    - null
  - - |-
      mw.loadData('Module:Nil')
    - null
  - - |-
      mw.loadJsonData('Module:Data')
    - null
  - - |-
      require('Module:J.json')
    - null
  - - |-
      local u = require('libraryUtil'); return u.checkType('f', 1, nil, 'string', true), u.checkTypeMulti('f', 1, 1, {'nil', 'number'})
    - nil
  - - |-
      require('libraryUtil').checkTypeForNamedArg('f', 'n', 1, 'string')
    - null
  - - |-
      local b = require('bit32'); return b.band(255, 15, 6), b.bor(1, 2, 8), b.bxor(5, -1), b.bnot(0), b.btest(1, 2), b.band()
    - 6 11 4294967290 4294967295 false 4294967295
  - - |-
      local b = require('bit32'); return b.lshift(3, 31), b.rshift(-1, 28), b.lshift(8, -2), b.arshift(-16, 2), b.rshift(1, 32)
    - 2147483648 15 2 4294967292 0
  - - |-
      local b = require('bit32'); return b.lrotate(0x80000001, 1), b.rrotate(1, 33), b.extract(0xF0, 4, 3), b.replace(0xFF, 2, 4, 4)
    - 3 2147483648 7 47
  - - |-
      local b = require('bit'); return b.bor(1, 8), b.band(12, 10), b.bxor(12, 10), b.brshift(256, 4), b.blshift(1, 4), b.tobits(6), b.tonumb{0, 1, 1}
    - 9 8 6 16 16 {1=0,2=1,3=1} 6
  - - |-
      require('luabit.hex').to_hex(255), require('hex').to_dec('0xff')
    - '"0xFF" 255'

frames:
  - - |-
      frame.args, frame.args['1'], frame.args[2], frame.args[5], #frame.args, frame.args[true]
    - '{05="y",1=" a ",3="x",="z",b="c"} " a " nil nil 0 nil'
  - - |-
      local n = 0 for _ in ipairs(frame.args) do n = n + 1 end for _ in frame:argumentPairs() do n = n + 10 end; return n
    - '51'
  - - |-
      frame:getTitle(), frame:getParent():getTitle(), frame:getParent():getParent(), frame == mw.getCurrentFrame()
    - '"Module:T" "Test" nil true'
  - - |-
      frame:getArgument(1):expand(), frame:getArgument{name = 'b'}:expand(), frame:getArgument('q'):expand()
    - '" a " "c" nil'
  - - |-
      frame:preprocess('{{{b}}} {{Echo|1}}'), frame:preprocess{text = 5}, frame:newParserValue('{{lc:A}}'):expand()
    - '"c <1|none>" "5" "a"'
  - - |-
      local c = frame:newChild{title = 'x', args = {' a ', k = ' v ', t = true, f = false}}; return c.args, c:getTitle(), c:getParent().args.b
    - '{1=" a ",f="",k="v",t="1"} "X" "c"'
  - - |-
      frame:expandTemplate{title = 'Echo', args = {'{{{b}}}|', k = ' b '}}, frame:expandTemplate{title = mw.title.new('Template:Echo')}
    - '"<{{{b}}}||b>" "<{{{1}}}|none>"'
  - - |-
      frame:expandTemplate{title = 'Nope'}
    - null
  - - |-
      frame:expandTemplate{title = 'Echo', args = {{}}}
    - null
  - - |-
      frame:callParserFunction('#if:x', 'a=b', 'c'), frame:callParserFunction{name = '#switch', args = {'b', a = 1, b = 2}}, frame:callParserFunction('lc', {'AB'})
    - '"a=b" "2" "ab"'
  - - |-
      frame:extensionTag('b', 'x', {k = 'v'}), frame:extensionTag{name = 'i', content = 1}
    - '"<b k="v">x</b>" "<i>1</i>"'
  - - |-
      frame.getTitle()
    - null
  - - |-
      mw.ext.ParserFunctions.expr('2 * 3'), (pcall(mw.ext.ParserFunctions.expr, '1 +'))
    - '"6" false'

ustring:
  - - |-
      mw.ustring.len('aé𝄞'), mw.ustring.len('\255'), mw.ustring.isutf8('\195'), mw.ustring.len(12)
    - 3 nil false 2
  - - |-
      mw.ustring.sub('aéb', 2), mw.ustring.sub('aéb', -2, -2), mw.ustring.sub('aéb', 3, 2), mw.ustring.sub('aéb', 1, 0), mw.ustring.sub('éb', 0, 0)
    - '"éb" "é" "" "" "é"'
  - - |-
      mw.ustring.sub('\255', 1)
    - null
  - - |-
      mw.ustring.upper('ßéa'), mw.ustring.lower('ÉΑΣ'), mw.ustring.char(97, 233, 0x1D11E), mw.ustring.codepoint('aé€𝄞', 1, -1)
    - '"SSÉA" "éασ" "aé𝄞" 97 233 8364 119070'
  - - |-
      local o = {} for c in mw.ustring.gcodepoint('aéb', 2) do o[#o + 1] = c end; return o
    - '{1=233,2=98}'
  - - |-
      mw.ustring.byteoffset('aéb', 3), mw.ustring.byteoffset('aéb', 1, 3), mw.ustring.byteoffset('aéb', 0, 3), mw.ustring.byteoffset('aéb', 4)
    - 4 4 2 nil

w.ustring.toNFD('é'),_#mw.ustring.toNFC('e\204\129'),_mw.ustring.toNFKC('ﬁ'),_mw.ustring.toNFC('\255'):
  - - |-
      mw.ustring.find('éaж1', '(%a)()%d')
    - 3 4 "ж" 4
  - - |-
      mw.ustring.find('é.é', '.', 1, true), mw.ustring.find('éaé', 'é', -1)
    - 2 3 3
  - - |-
      mw.ustring.match('«a«b»»c»', '%b«»'), mw.ustring.match('один два', '%f[%w]%w+$'), mw.ustring.match('éé', '(.)%1')
    - '"«a«b»»" "два" "é"'
  - - |-
      mw.ustring.match('$+', '%p'), mw.ustring.match('a–', '%p'), mw.ustring.match('a٣', '%d'), mw.ustring.match('aЖ', '[^%l]')
    - nil "–" "٣" "Ж"
  - - |-
      mw.ustring.match('é-]', '[]é-]+'), mw.ustring.match('é$a', '$a'), mw.ustring.match('é*', '*'), mw.ustring.match('éa', '^a', 2)
    - '"é-]" "$a" "*" "a"'
  - - |-
      mw.ustring.match('é', '[a')
    - null
  - - |-
      mw.ustring.match('é', '(a')
    - null
  - - |-
      mw.ustring.gsub('é b', '(%a)', '<%1%%%0>')
    - '"<é%é> <b%b>" 2'
  - - |-
      mw.ustring.gsub('aéb', '', ' ')
    - '" a é b " 4'
  - - |-
      mw.ustring.gsub('aéb', '.', {['é'] = 1, b = false}, 2)
    - '"a1b" 2'
  - - |-
      mw.ustring.gsub('é=1 ж=2', '(%a)=(%d)', function(k, v) return v .. k end)
    - '"1é 2ж" 2'
  - - |-
      mw.ustring.gsub('a', 'a', '%x%'), mw.ustring.gsub('éé', '^é', 'x')
    - '"%x%" "xé" 1'
  - - |-
      mw.ustring.gsub('é', '.', '%2')
    - null
  - - |-
      local s, n = mw.ustring.gsub(('é,'):rep(700), '%a', function() return 'x' end); return s == ('x,'):rep(700), n
    - true 700
  - - |-
      local o = {} for k, at in mw.ustring.gmatch('é1 ж2', '(%a)()') do o[k] = at end; return o
    - '{é=2,ж=5}'

text:
  - - |-
      mw.text.trim(' \t\na b\n'), mw.text.trim('  '), mw.text.trim('xéaéx', 'xé'), mw.text.trim(5)
    - '"a b" "" "a" "5"'
  - - |-
      mw.text.split('a,b,,', ','), mw.text.split('', 'x'), mw.text.split('aé', ''), mw.text.split('a.é', '.', true)
    - '{1="a",2="b",3="",4=""} {1=""} {1="a",2="é"} {1="a",2="é"}'
  - - |-
      local o = {} for piece in mw.text.gsplit('a , b', '%s*,%s*') do o[#o + 1] = piece end; return o
    - '{1="a",2="b"}'
  - - |-
      mw.text.nowiki('#[[a|b]] {{c}} = <&> __x__ http://y mailto:z ISBN 1\n*\n----\n\nx')
    - "\"&#35;&#91;&#91;a&#124;b&#93;&#93; &#123;&#123;c&#125;&#125; &#61; &#60;&#38;&#62; _&#95;x_&#95; http&#58;//y mailto&#58;z ISBN&#32;1\n&#42;\n&#45;---\n&#10;x\""
  - - |-
      mw.text.encode('<>&"\'\194\160é'), mw.text.encode('aé<', 'é<')
    - '"&lt;&gt;&amp;&quot;&#039;&nbsp;é" "a&#233;&lt;"'
  - - |-
      mw.text.decode('&lt;&amp;lt;&eacute;&#65;&#x42;'), mw.text.decode('&eacute;&foo;', true)
    - '"<&lt;&eacute;AB" "é&foo;"'
  - - |-
      mw.text.listToText{}, mw.text.listToText{1}, mw.text.listToText{1, 2, 3}, mw.text.listToText({1, 2, 3}, ';', '|')
    - '"" "1" "1, 2 and 3" "1;2|3"'
  - - |-
      mw.text.tag('a', {b = '"<'}, 'x'), mw.text.tag{name = 'a', attrs = {c = true, d = false}}, mw.text.tag('a', nil, false)
    - '"<a b="&quot;&lt;">x</a>" "<a c>" "<a />"'
  - - |-
      mw.text.truncate('fooobarbaz', 5), mw.text.truncate('fooobarbaz', -5), mw.text.truncate('foobarbaz', 6, nil, true), mw.text.truncate('foobarbaz', 7)
    - '"fooob..." "...arbaz" "foo..." "foobarbaz"'
  - - |-
      mw.text.jsonEncode({1, {a = 'é/"\n'}, {}, 1.5, true, 1e20, 0.1}), mw.text.jsonEncode({[1] = 1, [3] = 2}), mw.text.jsonEncode({1}, mw.text.JSON_PRESERVE_KEYS)
    - '"[1,{"a":"é/\"\n"},[],1.5,true,1.0e+20,0.1]" "{"1":1,"3":2}" "{"1":1}"'
  - - |-
      mw.text.jsonEncode({a = {1, {}}}, mw.text.JSON_PRETTY)
    - "\"{\n    \"a\": [\n        1,\n        []\n    ]\n}\""
  - - |-
      local t = {} t[1] = t; return mw.text.jsonEncode(t)
    - null
  - - |-
      mw.text.jsonDecode('{"1":2,"a":[1,null,3],"01":{}}'), mw.text.jsonDecode('[1,2]', 1), mw.text.jsonDecode('[",]",]', 2)
    - '{01={},1=2,a={1=1,3=3}} {0=1,1=2} {1=",]"}'
  - - |-
      mw.text.jsonDecode('[1,')
    - null
  - - |-
      mw.hash.hashValue('md5', 'a'), mw.hash.hashValue('crc32b', 'é'), mw.hash.hashValue('sha1', '')
    - '"0cc175b9c0f1b6a831c399e269772661" "0e048d3e" "da39a3ee5e6b4b0d3255bfef95601890afd80709"'

html:
  - - |-
      tostring(mw.html.create('div'):attr('id', 'a"<&'):addClass('a'):addClass(nil):addClass('b'):css('a', 'é;'):cssText('c:d'):wikitext('x', 1, nil, 'y'))
    - '"<div id="a&quot;&lt;&amp;" class="a b" style="a:\E9 \3B ;c:d">x1</div>"'
  - - |-
      tostring(mw.html.create():tag('p'):tag('br'):done():newline():tag('i', {selfClosing = true}):allDone():node('z'):node(nil))
    - "\"<p><br />\n<i /></p>z\""
  - - |-
      tostring(mw.html.create('a'):css('a', 'b'):attr('style', 'x:y'):css{c = 1}:attr{k = 'v'}:attr('k', nil):node(mw.html.create('b')))
    - '"<a style="x:y;c:1"><b></b></a>"'
  - - |-
      local a = mw.html.create('a'):attr('b', 'c'):wikitext('x'); return a:getAttr('b'), a:getAttr('z'), #a.nodes, a.tagName
    - '"c" nil 1 "a"'
  - - |-
      mw.html.create('a b')
    - null
  - - |-
      mw.html.create('br'):wikitext('x')
    - null
  - - |-
      mw.html.create('a'):attr('a b', 'c')
    - null

title:
  - - |-
      local t = mw.title.new('template:a/b_c/d#x_y'); return t.namespace, t.nsText, t.text, t.prefixedText, t.fullText, t.fragment, tostring(t)
    - 10 "Template" "A/b c/d" "Template:A/b c/d" "Template:A/b c/d#x y" "x y" "Template:A/b c/d"
  - - |-
      local t = mw.title.new('Template:A/b/c'); return t.rootText, t.baseText, t.subpageText, t.isSubpage, t.basePageTitle.text, t:isSubpageOf(t.rootPageTitle)
    - '"A" "A/b" "c" true "A/b" true'
  - - |-
      local t = mw.title.new('A/b'); return t.isSubpage, t.baseText, t.isContentPage, t.talkPageTitle.fullText, t.isTalkPage, t.canTalk, t.contentModel
    - false "A/b" true "Talk:A/b" false true "wikitext"
  - - |-
      local t = mw.title.new('User talk:A'); return t.nsText, t.subjectNsText, t:inNamespace(3), t:inNamespaces('Help', 0), t:hasSubjectNamespace('User')
    - '"User_talk" "User" true false true'
  - - |-
      local t = mw.title.new('A b&é#c d'); return t:partialUrl(), t:localUrl(), t:fullUrl{a = 'b c'}, t:fullUrl(nil, 'https'), t:canonicalUrl('x=1')
    - '"A_b%26%C3%A9" "/wiki/A_b%26%C3%A9" "//en.wikipedia.org/w/index.php?title=A_b%26%C3%A9&a=b+c#c_d" "https://en.wikipedia.org/wiki/A_b%26%C3%A9#c_d" "https://en.wikipedia.org/w/index.php?title=A_b%26%C3%A9&x=1#c_d"'
  - - |-
      mw.title.new(''), mw.title.new('a[b'), mw.title.new('a%20b'), mw.title.new('50%').text, mw.title.new('#a').fullText, mw.title.new(999)
    - nil nil nil "50%" "#a" nil
  - - |-
      mw.title.makeTitle(10, 'User:a').fullText, mw.title.new('User:a', 10).fullText, mw.title.new('a', 'help').fullText, mw.title.makeTitle('Help', 'a', 'f').fullText
    - '"Template:User:a" "User:A" "Help:A" "Help:A#f"'
  - - |-
      mw.title.new('a', 'nowhere')
    - null
  - - |-
      mw.title.new('a') == mw.title.new('A#b'), mw.title.new('a') < mw.title.new('b'), mw.title.compare(mw.title.new('Talk:a'), mw.title.new('b'))
    - true true 1
  - - |-
      local t = mw.title.new('Nope'); return t.exists, t.id, t:getContent(), t.isRedirect, t.redirectTarget, t.protectionLevels, t.file
    - false 0 nil false false {} nil
  - - |-
      mw.title.new('File:A.png').exists, mw.title.new('Special:Random').exists, mw.title.new('Special:Random').talkPageTitle
    - 'false true nil'
  - - |-
      local t = mw.title.new('A') t.fragment = 'x_y' t.own = 1; return t.fullText, t.own, (pcall(function() t.text = 'x' end))
    - '"A#x y" 1 false'
  - - |-
      mw.title.getCurrentTitle().fullText, mw.title.new('Template:Echo'):getContent()
    - '"Test" "<{{{1}}}|{{{k|none}}}>"'

uri:
  - - |-
      mw.uri.encode('a b_~!/é+&'), mw.uri.encode('a b/é', 'PATH'), mw.uri.encode('a b!*();:@$,/é+', 'WIKI')
    - '"a+b_~%21%2F%C3%A9%2B%26" "a%20b%2F%C3%A9" "a_b!*();:@$,/%C3%A9%2B"'
  - - |-
      mw.uri.decode('a+b_%20%zz'), mw.uri.decode('a+b%C3%A9', 'PATH'), mw.uri.decode('a+b_%5F', 'wiki')
    - '"a b_ %zz" "a+bé" "a+b _"'
  - - |-
      mw.uri.anchorEncode('a [[b|c]] é <b>x</b>'), mw.uri.buildQueryString{a = {1, 'x y'}}, mw.uri.parseQueryString('a=1&a=2&b&c=&d=x+y')
    - '"a_c_é_x" "a=1&a=x+y" {a={1="1",2="2"},b=false,c="",d="x y"}'
  - - |-
      local u = mw.uri.new('http://u:p@a.b:80/x?a=1#f'); return u.protocol, u.user, u.host, u.port, u.path, u.query, u.fragment, u.authority, u.relativePath, tostring(u)
    - '"http" "u" "a.b" 80 "/x" {a="1"} "f" "u:p@a.b:80" "/x?a=1#f" "http://u:p@a.b:80/x?a=1#f"'
  - - |-
      mw.uri.new('a.b/c').host, mw.uri.new('//a.b').path, mw.uri.new('mailto:a@b').path, mw.uri.new('http://[::1]:80/').host, tostring(mw.uri.new())
    - nil "" "a@b" "[::1]" "//en.wikipedia.org/wiki/Test"
  - - |-
      local u = mw.uri.new('http://a.b/c') local v = u:clone():extend{q = 1} v.hostPort = 'z:8'; return tostring(u), tostring(v)
    - '"http://a.b/c" "http://z:8/c?q=1"'
  - - |-
      mw.uri.new('http://a.b:x/')
    - null
  - - |-
      mw.uri.validate(mw.uri.new('http://a.b/c')), mw.uri.validate{protocol = 'a:b', port = -1}
    - true false "invalid .protocol; invalid .port; missing .path"
  - - |-
      tostring(mw.uri.fullUrl('a b#c')), tostring(mw.uri.localUrl('a')), mw.uri.canonicalUrl('a&b', 'x=1').query, mw.uri.fullUrl('<')
    - '"//en.wikipedia.org/wiki/A_b#c" "/wiki/A" {title="A&b",x="1"} nil'

language:
  - - |-
      local l = mw.getContentLanguage(); return l:getCode(), l.code, l:formatNum(-1234567.891), l:formatNum(1234.5, {noCommafy = true}), l:formatNum(1e20)
    - '"en" "en" "−1,234,567.891" "1234.5" "100,000,000,000,000,000,000"'
  - - |-
      local l = mw.language.new('de'); return l:formatNum(1234.5), l:parseFormattedNumber('1.234,5'), l:parseFormattedNumber('x'), l:formatDate('j. F Y', '2020-03-02')
    - '"1.234,5" 1234.5 nil "2. März 2020"'
  - - |-
      local l = mw.getContentLanguage(); return l:ucfirst('éa'), l:lcfirst('ÉA'), l:uc('é'), l:lc('É'), l:caseFold('aß'), l:ucfirst('')
    - '"Éa" "éA" "É" "é" "ASS" ""'
  - - |-
      local l = mw.getContentLanguage(); return l:formatDate('Y-m-d', '2 March 2020 +1 day'), l:formatDate('Y'), (pcall(l.formatDate, l, 'Y', 'no date'))
    - '"2020-03-03" "2001" false'
  - - |-
      local l = mw.getContentLanguage(); return l:plural(1, 'a', 'b'), l:convertPlural(1.5, {'a', 'b'}), l:gender('female', 'a', 'b'), l:grammar('x', 'w')
    - '"a" "b" "b" "w"'
  - - |-
      local l = mw.getContentLanguage(); return l:formatDuration(100000), l:formatDuration(0), l:getDurationIntervals(100000, {'hours', 'seconds'})
    - '"1 day, 3 hours, 46 minutes and 40 seconds" "0 seconds" {hours=27,seconds=2800}'
  - - |-
      local l = mw.getLanguage('ar'); return l:isRTL(), l:getDir(), l:getArrow(), l:getArrow('backwards'), l:getDirMarkEntity(), l:getDirMarkEntity(true)
    - true "rtl" "←" "→" "&rlm;" "&lrm;"
  - - |-
      mw.language.fetchLanguageName('de'), mw.language.fetchLanguageName('zzz'), mw.language.fetchLanguageNames().fr, mw.language.getFallbacksFor('ltg')
    - '"Deutsch" "" "français" {1="lv",2="en"}'
  - - |-
      mw.language.isKnownLanguageTag('de'), mw.language.isSupportedLanguage('zzz'), mw.language.isValidCode('a:b'), mw.language.isValidBuiltInCode('aB')
    - true false false false

message_and_site:
  - - |-
      mw.message.newRawMessage('$1 $2 $3 $4', 'a', mw.message.numParam(12345)):rawParams('<'):plain(), tostring(mw.message.newRawMessage('$1$2', {'a', 'b'}))
    - '"a 12,345 < $4" "ab"'
  - - |-
      local m = mw.message.new('nope'); return m:plain(), m:exists(), m:isBlank(), m:isDisabled()
    - '"⧼nope⧽" false true true'
  - - |-
      mw.message.new('comma-separator'):plain(), mw.message.new('parentheses', 'x'):plain(), mw.message.newFallbackSequence('nope', 'and'):plain()
    - '", " "(x)" " and"'
  - - |-
      local n = mw.site.namespaces; return n.template.id, n.User_talk.subject.name, n.Image.id, n[4].canonicalName, n[0].talk.id, n[0].displayName, n[6].aliases, n.nope
    - 10 "User" 6 "Project" 1 "(Main)" {1="Image"} nil
  - - |-
      mw.site.subjectNamespaces[1], mw.site.talkNamespaces[1].name, mw.site.contentNamespaces[0].id, mw.site.server, mw.site.siteName, mw.site.stats.pagesInCategory('x')
    - nil "Talk" 0 "//en.wikipedia.org" "Wikipedia" 0
