// Package e2e tests the real builds: the site in Chromium, Firefox and WebKit,
// with real input, and the desktop window under Xvfb.
package e2e
