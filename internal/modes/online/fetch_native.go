//go:build !js

package online

import (
	"context"
	"io"
	"net/http"
	"strings"
)

// fetch makes an HTTP request, and returns its status and its body, which ends with the context.
func fetch(ctx context.Context, method, url, body string) (int, io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	// As in a browser, whose policy allows one origin, the relay cannot send the player elsewhere.
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if err != nil {
		return 0, nil, err
	}
	return response.StatusCode, response.Body, nil
}
