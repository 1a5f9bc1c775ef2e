<template>
  <BasePanel class="book">
    <h3 slot="title">{{ book.title }}</h3>
    <img :src="book.cover" alt="" width=96>
    <p>
      {{ book.author }}
      <BaseBadge v-if="book.copies === 0" tone="warning">On loan</BaseBadge>
      <BaseBadge v-else-if="book.copies < 3">Few left</BaseBadge>
      <BaseBadge v-else variant="good">On the shelf</BaseBadge>
    </p>
    <template #actions>
      <el-button type="primary" :disabled="!book.copies" @click.stop="$emit('borrow', book)">
        Borrow
      </el-button>
    </template>
  </BasePanel>
</template>

<script>
import { BaseBadge, BasePanel } from '@ui'

export default {
  components: { BaseBadge, BasePanel },
  props: { book: Object }
}
</script>
