<template>
  <span class="badge" :class="tone"><slot /></span>
</template>

<script>
export default { props: { tone: { type: String, default: 'plain' }, outline: Boolean } }
</script>
