// Package e2e tests the real builds: the site in Chrome or Chromium, with real
// input events, and the desktop window under Xvfb.
package e2e
