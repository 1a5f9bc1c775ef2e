<template functional>
  <p class="empty">{{ props.text }}</p>
</template>
