// What each of Vue 3's transforms changes, summed up as in our deep trace. Reads {source, options}
// lines, and answers each with a line of [name, start, changes]: null where Vue complains, throws
// or runs code.
'use strict'
const { indexer, loadEdited, probeEvaluation, ranMoreThanLiterals, requireReference, startingClean } = require('./loading.js')

const probe = { evaluated: [] }
const core = loadEdited('@vue/compiler-core/dist/compiler-core.cjs.js', text => startingClean(text)
  .replace('nodeTransforms[i2](node, context)', 'probe.run(nodeTransforms[i2], node, context)')
  .replace('function createIfBranch(node, dir) {', '$& probe.branch(node, dir);')
  .replace('context.replaceNode(forNode);', '$& probe.loop(node, forNode);')
  .replace('    cacheStatic(root, context);', 'probe.onAll("cacheStatic", () => { $& });')
  .replace('    createRootCodegen(root, context);', 'probe.onAll("createRootCodegen", () => { $& });') +
  '\nObject.assign(probe, { genNode, createCodegenContext })', probe)
const dom = loadEdited('@vue/compiler-dom/dist/compiler-dom.cjs.js', probeEvaluation, probe, { '@vue/compiler-core': core })
const { NodeTypes: N, helperNameMap } = core
const { PatchFlagNames } = requireReference('@vue/shared')

const looped = new WeakMap() // Each loop's element.
let steps, elements, transforming

function written (code) {
  const context = probe.createCodegenContext({}, {})
  probe.genNode(code, context)
  return context.code.split('\n').map(line => line.trim()).join(' ')
}

function prop ({ type, name, rawName, value, arg, exp }) {
  if (type === N.ATTRIBUTE) return { name, value: value?.content }
  const code = part => part && core.stringifyExpression(part)
  return { rawName: rawName ?? ':style', arg: arg?.isStatic ? undefined : code(arg), exp: code(exp) }
}

function flag (value) {
  const names = Object.keys(PatchFlagNames).filter(bit => value < 0 ? +bit === value : bit > 0 && value & bit)
  return `${value} /* ${names.map(bit => PatchFlagNames[bit]).join(', ')} */`
}

/** Of the children, only enough to see that they change. The answers leave that out. */
function codegen (code) {
  const maybe = part => part && written(part)
  if (code.type === N.JS_CACHE_EXPRESSION) {
    const inner = codegen(code.value)
    if (!transforming.cached.includes(code)) return inner // It went into a string of HTML, and gave its place back.
    return { cacheIndex: code.index, ...(typeof inner === 'string' ? { value: inner } : inner) }
  }
  if (code.type === N.JS_CALL_EXPRESSION) {
    const argument = each => each.type === N.JS_FUNCTION_EXPRESSION ? '() => …' : written(each)
    return `_${helperNameMap[code.callee]}(${code.arguments.map(argument).join(', ')})`
  }
  if (code.type !== N.VNODE_CALL) return '…'
  const { tag, props, patchFlag, dynamicProps, children, directives, isBlock } = code
  return {
    tag: written(tag),
    props: maybe(props),
    children: children?.map?.(child => child.codegenNode?.value?.callee === core.CREATE_STATIC) ?? children?.type,
    patchFlag: patchFlag && flag(patchFlag),
    dynamicProps: maybe(dynamicProps),
    directives: maybe(directives),
    isBlock
  }
}

function fields (node) {
  if (node.type === N.INTERPOLATION) return { content: written(node) }
  if (node.type === N.IF || node.type === N.FOR) return { codegenNode: node.codegenNode && codegen(node.codegenNode) }
  if (node.type !== N.ELEMENT) return {}
  return { props: node.props.map(prop), codegenNode: node.codegenNode && codegen(node.codegenNode) }
}

function watched (name, nodes, work) {
  const before = nodes.map(fields)
  const result = work()
  for (const [at, node] of nodes.entries()) {
    const changes = Object.entries(fields(node)).filter(([key, now]) => JSON.stringify(now) !== JSON.stringify(before[at][key]))
    if (changes.length) steps.push([name, (looped.get(node) ?? node).loc.start.offset, Object.fromEntries(changes)])
  }
  return result
}

probe.run = (transform, node, context) => {
  transforming = context
  if (node.type === N.ELEMENT) elements.add(node)
  if (!transform.name) return transform(node, context) // v-if and v-for, which report themselves.
  const name = transform.name.replace('$1', '')
  const exit = watched(name, [node], () => transform(node, context))
  return exit && (() => watched(name, [name === 'transformOnce' ? context.currentNode : node], exit))
}
probe.onAll = (name, work) => watched(name, [...elements], work)
probe.branch = (node, { name, exp }) => {
  steps.push(['transformIf', node.loc.start.offset, { type: N.IF_BRANCH, condition: name === 'else' ? undefined : core.stringifyExpression(exp) }])
}
probe.loop = (node, loop) => {
  looped.set(loop, node)
  const parts = ['source', 'valueAlias', 'keyAlias', 'objectIndexAlias'].filter(key => loop[key])
  const found = Object.fromEntries(parts.map(key => [key, core.stringifyExpression(loop[key])]))
  steps.push(['transformFor', node.loc.start.offset, { type: N.FOR, ...found }])
}

for (const line of require('fs').readFileSync(0, 'utf8').split('\n')) {
  const { source, options } = JSON.parse(line)
  let result = null
  try {
    [steps, elements, probe.evaluated] = [[], new Set(), []]
    dom.compile(source, { ...options, onWarn () {} })
    if (!ranMoreThanLiterals(probe)) result = steps.map(([name, start, changes]) => [name, indexer(source)(start), changes])
  } catch {}
  console.log(JSON.stringify(result, (key, value) => key === 'children' ? undefined : value))
}
