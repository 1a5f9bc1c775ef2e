<script setup lang="ts">
const digits = defineModel<string>({ required: true })
</script>

<template>
  <div class="keypad">
    <button v-for="n in 10" :key="n" ref="keys" @click="digits += n % 10">{{ n % 10 }}</button>
  </div>
</template>
