// Package e2e tests the real builds: the site in Chrome or Chromium, with real
// input events, and the desktop window under Xvfb.
//
// With SHOTS set to a folder, the tests leave their screenshots there.
package e2e
