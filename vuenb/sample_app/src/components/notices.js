import Vue from 'vue'

Vue.component('due-date', {
  props: ['date'],
  template: '<time class="due">' +
    'Due {{ date | day }}</time>'
})

Vue.component('overdue-notice', {
  props: ['loan'],
  template: `
    <p class="notice">
      <app-icon name="clock"/>
      {{ loan.title }} is late. <due-date :date="loan.due"/>
    </p>`
})
