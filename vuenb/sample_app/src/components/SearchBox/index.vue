<template>
  <el-input :value="value" v-bind="$attrs" v-on="$listeners" @keyup.native.13="$emit('search')">
    <el-button slot="append" icon="el-icon-search" @click="$emit('search')" />
  </el-input>
</template>

<script>
export default { inheritAttrs: false, props: { value: String } }
</script>
