export { default as BaseBadge } from './BaseBadge.vue'
export { default as BasePanel } from './BasePanel.vue'
