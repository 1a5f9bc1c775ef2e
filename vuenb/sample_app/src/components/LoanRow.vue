<template>
  <tr :class="{ overdue: loan.fine > 0 }">
    <td>{{ loan.title }}</td>
    <td>{{ loan.due | day }}</td>
    <td><el-button v-bind="renewButton" @click="$emit('renew')">Renew</el-button></td>
  </tr>
</template>

<script>
export default {
  props: { loan: Object },
  computed: {
    renewButton() {
      return { type: this.loan.fine ? 'danger' : 'primary', size: 'mini' }
    }
  }
}
</script>
