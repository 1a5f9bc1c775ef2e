<script setup lang="ts">
defineProps<{ card: string }>()
</script>

<template>
  <output v-is="'samp'">Card {{ card }}</output>
</template>
