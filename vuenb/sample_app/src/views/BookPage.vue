<template>
  <main>
    <h1>{{ book.title }}</h1>
    <star-rating :score.sync="book.score" @hook:mounted="rated = true" />
    <component :is="book.preview" v-if="book.preview" :book="book" />
    <el-table :data="book.editions">
      <el-table-column prop="year" label="Year" />
      <el-table-column label="To replace">
        <template slot-scope="{ row }">{{ row.price | money }}</template>
      </el-table-column>
      <el-table-column label="Copies">
        <template scope="cell"><base-badge>{{ cell.row.copies }}</base-badge></template>
      </el-table-column>
    </el-table>
    <el-dialog title="Reserve a copy" :visible.sync="reserving">
      <el-date-picker v-model="pickUp" type="date" />
      <template slot="footer">
        <el-button @click="reserving = false">Cancel</el-button>
        <ElButton type="primary" :loading="saving" @click="$emit('reserve', pickUp)">Reserve</ElButton>
      </template>
    </el-dialog>
  </main>
</template>

<script>
import BaseBadge from '@ui/BaseBadge.vue'

export default {
  components: {
    BaseBadge,
    'star-rating': () => import('../components/StarRating.vue')
  },
  props: { id: String },
  data: () => ({ book: {}, pickUp: null, rated: false, reserving: false, saving: false })
}
</script>
