<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import KeyPad from './KeyPad.vue'

const Receipt = defineAsyncComponent(() => import('./Receipt.vue'))
const card = ref<string>('')
</script>

<template>
  <h1>{{ card.length < 8 ? 'Enter your card number' : 'Welcome' }}</h1>
  <KeyPad v-model="card" @keyup.native.esc="card = ''" />
  <Teleport to="body">
    <Receipt v-if="card.length === 8" :card />
  </Teleport>
</template>
