import { createApp } from 'vue'
import Kiosk from './Kiosk.vue'

createApp(Kiosk).mount('#kiosk')
