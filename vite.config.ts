import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

export default defineConfig({
  root: 'src/web',
  base: './',
  // The policy that `serve` sends need not allow `data:` fonts.
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
  worker: { format: 'es' },
  plugins: [
    react(),
    VitePWA({
      injectRegister: 'script-defer',
      // A new release waits until its tabs close, so that an open battle never loses the scripts it has yet to load.
      workbox: { globPatterns: ['**/*.{js,css,html,svg,woff2}'], clientsClaim: true },
      manifest: {
        name: 'Sandtable',
        short_name: 'Sandtable',
        description: 'A workbench for tabletop wargame rules',
        theme_color: '#f5efe0',
        background_color: '#f5efe0',
        icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
      },
    }),
  ],
});
