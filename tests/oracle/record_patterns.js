// Writes patterns.json: each Vue 2 compiler's own patterns, as JavaScript prints them.
// Run `npm install` in this folder, then `node record_patterns.js`.
'use strict'
const fs = require('fs')
const path = require('path')
const { loadEdited } = require('./loading')

const NAMES = `comment conditionalComment doctype endTag startTagOpen startTagClose dynamicArgAttribute
  attribute forAliasRE forIteratorRE dirRE bindRE onRE argRE modifierRE slotRE dynamicArgRE`.split(/\s+/)
const DELIMITERS = [['${', '}'], ['[[', ']]'], ['</%', '-\\\n>']]

function patternsOf (version) {
  const probe = {}
  const file = `vue-${version}/build.js`
  loadEdited(file, text => text + '\nprobe.read = code => eval(code)', probe)
  const present = NAMES.filter(name => probe.read(`typeof ${name}`) !== 'undefined')
  const literals = Object.fromEntries(present.map(name => [name, String(probe.read(name))]))
  literals.tagRE = String(probe.read('defaultTagRE'))
  probe.read('parse')('<textarea>a</textarea>', { warn () {} })
  literals.reStackedTag = String(probe.read('reCache').textarea)
  const delimited = DELIMITERS.map(pair => [pair, String(probe.read('buildRegex')(pair))])
  return { literals, delimited }
}

const recorded = Object.fromEntries(['2.5', '2.6', '2.7'].map(version => [version, patternsOf(version)]))
fs.writeFileSync(path.join(__dirname, 'patterns.json'), JSON.stringify(recorded, null, 1) + '\n')
process.exit() // Vue 2.5 leaves a MessageChannel open.
