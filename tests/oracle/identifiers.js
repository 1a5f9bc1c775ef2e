// What Vue's walk over Babel's tree finds in code. Reads [code, goal] lines, and answers each with
// a line: null where Babel refuses the code.
'use strict'
const { indexer, requireReference } = require('./loading.js')
const babel = requireReference('@babel/parser')
const core = requireReference('@vue/compiler-core')

const options = { plugins: ['typescript'] }
const parsers = {
  expression: code => babel.parseExpression(`(${code})`, options),
  statements: code => babel.parse(` ${code} `, options).program,
  parameters: code => babel.parseExpression(`(${code})=>{}`, options)
}

function write (node, parent, index) {
  if (parent?.type === 'UpdateExpression') return [parent.operator, index(parent.start), index(parent.end)]
  return parent?.type === 'AssignmentExpression' && parent.left === node ? [parent.operator, index(parent.right.start), index(parent.right.end)] : null
}

function answer (code, goal) {
  const ast = parsers[goal](code)
  const index = offset => indexer(code)(offset - 1)
  const identifiers = []
  const declared = Object.create(null)
  core.walkIdentifiers(ast, (node, parent, stack, isReference, isLocal) => {
    if (core.isStaticPropertyKey(node, parent)) return
    const roles = {
      reference: isReference,
      local: isReference && isLocal,
      shorthand: isReference && core.isStaticProperty(parent) && parent.shorthand,
      part: ['CallExpression', 'NewExpression', 'MemberExpression'].includes(parent?.type),
      destructured: isReference && core.isInDestructureAssignment(parent, stack),
      new: isReference && core.isInNewExpression(stack)
    }
    const held = Object.keys(roles).filter(role => roles[role]).join(' ')
    identifiers.push([index(node.start), index(node.end), node.name, held, write(node, parent, index)])
  }, true, [], declared)
  return {
    identifiers: identifiers.sort((a, b) => a[0] - b[0]),
    declared: goal === 'parameters' ? Object.keys(declared) : [],
    member: goal === 'expression' && core.isMemberExpression({ ast }, {}),
    function: goal !== 'parameters' && core.isFnExpression({ ast }, {})
  }
}

for (const line of require('fs').readFileSync(0, 'utf8').split('\n')) {
  let result = null
  try {
    result = answer(...JSON.parse(line))
  } catch {}
  console.log(JSON.stringify(result))
}
