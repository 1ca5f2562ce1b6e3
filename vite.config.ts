import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { exhibits } from './scripts/exhibits.js';
import { sharedWorkers } from './scripts/shared-workers.js';

export default defineConfig({
  root: 'src/web',
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The policy that `serve` sends need not allow `data:` fonts.
    assetsInlineLimit: 0,
    // PDFKit is the largest script, in kB, and only the printer's worker loads it.
    chunkSizeWarningLimit: 700,
    // svg-to-pdfkit knows a pattern by its constructor's name, and without it paints a map black.
    rolldownOptions: { output: { keepNames: true } },
  },
  plugins: [
    react(),
    exhibits(),
    sharedWorkers(),
    VitePWA({
      injectRegister: 'script-defer',
      // A new release waits until its tabs close, so that an open battle never loses the scripts it has yet to load.
      workbox: {
        globPatterns: ['**/*.{js,css,html,svg,png,webp,woff2,ttf,wasm}'],
        // Room for the rasteriser, so that pictures of cards are made offline too.
        maximumFileSizeToCacheInBytes: 3_000_000,
        clientsClaim: true,
      },
      manifest: {
        name: 'Sandtable',
        short_name: 'Sandtable',
        description: 'A workbench for tabletop wargame rules',
        theme_color: '#f5efe0',
        background_color: '#f5efe0',
        icons: [
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-full.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
