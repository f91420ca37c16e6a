import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './ui/tokens.css';
import './ui/base.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import { config } from 'zod';
import AppFrame from './frame/AppFrame.vue';
import { useNotifications } from './stores/notifications.ts';

// The content security policy forbids generated code. Modules that build schemas load later, in lazy chunks.
config({ jitless: true });

const app = createApp(AppFrame).use(createPinia());

// An error that nothing catches reaches the user as a toast, so most code need not catch any.
const { showError } = useNotifications();
app.config.errorHandler = showError;
window.addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  showError(event.reason);
});

app.mount('#app');
