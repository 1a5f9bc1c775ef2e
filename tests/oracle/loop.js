#!/usr/bin/env node
// Counts the ways that the real parseHTML takes through its loop. It reads a JSON list of
// [version, source], and writes a list of {"tail head": count}, in the flowchart's names.
'use strict'
const fs = require('fs')
const path = require('path')
const { createRequire } = require('module')

const home = process.env.VUE_REFERENCE || __dirname
const requireReference = createRequire(path.join(home, 'package.json'))

// A piece of Vue's source, and the same with a call that says where the lexer is.
const PROBES = [
  ['while (html) {', "while (at('more?'), html) {"],
  ['if (!lastTag || !isPlainTextElement', "at('plain?'); $&"],
  ['if (textEnd === 0)', "at('less-than?'); $&"],
  ['if (comment.test(html))', "at('comment?'); $&"],
  ['if (commentEnd >= 0) {', "$& at('comment');"],
  ['if (conditionalComment.test(html))', "at('conditional?'); $&"],
  ['if (conditionalEnd >= 0) {', "$& at('conditional');"],
  ['html.match(doctype)', "(at('doctype?'), $&)"],
  ['if (doctypeMatch) {', "$& at('doctype');"],
  ['html.match(endTag)', "(at('end?'), $&)"],
  ['if (endTagMatch) {', "$& at('end');"],
  ['html.match(startTagOpen)', "(at('open?'), $&)"],
  ['html.match(startTagClose)', "(at('attributes'), $&)"],
  ['if (startTagMatch) {', "$& at('handle');"],
  ['if (textEnd >= 0)', "at('text'); $&"],
  ['lastTag.toLowerCase()', "(at('plain'), $&)"],
  ['if (html === last) {', "at('moved?'); $& at('give-up');"]
]

let places = []

function load (version) {
  const file = requireReference.resolve(`vue-${version}/build.js`)
  let text = fs.readFileSync(file, 'utf8')
  for (const [piece, probed] of PROBES) {
    if (text.split(piece).length !== 2) throw new Error(`${piece} is not once in Vue ${version}`)
    text = text.replace(piece, probed)
  }
  const exports = {}
  const body = `${text}\nexports.lex = source => parseHTML(source.trim(), baseOptions)`
  new Function('exports', 'require', 'at', body)(exports, createRequire(file), at => places.push(at))
  return exports
}

const compilers = {}
const answers = JSON.parse(fs.readFileSync(0, 'utf8')).map(([version, source]) => {
  places = ['start']
  const vue = (compilers[version] ??= load(version))
  vue.lex(source)
  if (places.at(-1) === 'more?') places.push('finish')
  const counts = {}
  places.slice(1).forEach((head, index) => {
    const way = `${places[index]} ${head}`
    counts[way] = (counts[way] ?? 0) + 1
  })
  return counts
})
process.stdout.write(JSON.stringify(answers), () => process.exit()) // Vue 2.5 keeps a port open
