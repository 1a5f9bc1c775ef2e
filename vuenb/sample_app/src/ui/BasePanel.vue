<template>
  <section class="panel">
    <header><slot name="title" /></header>
    <slot />
    <footer v-if="$scopedSlots.actions"><slot name="actions" /></footer>
  </section>
</template>
