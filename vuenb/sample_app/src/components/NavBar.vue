<template>
  <nav>
    <ul>
      <router-link to="/" tag="li"><app-icon name="book" /> Catalogue</router-link>
      <router-link to="/loans" tag="li"><app-icon name="clock" /> Loans</router-link>
    </ul>
    <el-button v-if="member" type="text" @click="$emit('sign-out')">Sign out</el-button>
    <el-button v-else type="primary" size="small">Sign in</el-button>
  </nav>
</template>

<script>
export default { props: { member: Object } }
</script>
