<template>
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <use :href="`#${name}`" />
  </svg>
</template>

<script>
export default { props: { name: { type: String, required: true } } }
</script>
