import Vue from 'vue'
import VueRouter from 'vue-router'
import Catalogue from './views/Catalogue.vue'

Vue.use(VueRouter)

export default new VueRouter({
  routes: [
    { path: '/', component: Catalogue },
    { path: '/books/:id', component: () => import('./views/BookPage.vue'), props: true },
    { path: '/loans', component: () => import('@/views/Loans') }
  ]
})
