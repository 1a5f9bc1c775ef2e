<script setup>
import { ref } from 'vue'
import Draggable from 'vuedraggable'
import { BasePanel as Panel } from '@ui'
import LoanRow from '@/components/LoanRow.vue'

const loans = ref([])
const wishes = ref([])
</script>

<template>
  <main>
    <table>
      <tr is="LoanRow" v-for="loan in loans" :key="loan.id" :loan="loan"></tr>
    </table>
    <empty-state v-if="!loans.length" text="Nothing is on loan." />
    <Panel>
      <template #title>Wish list</template>
      <Draggable :list="wishes">
        <p v-for="wish in wishes" :key="wish.id">{{ wish.title }}</p>
      </Draggable>
    </Panel>
  </main>
</template>
