<template lang="pug">
aside.help
  app-icon(name="question")
  slot
</template>
