import { createPinia } from 'pinia';
import { createApp } from 'vue';
import AppFrame from './AppFrame.vue';
import { useNotifications } from '../stores/notifications.ts';

const app = createApp(AppFrame).use(createPinia());

// An error that nothing catches reaches the user as a toast, so most code need not catch any.
const { showError } = useNotifications();
app.config.errorHandler = showError;
window.addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  showError(event.reason);
});

app.mount('#app');
