import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './ui/tokens.css';
import './ui/base.css';
import { config } from 'zod';

// The content security policy forbids generated code, and zod must know before any module builds a schema.
config({ jitless: true });
void import('./frame/mount.ts');
