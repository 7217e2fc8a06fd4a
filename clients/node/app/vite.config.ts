import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  // Relative addresses let a host serve the site under any path.
  base: "./",
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: "licenses.md" },
  },
  worker: { format: "es" },
  plugins: [
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Croupier",
        short_name: "Croupier",
        description: "Dice and word games, with a coach",
        theme_color: "#14503f",
        background_color: "#f6f2e8",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon.png", sizes: "512x512", type: "image/png" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,bin,woff2}"],
        maximumFileSizeToCacheInBytes: 32 << 20,
        // The first visit must work offline too, without a reload.
        clientsClaim: true,
        // Routes are in the hash, so any other address belongs to the host.
        navigateFallback: null,
      },
    }),
  ],
});
