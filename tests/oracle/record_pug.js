// Fills in the `html` of each case in pug.jsonl, as a Vue build compiles it. null means an error.
// Run `npm install` in this folder, then `node record_pug.js`.
const fs = require('fs')
const path = require('path')
const pug = require('pug')
const { parse } = require('@vue/compiler-sfc')

function htmlOf (source) {
  const { content } = parse(`<template lang="pug">${source}</template>`).descriptor.template
  try {
    return pug.render(content, { doctype: 'html' })
  } catch {
    return null
  }
}

const file = path.join(__dirname, 'pug.jsonl')
const cases = fs.readFileSync(file, 'utf8').trim().split('\n').map(line => JSON.parse(line).pug)
fs.writeFileSync(file, cases.map(each => JSON.stringify({ pug: each, html: htmlOf(each) }) + '\n').join(''))
