<template>
  <div id="app" :class="{ offline: !online }">
    <NavBar :member="member" @sign-out="member = null" />
    <!-- The catalogue keeps its scroll position between visits. -->
    <keep-alive v-if="online" include="Catalogue">
      <router-view />
    </keep-alive>
    <el-alert v-else type="warning" title="The desk is offline" show-icon />
    <p class='fines'>Fines due: {{ fines | money }}</p>
  </div>
</template>

<script>
import NavBar from './components/NavBar.vue'

export default {
  components: { NavBar },
  data: () => ({ member: null, online: navigator.onLine, fines: 0 })
}
</script>

<style>
.offline { filter: grayscale(1); }
</style>
