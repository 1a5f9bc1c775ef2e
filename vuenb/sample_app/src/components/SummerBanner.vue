<template>
  <div class="banner">
    <marquee>The summer reading challenge starts on 1 July</marquee>
    <count-down inline-template><b>{{ days }} days to go</b></count-down>
    <el-button type="success" round @click="$children[0].stop()">Join in</el-button>
  </div>
</template>
