import Vue from 'vue'
import ElementUI from 'element-ui'
import App from './App.vue'
import AppIcon from './components/AppIcon.vue'
import './components/notices'
import router from './router'

Vue.use(ElementUI)
Vue.component('AppIcon', AppIcon)
Vue.component('opening-hours', { template: '#row', props: ['dayName', 'hours'] })
Vue.filter('money', cents => `£${(cents / 100).toFixed(2)}`)
Vue.filter('day', date => new Date(date).toLocaleDateString())

new Vue({ router, render: h => h(App) }).$mount('#app')
