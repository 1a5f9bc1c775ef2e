<template>
  <span class="stars">
    <button v-for="n in 5" :key="n" ref="stars" @click="$emit('update:score', n)">
      <app-icon :name="n <= score ? 'star' : 'star-outline'" />
    </button>
  </span>
</template>

<script>
export default { props: { score: Number, label: { type: String, required: true } } }
</script>
